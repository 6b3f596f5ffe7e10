//! A whole game as a list of moves: one way to write it, and many to read it.

use std::borrow::Cow;

use thiserror::Error;

use super::{Game, MoveError};
use crate::rules::{Cell, Move, Square};
use crate::text::fold;

const SEPARATORS: [char; 12] = [' ', ',', ';', '/', '>', '→', '(', ')', '[', ']', '{', '}'];
const DASHES: [char; 2] = ['-', '–'];
/// What may follow a move's number.
const STOPS: [char; 3] = ['.', ')', ':'];

/// The first move in a list that cannot be played, counted from 1.
#[derive(Debug, Error)]
#[error("Move {number} is impossible: {cause}")]
pub struct ImpossibleMove {
    number: usize,
    cause: MoveError,
}

/// As `1 2 5`, or in ultimate `55 53 39`.
pub fn move_list(game: &Game) -> String {
    let code = |played| match played {
        Move::Small(_, cell) => cell.to_string(),
        Move::Ultimate(_, Square { board, cell }) => format!("{board}{cell}"),
    };
    let moves: Vec<_> = game.moves().into_iter().map(code).collect();
    moves.join(" ")
}

/// Plays moves written as `1 2 5`, `1-2-5`, `[1, 2, 5]`, `125` or `1. 1 2 2. 5`. In ultimate each
/// is two digits, together or apart.
pub fn play_list(mut game: Game, list: &str) -> Result<Game, ImpossibleMove> {
    let list = fold(list);
    let list = without_move_numbers(&list)?;
    match &mut game {
        Game::Small(game) => {
            for (number, token) in (1..).zip(tokens(&list, 1)) {
                let played = token.parse().and_then(|cell| game.play(cell));
                played.map_err(|cause| ImpossibleMove { number, cause })?;
            }
        }
        Game::Ultimate(game) => {
            let mut tokens = tokens(&list, 2).into_iter();
            let mut number = 1;
            while let Some(token) = tokens.next() {
                let played = square(token, &mut tokens).and_then(|square| game.play(square));
                played.map_err(|cause| ImpossibleMove { number, cause })?;
                number += 1;
            }
        }
    }
    Ok(game)
}

/// A list that starts with `1.` is numbered, unless that is a cell, as in `1.0 2.0` and `1. 2. 3.`.
fn without_move_numbers(list: &str) -> Result<Cow<'_, str>, ImpossibleMove> {
    let is_first_number = |(number, rest): (&str, &str)| number == "1" && !rest.starts_with('0');
    let is_only_a_number = |token| matches!(numbered(token), Some((_, "")));
    let mut tokens = list.split_whitespace().peekable();
    if !numbered(list).is_some_and(is_first_number) || tokens.clone().all(is_only_a_number) {
        return Ok(Cow::Borrowed(list));
    }

    let mut moves = Vec::new();
    let mut expected = 1;
    while let Some(token) = tokens.next() {
        match numbered(token) {
            Some((number, rest)) if number == expected.to_string() => {
                expected += 1;
                if !rest.is_empty() {
                    moves.push(rest);
                }
            }
            // The list ends with a full stop.
            Some((last_move, "")) if tokens.peek().is_none() => moves.push(last_move),
            Some(_) => {
                let found = token.to_owned();
                let cause = MoveError::Misnumbered { found, expected };
                return Err(ImpossibleMove {
                    number: moves.len() + 1,
                    cause,
                });
            }
            None => moves.push(token),
        }
    }
    Ok(Cow::Owned(moves.join(" ")))
}

/// The digits before a stop, and what comes after it.
fn numbered(token: &str) -> Option<(&str, &str)> {
    token
        .split_once(STOPS)
        .filter(|(number, _)| is_digits(number))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The list cut at its separators. With none, it is cut after every `length` characters.
fn tokens(list: &str, length: usize) -> Vec<&str> {
    let mut tokens = Vec::new();
    for token in list.split(SEPARATORS) {
        let is_negative = token
            .strip_prefix('-')
            .is_some_and(|rest| is_digits(&rest.replace('.', "")));
        if is_negative {
            tokens.push(token);
        } else {
            tokens.extend(token.split(DASHES).filter(|part| !part.is_empty()));
        }
    }
    match tokens[..] {
        [run] if run.starts_with(|c: char| c.is_ascii_digit()) => pieces(run, length),
        _ => tokens,
    }
}

fn pieces(mut run: &str, length: usize) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some((end, _)) = run.char_indices().nth(length) {
        pieces.push(&run[..end]);
        run = &run[end..];
    }
    pieces.push(run);
    pieces
}

/// The square that `token` names, alone or with the next of the `rest`.
fn square<'a>(token: &str, rest: &mut impl Iterator<Item = &'a str>) -> Result<Square, MoveError> {
    let partner = if token.len() == 1 { rest.next() } else { None };
    let characters = token.chars().chain(partner.unwrap_or("").chars());
    let mut digits = characters.map(|c| c.to_digit(10).and_then(Cell::new));
    match (digits.next(), digits.next(), digits.next()) {
        (Some(Some(board)), Some(Some(cell)), None) => Ok(Square { board, cell }),
        _ => Err(MoveError::NotAPair(token.to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Mark, Rules};

    fn read(rules: Rules, list: &str) -> Result<String, String> {
        let game = play_list(Game::new(rules, Mark::X), list);
        game.map(|game| move_list(&game))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn a_list_can_be_written_in_many_ways() {
        for list in [
            "947",
            "9-4-7",
            "[9, 4, 7]",
            "(9;4;7)",
            "9 - 4 - 7",
            "9->4->7",
            "9/4/7",
            "9–4–7",
            "1. 9 4 2. 7",
            "1. 9 2. 4 3. 7",
            "1.9 4 2.7",
            "1) 9 4 2) 7",
            "1: 9, 4 2: 7.",
            "1. 9 4, 2. 7",
        ] {
            assert_eq!(read(Rules::CLASSIC, list), Ok("9 4 7".into()), "{list}");
        }
    }

    #[test]
    fn a_pair_can_be_written_in_every_way_that_the_prompt_takes() {
        for list in [
            "555112",
            "5-5 5-1 1-2",
            "5,5 5,1 1,2",
            "5/5, 5/1, 1/2",
            "5 5 5 1 1 2",
            "(5,5) (5,1) (1,2)",
            "55-51-12",
            "1. 55 51 2. 12",
            "1.5-5 2.5-1 3.1-2",
        ] {
            assert_eq!(read(Rules::Ultimate, list), Ok("55 51 12".into()), "{list}");
        }
    }

    #[test]
    fn cells_with_a_decimal_point_are_not_move_numbers() {
        for list in ["1. 2. 3.", "1.0 2.0 3.0", "1.0 2 3"] {
            assert_eq!(read(Rules::CLASSIC, list), Ok("1 2 3".into()), "{list}");
        }
    }

    #[test]
    fn a_number_out_of_order_is_refused_rather_than_played() {
        let error = read(Rules::CLASSIC, "1. 5 9 3. 2 4").unwrap_err();
        assert!(
            error.contains("\"3.\" stands where the move number 2. belongs"),
            "{error}"
        );
    }
}
