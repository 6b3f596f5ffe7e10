//! Every sentence that a player reads: data in, text out. The help for flags is in `app/flags.rs`.

pub mod backgrounds;
pub mod board;
pub mod ending;
pub mod errors;
pub mod help;
pub mod hint;
pub mod menus;
pub mod play;
pub mod review;
pub mod stats;

use crate::game::Opponent;
use crate::rules::Rules;

/// Keeps the words on either side on one line, and is printed as a space.
pub const NO_BREAK: &str = "\u{a0}";

/// As in `1 game` and `2 games`.
fn count(number: usize, noun: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "classic",
        Rules::Misere => "misere",
        Rules::Vanishing => "vanishing",
    }
}

fn opponent_name(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => format!("level {}", level.number()),
        Opponent::Human => "human".to_owned(),
    }
}
