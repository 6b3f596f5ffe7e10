//! Leads through the menus, one after the other.

use super::kind::Kind;
use super::next_time::next_time;
use super::setup::Setup;
use crate::backgrounds::catalogue::{self, Background, Source};
use crate::board::rule_sets::wording;
use crate::console::list::{self, Item};
use crate::console::{Console, Stop};
use crate::game::Level;
use crate::rules::Rules;
use crate::text::excerpt;

pub struct Choice {
    pub background: Background,
    pub kind: Kind,
}

/// Each menu starts on what is current: this `kind` of game, and this `background`.
pub fn run(
    console: &mut Console,
    setup: &Setup,
    kind: Kind,
    background: Background,
) -> Result<Choice, Stop> {
    let (all, warnings) = catalogue::load(&setup.folder);
    console.warn(warnings);
    console.say("First a background, then the mode, the level and the rules.");
    list::explain_keys(console);

    let background = choose_a_background(console, all.clone(), background)?;
    let kind = choose_a_kind(console, kind, setup.last_level)?;
    console.say(&next_time(setup, kind, &background, &all, console.look()));
    Ok(Choice { background, kind })
}

fn choose_a_background(
    console: &mut Console,
    mut all: Vec<Background>,
    mut current: Background,
) -> Result<Background, Stop> {
    let is_a_file = matches!(current.picture, Some(Source::File(_)));
    if (is_a_file || current.is_blank()) && !all.contains(&current) {
        // A picture that was given by its path, or that is missing, joins the end of the list.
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

fn choose_a_kind(console: &mut Console, current: Kind, last_level: Level) -> Result<Kind, Stop> {
    let level = current.level().unwrap_or(last_level);
    let rules = current.rules();
    let modes = [
        Kind::Computer(level, rules),
        Kind::TwoPlayers(rules),
        Kind::Ladder,
    ];
    match choose(console, "Mode", &modes, mode_label, current)? {
        Kind::Computer(..) => {
            let level = choose(console, "Strength", &Level::ALL, level_label, level)?;
            Ok(Kind::Computer(level, choose_rules(console, rules)?))
        }
        Kind::TwoPlayers(_) => Ok(Kind::TwoPlayers(choose_rules(console, rules)?)),
        Kind::Ladder => Ok(Kind::Ladder),
    }
}

fn choose_rules(console: &mut Console, current: Rules) -> Result<Rules, Stop> {
    let label = |rules| wording(rules).in_the_menu;
    choose(console, "Rules", &Rules::ALL, label, current)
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

fn mode_label(kind: Kind) -> &'static str {
    match kind {
        Kind::Computer(..) => "against the computer",
        Kind::TwoPlayers(_) => "two players",
        Kind::Ladder => "the ladder: ultimate, ten rungs",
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
