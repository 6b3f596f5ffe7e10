//! Leads through the menus, one after the other.

use std::borrow::Cow;

use super::menu_words;
use crate::backgrounds::catalogue;
use crate::board::rule_sets::wording;
use crate::console::list::Item;
use crate::console::{Console, list};
use crate::error::Stop;
use crate::files::Folder;
use crate::game::{Level, Opponent, Rung};
use crate::rules::Rules;
use crate::settings::{Background, Settings, Source};
use crate::text::{excerpt, printable};

pub fn run(console: &mut Console, folder: &Folder, settings: &mut Settings) -> Result<(), Stop> {
    let (all, warnings) = catalogue::load(folder);
    console.warn(warnings)?;
    console.say(menu_words::OVERVIEW)?;
    console.say(match list::arrow_columns(console) {
        Some(_) => menu_words::ARROW_KEYS,
        None => menu_words::NUMBER_KEYS,
    })?;

    let mut choices = all.clone();
    if matches!(settings.background.picture, Some(Source::File(_)))
        && !all.contains(&settings.background)
    {
        // It was given by its path.
        settings.background.index = all.last().map_or(0, |last| last.index) + 1;
        choices.push(settings.background.clone());
    }
    let scenes: Vec<_> = choices
        .iter()
        .map(|value| Item {
            number: value.index,
            label: excerpt(&value.name),
            value,
        })
        .collect();
    let is_current = |one: &Background| one.index == settings.background.index;
    settings.background =
        list::choose(console, menu_words::BACKGROUND, &scenes, is_current)?.clone();

    choose_the_game(console, settings)?;

    console.say(&menu_words::next_time(
        settings,
        shell_word(&settings.background, &all),
    ))
}

/// A player who is new to the ladder is put on its bottom rung. It is for the session to look up
/// where they belong.
fn choose_the_game(console: &mut Console, settings: &mut Settings) -> Result<(), Stop> {
    let rung = settings.opponent.rung().unwrap_or(Rung::BOTTOM);
    let modes = [
        Opponent::Computer(settings.level),
        Opponent::Human,
        Opponent::Ladder(rung),
    ];
    settings.opponent = match choose(
        console,
        menu_words::MODE,
        &modes,
        menu_words::mode,
        settings.opponent,
    )? {
        Opponent::Ladder(rung) => {
            settings.go_to(rung);
            return Ok(());
        }
        Opponent::Computer(level) => {
            settings.level = choose(
                console,
                menu_words::LEVEL,
                &Level::ALL,
                menu_words::level,
                level,
            )?;
            Opponent::Computer(settings.level)
        }
        Opponent::Human => Opponent::Human,
    };
    settings.rules = choose(
        console,
        menu_words::RULES,
        &Rules::ALL,
        |rules| wording(rules).in_the_menu,
        settings.rules,
    )?;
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

/// The name, if any shell passes it on unchanged and it means this background; else the index or
/// path.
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
        // A POSIX shell passes these on, but Bash and Zsh do not.
        Cow::Borrowed(_) if word.contains(['!', '{']) && !cfg!(windows) => format!("'{word}'"),
        quoted => quoted.into_owned(),
    }
}
