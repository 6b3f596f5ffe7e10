//! What the game says as it is played.

use super::{help, numbers, rules_name};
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

/// Names the marks that this turn and the next will lift, if they lift any.
pub fn next_to_go(position: Position) -> Vec<String> {
    let (own, other) = (position.turn(), position.turn().other());
    let theirs = position
        .next_to_go(other)
        .map(|cell| format!("{other}'s mark on {cell} goes after {other}'s move."));
    let yours = position
        .next_to_go(own)
        .map(|cell| format!("Your mark on {cell} goes after this move."));
    theirs.into_iter().chain(yours).collect()
}

/// Which mark a move in `position` has lifted, if any.
pub fn lifted(position: Position) -> Option<String> {
    let (mark, cell) = (position.turn(), position.next_to_go(position.turn())?);
    Some(format!("{mark}'s mark on {cell} is gone."))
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

pub fn computer_move(position: Position, cell: Cell) -> String {
    match lifted(position) {
        Some(lifted) => format!("Computer plays {cell}. {lifted}"),
        None => format!("Computer plays {cell}."),
    }
}

pub fn undone(moves: &[Cell]) -> String {
    let cells = numbers(moves.iter().copied());
    match moves {
        [] => "Nothing to undo yet.".to_owned(),
        _ => format!("Took back {}.", cells.join(" and ")),
    }
}
