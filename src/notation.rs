//! Reads numbers and moves as people write them, and says what is wrong with a bad one.

use std::fmt;

use crate::board::Cell;
use crate::game::IllegalMove;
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
pub fn parse_whole(text: &str) -> Option<usize> {
    // A whole `f64` prints without a point, so this refuses fractions, signs and overflow alike.
    parse_number(text)?.to_string().parse().ok()
}

pub fn parse_cell(text: &str) -> Result<Cell, MoveError> {
    let cell = parse_whole(text).and_then(Cell::new);
    cell.ok_or_else(|| match parse_number(text) {
        Some(number) if !(1.0..=9.0).contains(&number) => MoveError::OutOfRange(text.to_owned()),
        _ => MoveError::NotANumber(text.to_owned()),
    })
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
