//! The columns that the history and the table of practice share.

use std::time::SystemTime;

use thiserror::Error;

use crate::game::Game;
use crate::game::move_list::{ImpossibleMove, play_list};
use crate::game::notation::result_name;
use crate::rules::{Mark, Rules};
use crate::text::{excerpt, fold};

#[derive(Debug, Error)]
pub enum RowError {
    #[error("{0}")]
    BadValue(String),
    #[error(transparent)]
    ImpossibleMove(#[from] ImpossibleMove),
    #[error("The moves do not finish the game.")]
    Unfinished,
    #[error("The moves give the result {}, not {}.", result_name(*.actual), result_name(*.stated))]
    WrongResult {
        actual: Option<Mark>,
        stated: Option<Mark>,
    },
}

pub fn bad_value(column: &'static str, text: &str, expected: &str) -> RowError {
    let text = excerpt(text);
    RowError::BadValue(format!(
        "\"{text}\" in the {column} column is not {expected}."
    ))
}

pub fn time_code(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time).to_string()
}

pub fn parse_time(text: &str) -> Option<SystemTime> {
    humantime::parse_rfc3339(text).ok()
}

pub fn parse_rules(text: &str) -> Result<Rules, RowError> {
    text.parse()
        .map_err(|_| bad_value("rules", text, "a rule set"))
}

pub fn parse_game(rules: Rules, first: &str, moves: &str) -> Result<Game, RowError> {
    let first = one_of("first", first, &[Mark::X, Mark::O], |mark| mark.to_string())?;
    Ok(play_list(Game::new(rules, first), moves)?)
}

/// The choice that is saved as `text`, in any letter case.
pub fn one_of<T: Clone>(
    column: &'static str,
    text: &str,
    choices: &[T],
    code: fn(T) -> String,
) -> Result<T, RowError> {
    let folded = fold(text);
    for choice in choices {
        if code(choice.clone()).eq_ignore_ascii_case(&folded) {
            return Ok(choice.clone());
        }
    }
    let codes: Vec<_> = choices.iter().cloned().map(code).collect();
    let expected = format!("one of {}", codes.join(", "));
    Err(bad_value(column, text, &expected))
}
