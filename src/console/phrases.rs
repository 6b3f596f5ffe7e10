//! Small helpers for sentences.

use super::figure::Look;
use crate::rules::{Cell, Cells, Move, Square};

/// Keeps the words on either side on one line, and is printed as a space.
pub const NO_BREAK: &str = "\u{a0}";

pub fn capitalised(sentence: &str) -> String {
    let mut sentence = sentence.to_owned();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// As in `1 game` and `2 games`.
pub fn plural(number: usize, noun: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// As in `1, 2 and 3`.
pub fn list(names: &[String], last_word: &str) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {last_word} {last}", others.join(", "))
        }
        _ => names.concat(),
    }
}

pub fn all_of(cells: Cells) -> String {
    list(&numbers(cells), "and")
}

pub fn any_of(cells: Cells) -> String {
    list(&numbers(cells), "or")
}

/// As in `1-2-3`.
pub fn line_name(line: Cells) -> String {
    numbers(line).join("-")
}

pub fn threats_name(threats: Cells) -> &'static str {
    match threats.len() {
        2 => "two threats",
        _ => "three threats",
    }
}

pub fn numbers(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}

/// The program with these arguments, to be shown on one line. It keeps a screen reader's look.
pub fn command(arguments: &str, look: Look) -> String {
    let plain = if look.is_plain() { " --plain" } else { "" };
    format!("tictactoe {arguments}{plain}").replace(' ', NO_BREAK)
}

pub fn square_name(Square { board, cell }: Square) -> String {
    format!("{cell} on board {board}")
}

pub fn move_name(played: Move) -> String {
    match played {
        Move::Small(_, cell) => cell.to_string(),
        Move::Ultimate(_, square) => square_name(square),
    }
}

/// As in `X played 5`.
pub fn who_played(played: Move) -> String {
    format!("{} played {}", played.mover(), move_name(played))
}
