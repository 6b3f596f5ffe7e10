//! Numbers, moves and names as they are typed and stored. No release may change one.

use std::str::FromStr;

use super::{Entry, Level, MoveError, Opponent, Rung};
use crate::rules::{Cell, Mark, Rules, SmallRules, Square};
use crate::text::fold;

/// Digits, perhaps with a sign and a decimal point.
struct Number {
    /// `None` if the number is below zero, or too large.
    whole_part: Option<u32>,
    has_fraction: bool,
}

fn parse_number(text: &str) -> Option<Number> {
    let text = fold(text);
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = [whole, fraction].concat();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let is_zero = |digits: &str| digits.bytes().all(|digit| digit == b'0');
    let is_negative = text.starts_with('-') && !is_zero(&digits);
    Some(Number {
        whole_part: if is_negative {
            None
        } else {
            whole.parse().ok()
        },
        has_fraction: !is_zero(fraction),
    })
}

/// A whole number from zero up, also in forms such as `05`, `5.0` and `５`.
pub fn parse_whole(text: &str) -> Option<u32> {
    parse_number(text)
        .filter(|number| !number.has_fraction)?
        .whole_part
}

impl FromStr for Cell {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let number = parse_number(text).ok_or_else(|| MoveError::NotANumber(text.to_owned()))?;
        match (number.whole_part.and_then(Cell::new), number.has_fraction) {
            (Some(cell), false) => Ok(cell),
            // 8.5 lies between two cells, but 9.5 lies beyond the last.
            (Some(cell), true) if cell.number() < 9 => Err(MoveError::NotWhole(text.to_owned())),
            _ => Err(MoveError::OutOfRange(text.to_owned())),
        }
    }
}

/// A board and a cell, as `53`, `5 3` or `5,3`.
fn parse_square(text: &str) -> Option<Square> {
    let text = fold(text);
    let digits = text.chars().filter(|c| !" ,-/".contains(*c));
    let cells: Option<Vec<_>> = digits.map(|c| Cell::new(c.to_digit(10)?)).collect();
    match cells?[..] {
        [board, cell] if !text.starts_with('-') => Some(Square { board, cell }),
        _ => None,
    }
}

/// A number, or in ultimate also a board and a cell together.
pub fn parse_entry(text: &str, rules: Rules) -> Result<Entry, MoveError> {
    match (rules, parse_square(text)) {
        (Rules::Ultimate, Some(square)) => Ok(Entry::Pair(square)),
        _ => text.parse().map(Entry::Number),
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = parse_whole(text).and_then(Self::new);
        found.ok_or_else(|| format!("the levels are 1 to {}", Level::ALL.len()))
    }
}

impl FromStr for Rung {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = parse_whole(text).and_then(Self::new);
        found.ok_or_else(|| format!("the rungs are 1 to {}", Rung::TOP.number()))
    }
}

impl FromStr for Rules {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = fold(text).replace('è', "e");
        let found = Self::ALL
            .into_iter()
            .find(|&rules| rules_name(rules) == name);
        found.ok_or_else(|| format!("the rules are {}", Self::ALL.map(rules_name).join(", ")))
    }
}

pub fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Ultimate => "ultimate",
        Rules::Small(SmallRules::Classic) => "classic",
        Rules::Small(SmallRules::Misere) => "misere",
        Rules::Small(SmallRules::Vanishing) => "vanishing",
    }
}

pub fn opponent_name(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => format!("level {}", level.number()),
        Opponent::Ladder(rung) => format!("rung {}", rung.number()),
        Opponent::Human => "human".to_owned(),
    }
}

pub fn parse_opponent(text: &str, rules: Rules) -> Option<Opponent> {
    Opponent::all(rules).find(|&opponent| opponent_name(opponent) == fold(text))
}

pub fn parse_mark(text: &str) -> Option<Mark> {
    [Mark::X, Mark::O]
        .into_iter()
        .find(|mark| mark.to_string().eq_ignore_ascii_case(text))
}

pub fn result_name(winner: Option<Mark>) -> String {
    winner.map_or("draw".to_owned(), |mark| mark.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::MoveError;
    use crate::game::testing::cell;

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
            assert_eq!(Cell::from_str(text), Ok(cell(5)), "{text:?}");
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
            assert_eq!(
                Cell::from_str(text),
                Err(MoveError::OutOfRange(text.into()))
            );
        }
    }

    #[test]
    fn a_fraction_however_small_is_not_whole() {
        for text in ["2.5", "8.9", "5.00000000000000000001"] {
            assert_eq!(Cell::from_str(text), Err(MoveError::NotWhole(text.into())));
        }
    }

    #[test]
    fn anything_else_is_not_a_number() {
        for text in [
            "abc", "é", "1 2", "5x", "-", "--5", ".9e1", "5e0", "0x5", ".", "5..", "inf", "NaN",
            "[A",
        ] {
            assert_eq!(
                Cell::from_str(text),
                Err(MoveError::NotANumber(text.into()))
            );
        }
    }
}
