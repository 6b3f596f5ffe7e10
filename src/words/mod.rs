//! Every sentence that a player reads: data in, text out. The help for flags is in `app/flags.rs`.

pub mod backgrounds;
pub mod board;
pub mod ending;
pub mod errors;
mod explain;
pub mod help;
pub mod hint;
pub mod ladder;
pub mod lessons;
pub mod loss;
pub mod menus;
pub mod play;
pub mod practice;
pub mod retry;
pub mod review;
pub mod rule_sets;
pub mod saving;
pub mod stats;
pub mod strip;
pub mod ultimate;
pub mod voice;

use crate::game::notation::rules_name;
use crate::rules::{Cell, Cells, Move, Rules, Square};

/// Keeps the words on either side on one line, and is printed as a space.
pub const NO_BREAK: &str = "\u{a0}";

fn capitalised(sentence: &str) -> String {
    let mut sentence = sentence.to_owned();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// As in `1 game` and `2 games`.
fn plural(number: usize, noun: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// As in `1, 2 and 3`.
fn list(names: &[String], last_word: &str) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {last_word} {last}", others.join(", "))
        }
        _ => names.concat(),
    }
}

fn all_of(cells: Cells) -> String {
    list(&numbers(cells), "and")
}

fn any_of(cells: Cells) -> String {
    list(&numbers(cells), "or")
}

/// As in `1-2-3`.
fn line_name(line: Cells) -> String {
    numbers(line).join("-")
}

fn threats_name(threats: Cells) -> &'static str {
    match threats.len() {
        2 => "two threats",
        _ => "three threats",
    }
}

fn numbers(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}

/// The program with these arguments, to be shown on one line.
fn command(arguments: &str) -> String {
    format!("tictactoe {arguments}").replace(' ', NO_BREAK)
}

/// The command that sets puzzles for these rules.
fn practice_command(rules: Rules) -> String {
    if rules == Rules::CLASSIC {
        command("practice")
    } else {
        command(&format!("practice --rules {}", rules_name(rules)))
    }
}

fn square_name(Square { board, cell }: Square) -> String {
    format!("{cell} on board {board}")
}

fn move_name(played: Move) -> String {
    match played {
        Move::Small(_, cell) => cell.to_string(),
        Move::Ultimate(_, square) => square_name(square),
    }
}
