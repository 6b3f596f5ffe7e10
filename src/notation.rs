//! Reads numbers, moves and rules as people write them, and says what is wrong with a bad one.

use std::fmt;

use crate::board::Cell;
use crate::game::{Game, IllegalMove};
use crate::position::Rules;
use crate::text::{excerpt, fold};

#[derive(Debug, PartialEq, Eq)]
pub enum MoveError {
    NotANumber(String),
    OutOfRange(String),
    Illegal(IllegalMove),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotANumber(text) => write!(f, "\"{}\" is not a number.", excerpt(text)),
            Self::OutOfRange(text) => write!(f, "{} is not between 1 and 9.", excerpt(text)),
            Self::Illegal(IllegalMove::Taken(cell)) => write!(f, "Cell {cell} is taken."),
            Self::Illegal(IllegalMove::GameOver) => write!(f, "The game is already over."),
        }
    }
}

/// A number of any size or sign. Rust would also take `inf` and `nan`; a person would not.
fn parse_number(text: &str) -> Option<f64> {
    let text = fold(text);
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    text.parse().ok().filter(|_| has_digit)
}

/// A whole number from zero up, also in forms such as `05`, `5.0` and `５`.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "the number is checked first"
)]
pub fn parse_whole(text: &str) -> Option<u32> {
    let number = parse_number(text)?;
    let fits = number.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(&number);
    fits.then_some(number as u32)
}

pub fn parse_cell(text: &str) -> Result<Cell, MoveError> {
    let cell = parse_whole(text).and_then(Cell::new);
    cell.ok_or_else(|| match parse_number(text) {
        Some(number) if !(1.0..=9.0).contains(&number) => MoveError::OutOfRange(text.to_owned()),
        _ => MoveError::NotANumber(text.to_owned()),
    })
}

pub fn parse_rules(text: &str) -> Result<Rules, String> {
    let name = fold(text).replace('è', "e");
    let rules = Rules::ALL.into_iter().find(|rules| rules.name() == name);
    rules.ok_or_else(|| format!("the rules are {}", Rules::ALL.map(Rules::name).join(", ")))
}

/// Plays moves written as `1 2 5`, `1,2,5` or `125`. The error names the first impossible one.
pub fn play_list(mut game: Game, list: &str) -> Result<Game, String> {
    let list = fold(list);
    let mut moves: Vec<_> = list
        .split([' ', ','])
        .filter(|text| !text.is_empty())
        .collect();
    if let [run] = moves[..]
        && run.starts_with(|c: char| c.is_ascii_digit())
    {
        moves = run.split_inclusive(|_| true).collect();
    }
    for (place, text) in (1..).zip(moves) {
        parse_cell(text)
            .and_then(|cell| game.play(cell).map_err(MoveError::Illegal))
            .map_err(|error| format!("Move {place} is impossible: {error}"))?;
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::cell;

    #[test]
    fn a_cell_can_be_written_in_many_ways() {
        for text in [
            "5",
            " 5\t",
            "5\r\n",
            "\u{feff}5",
            "05",
            "+5",
            "５",
            "5.",
            "5.0",
        ] {
            assert_eq!(parse_cell(text), Ok(cell(5)), "{text:?}");
        }
    }

    #[test]
    fn a_number_of_any_size_or_sign_is_out_of_range() {
        for text in [
            "0",
            "-0",
            "10",
            "-5",
            "−5",
            "261",
            "9.5",
            "１２",
            &"9".repeat(4000),
        ] {
            assert_eq!(parse_cell(text), Err(MoveError::OutOfRange(text.into())));
        }
    }

    #[test]
    fn anything_else_is_not_a_number() {
        for text in [
            "abc", "é", "1 2", "5x", "-", "--5", "2.5", "inf", "NaN", "[A",
        ] {
            assert_eq!(parse_cell(text), Err(MoveError::NotANumber(text.into())));
        }
    }
}
