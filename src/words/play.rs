//! What the game says as it is played.

use super::{help, rules_name};
use crate::error::MoveError;
use crate::game::{Level, Opponent, Settings};
use crate::rules::{Cell, Position, Rules};

pub const GREETING: &str = "Happy Game!";
pub const GOODBYE: &str = "Goodbye!";
pub const ABANDONED: &str = "New game. The last one does not count.";
pub const REOPENED: &str = "This is practice: not scored or saved.";

pub fn opening(settings: &Settings) -> String {
    let rules = rules_name(settings.rules);
    let sides = match settings.opponent() {
        Opponent::Computer(level) => {
            let (number, levels) = (level.number(), Level::ALL.len());
            format!("Level {number} of {levels}, {rules} rules. You are X.")
        }
        Opponent::Human => format!("Two players, {rules} rules."),
    };
    match settings.rules {
        Rules::Classic => [&sides, help::SUMMARY].join("\n"),
        Rules::Misere | Rules::Vanishing => {
            [&sides, help::rules(settings.rules), help::SUMMARY].join("\n")
        }
    }
}

pub fn prompt(position: Position) -> String {
    format!("Your move ({}): ", position.turn())
}

/// Names the mark that this turn will lift, if there is one.
pub fn next_to_go(position: Position) -> Option<String> {
    let cell = position.next_to_go(position.turn())?;
    Some(format!("Your mark on {cell} goes after this move."))
}

pub fn refusal(error: &MoveError, position: Position) -> String {
    match error {
        MoveError::Taken(cell) if position.next_to_go(position.turn()) == Some(*cell) => {
            format!("{error} Its mark goes only after you play another cell.")
        }
        MoveError::Taken(_) => format!("{error} Free: {}.", position.free()),
        _ => format!("{error} Type 1-9, or ? for help."),
    }
}

pub fn computer_move(cell: Cell) -> String {
    format!("Computer plays {cell}.")
}

pub fn undone(moves: &[Cell]) -> String {
    let cells: Vec<_> = moves.iter().map(Cell::to_string).collect();
    match moves {
        [] => "Nothing to undo yet.".to_owned(),
        _ => format!("Took back {}.", cells.join(" and ")),
    }
}
