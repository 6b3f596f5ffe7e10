//! The menus, and the flags that would make the same choices.

use super::console::Console;
use super::list::{self, Item};
use super::stop::Stop;
use super::wrap::together;
use crate::files::backgrounds;
use crate::jugada_compu::Level;
use crate::position::Rules;
use crate::settings::{Background, First, Opponent, Settings};
use crate::text::excerpt;

pub fn run(console: &mut Console, settings: &mut Settings) -> Result<(), Stop> {
    let (backgrounds, warnings) = backgrounds::load();
    console.warn_all(&warnings)?;
    list::explain_keys(console)?;

    let scenes: Vec<_> = backgrounds
        .iter()
        .map(|value| Item {
            number: value.index,
            label: excerpt(&value.name),
            value,
        })
        .collect();
    let index = settings.background.index;
    settings.background =
        list::choose(console, "Background", &scenes, |one| one.index == index)?.clone();

    let modes = numbered([false, true], mode_label);
    settings.two_players =
        list::choose(console, "Mode", &modes, |mode| mode == settings.two_players)?;

    if !settings.two_players {
        let levels = numbered(Level::ALL, level_label);
        settings.level = list::choose(console, "Level", &levels, |level| level == settings.level)?;
    }

    let rules = numbered(Rules::ALL, rules_label);
    settings.rules = list::choose(console, "Rules", &rules, |rules| rules == settings.rules)?;

    let flags = flags(settings, &backgrounds);
    console.say(&format!("Next time: tictactoe {flags}"))
}

fn numbered<T: Copy, const N: usize>(values: [T; N], label: fn(T) -> &'static str) -> Vec<Item<T>> {
    let item = |(number, value)| Item {
        number,
        label: label(value).to_owned(),
        value,
    };
    (1..).zip(values).map(item).collect()
}

fn mode_label(two_players: bool) -> &'static str {
    if two_players {
        "two players"
    } else {
        "against the computer"
    }
}

fn level_label(level: Level) -> &'static str {
    match level {
        Level::Random => "random, the easiest",
        Level::Blocker => "blocker",
        Level::Difficult => "difficult",
        Level::Perfect => "perfect, the hardest",
    }
}

fn rules_label(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "classic, a line wins",
        Rules::Misere => "misere, a line loses",
        Rules::Vanishing => "vanishing, 3 marks each",
    }
}

fn flags(settings: &Settings, backgrounds: &[Background]) -> String {
    let mut flags = vec![match settings.opponent() {
        Opponent::Computer(level) => format!("--level {}", level.number()),
        Opponent::Human => "--two-players".to_owned(),
    }];
    if settings.rules != Rules::default() {
        flags.push(format!("--rules {}", settings.rules.name()));
    }
    match settings.first {
        First::X => {}
        First::O => flags.push("--first o".to_owned()),
        First::Alternate => flags.push("--first alternate".to_owned()),
    }
    if settings.background != Background::none() {
        flags.push(format!(
            "--background {}",
            shell_word(&settings.background, backgrounds)
        ));
    }
    flags.extend(settings.seed.map(|seed| format!("--seed {seed}")));
    let flags: Vec<_> = flags.iter().map(|flag| together(flag)).collect();
    flags.join(" ")
}

/// The name, if any shell passes it on unchanged and it means this background; else the index.
fn shell_word(background: &Background, all: &[Background]) -> String {
    let name = excerpt(&background.name);
    let simple = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric());
    if simple && backgrounds::find(all, &name) == Some(background) {
        name
    } else {
        background.index.to_string()
    }
}
