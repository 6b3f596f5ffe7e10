//! The columns that the history and the table of practice share.

use std::time::SystemTime;

use crate::error::RowError;
use crate::game::Game;
use crate::game::move_list::play_list;
use crate::rules::{Mark, Rules};
use crate::text::fold;

pub fn time_code(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time).to_string()
}

pub fn parse_time(text: &str) -> Option<SystemTime> {
    humantime::parse_rfc3339(text).ok()
}

pub fn parse_rules(text: &str) -> Result<Rules, RowError> {
    text.parse()
        .map_err(|_| RowError::BadRules(text.to_owned()))
}

pub fn parse_game(rules: Rules, first: &str, moves: &str) -> Result<Game, RowError> {
    let first = one_of("first", first, &[Mark::X, Mark::O], |mark| mark.to_string())?;
    play_list(Game::new(rules, first), moves).map_err(RowError::ImpossibleMove)
}

/// The choice that is saved as `text`, in any letter case.
pub fn one_of<T: Copy>(
    column: &'static str,
    text: &str,
    choices: &[T],
    code: fn(T) -> String,
) -> Result<T, RowError> {
    let folded = fold(text);
    let found = choices
        .iter()
        .find(|&&choice| code(choice).eq_ignore_ascii_case(&folded));
    found.copied().ok_or_else(|| RowError::BadChoice {
        column,
        text: text.to_owned(),
        choices: choices.iter().copied().map(code).collect(),
    })
}
