//! Leads through the menus, one after the other.

use std::borrow::Cow;

use super::settings::{First, Settings};
use crate::backgrounds::catalogue::{self, Background, Source};
use crate::board::rule_sets::wording;
use crate::console::list::{self, Item};
use crate::console::phrases::command;
use crate::console::{ColourChoice, Console, Stop};
use crate::files::disk::Folder;
use crate::game::notation::rules_name;
use crate::game::{Level, Opponent, Rung};
use crate::rules::Rules;
use crate::text::{excerpt, printable};

/// Returns `settings` as the player has changed them.
pub fn run(
    console: &mut Console,
    folder: &Folder,
    mut settings: Settings,
) -> Result<Settings, Stop> {
    let (all, warnings) = catalogue::load(folder);
    console.warn(warnings);
    console.say("First a background, then the mode, the level and the rules.");
    list::explain_keys(console);

    let current = settings.background.clone().unwrap_or_else(Background::none);
    let background = choose_a_background(console, all.clone(), current)?;
    let word = shell_word(&background, &all);
    settings.background = Some(background);
    choose_the_game(console, &mut settings)?;
    console.say(&next_time(&settings, word));
    Ok(settings)
}

fn choose_a_background(
    console: &mut Console,
    mut all: Vec<Background>,
    mut current: Background,
) -> Result<Background, Stop> {
    if matches!(current.picture, Some(Source::File(_))) && !all.contains(&current) {
        // A picture that was given by its path joins the end of the list.
        current.index = all.last().map_or(0, |last| last.index) + 1;
        all.push(current.clone());
    }
    let items = all.iter().map(|value| Item {
        number: value.index,
        label: excerpt(&value.name),
        value,
    });
    let items: Vec<_> = items.collect();
    let is_current = |one: &Background| one.index == current.index;
    list::choose(console, "Background", &items, is_current).cloned()
}

/// A player who steps onto the ladder is put on its bottom rung, until the session looks up where
/// they belong.
fn choose_the_game(console: &mut Console, settings: &mut Settings) -> Result<(), Stop> {
    let rung = settings.opponent.rung().unwrap_or(Rung::BOTTOM);
    let modes = [
        Opponent::Computer(settings.level),
        Opponent::Human,
        Opponent::Ladder(rung),
    ];
    settings.opponent = match choose(console, "Mode", &modes, mode, settings.opponent)? {
        Opponent::Ladder(rung) => {
            settings.go_to(rung);
            return Ok(());
        }
        Opponent::Computer(level) => {
            settings.level = choose(console, "Strength", &Level::ALL, level_label, level)?;
            Opponent::Computer(settings.level)
        }
        Opponent::Human => Opponent::Human,
    };
    let label = |rules| wording(rules).in_the_menu;
    settings.rules = choose(console, "Rules", &Rules::ALL, label, settings.rules)?;
    Ok(())
}

fn choose<T: Copy + PartialEq>(
    console: &mut Console,
    title: &str,
    values: &[T],
    label: fn(T) -> &'static str,
    current: T,
) -> Result<T, Stop> {
    let item = |(number, &value)| Item {
        number,
        label: label(value).to_owned(),
        value,
    };
    let items: Vec<_> = (1..).zip(values).map(item).collect();
    list::choose(console, title, &items, |value| value == current)
}

/// The word to put after `--background`. That is the name, if a shell passes it on unchanged and it
/// finds this background. Otherwise it is the index or the path.
fn shell_word(background: &Background, all: &[Background]) -> Option<String> {
    let name = excerpt(&background.name);
    let simple = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric());
    if *background == Background::none() {
        None
    } else if simple && catalogue::find(all, &name) == Some(background) {
        Some(name)
    } else if let Some(Source::File(path)) = &background.picture
        && !all.contains(background)
    {
        Some(quoted(&printable(&path.to_string_lossy())))
    } else {
        Some(background.index.to_string())
    }
}

fn quoted(word: &str) -> String {
    match shell_words::quote(word) {
        Cow::Owned(_) if cfg!(windows) => format!("\"{word}\""),
        // A POSIX shell passes these characters on, but Bash and Zsh do not.
        Cow::Borrowed(_) if word.contains(['!', '{']) && !cfg!(windows) => format!("'{word}'"),
        quoted => quoted.into_owned(),
    }
}

fn mode(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Computer(_) => "against the computer",
        Opponent::Human => "two players",
        Opponent::Ladder(_) => "the ladder: ultimate, ten rungs",
    }
}

pub fn level_label(level: Level) -> &'static str {
    match level {
        Level::Random => "Level 1, random: the easiest",
        Level::Blocker => "Level 2, blocker",
        Level::Difficult => "Level 3, difficult",
        Level::Strongest => "Level 4, expert: the hardest",
    }
}

/// `background` is the word that finds the chosen one, if any is chosen.
fn next_time(settings: &Settings, background: Option<String>) -> String {
    let mut flags = vec![match settings.opponent {
        Opponent::Computer(level) => format!("--level {}", level.number()),
        Opponent::Ladder(_) => "ladder".to_owned(),
        Opponent::Human => "--two-players".to_owned(),
    }];
    if settings.rules != Rules::CLASSIC && !settings.is_on_the_ladder() {
        flags.push(format!("--rules {}", rules_name(settings.rules)));
    }
    match settings.first {
        Some(First::X) if settings.is_on_the_ladder() => flags.push("--first x".to_owned()),
        None | Some(First::X) => {}
        Some(First::O) => flags.push("--first o".to_owned()),
        Some(First::Alternate) => flags.push("--first alternate".to_owned()),
    }
    flags.extend(background.map(|word| format!("--background {word}")));
    flags.extend(settings.seed.map(|seed| format!("--seed {seed}")));
    match settings.colour {
        ColourChoice::Auto => {}
        ColourChoice::Always => flags.push("--color always".to_owned()),
        ColourChoice::Never => flags.push("--color never".to_owned()),
    }
    if settings.plain {
        flags.push("--plain".to_owned());
    }
    if !settings.keep_history {
        flags.push("--no-history".to_owned());
    }
    format!("Next time: {}", command(&flags.join(" ")))
}
