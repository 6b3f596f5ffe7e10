//! The menus' titles and items, and the flags that would make the same choices.

use crate::console::phrases::NO_BREAK;
use crate::game::notation::rules_name;
use crate::game::{Level, Opponent};
use crate::rules::Rules;
use crate::settings::{ColourChoice, First, Settings};
use crate::text::excerpt;

pub const BACKGROUND: &str = "Background";
pub const MODE: &str = "Mode";
pub const LEVEL: &str = "Strength";
pub const RULES: &str = "Rules";

pub const OVERVIEW: &str = "First a background, then the mode, the level and the rules.";
pub const ARROW_KEYS: &str = "Up/Down moves, Enter picks.\nEsc skips a menu, Ctrl-C quits.";
pub const NUMBER_KEYS: &str = "Type a number, or just Enter to keep.";
pub const PROMPT: &str = "Make a selection: ";

pub fn mode(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Computer(_) => "against the computer",
        Opponent::Human => "two players",
        Opponent::Ladder(_) => "the ladder: ultimate, ten rungs",
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Random => "Level 1, random: the easiest",
        Level::Blocker => "Level 2, blocker",
        Level::Difficult => "Level 3, difficult",
        Level::Strongest => "Level 4, expert: the hardest",
    }
}

pub fn numbered(number: u32, label: &str, is_current: bool) -> String {
    let note = if is_current { " (current)" } else { "" };
    format!("  {number}. {label}{note}")
}

pub fn refusal(answer: &str) -> String {
    format!("\"{}\" is not a valid selection.", excerpt(answer))
}

/// `background` is the word that finds the chosen one, if any is chosen.
pub fn next_time(settings: &Settings, background: Option<String>) -> String {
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
    let flags: Vec<_> = flags
        .iter()
        .map(|flag| flag.replace(' ', NO_BREAK))
        .collect();
    format!("Next time: tictactoe {}", flags.join(" "))
}
