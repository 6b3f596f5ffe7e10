//! Numbers, moves and names as they are typed and stored. What is shown is in `words`.

use std::str::FromStr;

use super::text::fold;
use super::{Game, Level, Opponent};
use crate::error::{ImpossibleMove, MoveError, Unknown};
use crate::rules::{Cell, Mark, Rules};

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

impl FromStr for Cell {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let cell = parse_whole(text).and_then(Cell::new);
        cell.ok_or_else(|| match parse_number(text) {
            Some(number) if !(1.0..=9.0).contains(&number) => {
                MoveError::OutOfRange(text.to_owned())
            }
            _ => MoveError::NotANumber(text.to_owned()),
        })
    }
}

impl FromStr for Level {
    type Err = Unknown;

    fn from_str(text: &str) -> Result<Self, Unknown> {
        parse_whole(text).and_then(Self::new).ok_or(Unknown::Level)
    }
}

impl FromStr for Rules {
    type Err = Unknown;

    fn from_str(text: &str) -> Result<Self, Unknown> {
        let name = fold(text).replace('è', "e");
        let found = Self::ALL
            .into_iter()
            .find(|&rules| rules_code(rules) == name);
        found.ok_or(Unknown::Rules)
    }
}

pub fn rules_code(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "classic",
        Rules::Misere => "misere",
        Rules::Vanishing => "vanishing",
    }
}

pub fn opponent_code(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => format!("level {}", level.number()),
        Opponent::Human => "human".to_owned(),
    }
}

pub fn result_code(winner: Option<Mark>) -> String {
    winner.map_or("draw".to_owned(), |mark| mark.to_string())
}

/// The moves as [`play_list`] reads them.
pub fn move_list(game: &Game) -> String {
    let moves: Vec<_> = game.moves().iter().map(Cell::to_string).collect();
    moves.join(" ")
}

/// Plays moves written as `1 2 5`, `1,2,5` or `125`.
pub fn play_list(mut game: Game, list: &str) -> Result<Game, ImpossibleMove> {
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
    for (number, text) in (1..).zip(moves) {
        let played = text.parse().and_then(|cell| game.play(cell));
        played.map_err(|cause| ImpossibleMove { number, cause })?;
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;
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
    fn anything_else_is_not_a_number() {
        for text in [
            "abc", "é", "1 2", "5x", "-", "--5", "2.5", "inf", "NaN", "[A",
        ] {
            assert_eq!(
                Cell::from_str(text),
                Err(MoveError::NotANumber(text.into()))
            );
        }
    }
}
