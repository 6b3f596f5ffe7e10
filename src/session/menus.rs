//! Leads through the menus, one after the other.

use super::next_time::next_time;
use super::settings::Settings;
use crate::backgrounds::catalogue::{self, Background, Source};
use crate::board::rule_sets::wording;
use crate::console::list::{self, Item};
use crate::console::{Console, Stop};
use crate::files::disk::Folder;
use crate::game::{Level, Opponent, Rung};
use crate::rules::Rules;
use crate::text::excerpt;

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

    let background = choose_a_background(console, all.clone(), settings.background_or_none())?;
    settings.background = Some(background);
    choose_the_game(console, &mut settings)?;
    console.say(&next_time(&settings, &all, console.look()));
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
