//! A hint: the move, the reason, and what each free cell is worth.

use crate::coach::hint::{Hint, Reason};
use crate::engine::solver::{Outcome, Worth};
use crate::rules::{Cell, Cells, Mark};

/// Stands beside the five rows of the grid of verdicts.
pub const LEGEND: [&str; 5] = ["W wins", "", "D draws", "", "L loses"];

pub fn hint(hint: &Hint, other: Mark) -> String {
    let mut lines = vec![format!(
        "Hint: play {}. {}",
        hint.cell,
        reason(hint.reason, other)
    )];
    for group in hint.worths.chunk_by(|a, b| a.1.outcome() == b.1.outcome()) {
        let parts: Vec<_> = group.chunk_by(|a, b| a.1 == b.1).map(equal_cells).collect();
        lines.push(format!(
            "{}: {}",
            heading(group[0].1.outcome()),
            parts.join("; ")
        ));
    }
    lines.join("\n")
}

/// As in `W2`.
pub fn verdict(worth: Worth) -> String {
    let letter = &heading(worth.outcome())[..1];
    own_moves(worth).map_or(letter.to_owned(), |moves| format!("{letter}{moves}"))
}

fn reason(reason: Reason, other: Mark) -> String {
    match reason {
        Reason::WinsNow => "It wins now.".to_owned(),
        Reason::LeavesNoSafeCell => format!("It leaves {other} no move but to finish a line."),
        Reason::WinsOnceLifted(cell) => {
            format!("{other}'s mark on {cell} goes next, and then you win there.")
        }
        Reason::HasNoSafeCell => "Every free cell finishes a line of yours.".to_owned(),
        Reason::MakesTwoThreats => {
            format!("It makes two threats at once, and {other} can block only one.")
        }
        Reason::Blocks => format!("It blocks {other}'s line."),
        Reason::PreventsTwoThreats => {
            format!("It prevents {other} from making two threats at once.")
        }
        Reason::ForcesReplyAt(cell) => format!("It forces {other} to reply at {cell}."),
        Reason::WinsInTheEnd => format!("It wins in the end, whatever {other} does."),
        Reason::HoldsTheDraw => "It holds the draw.".to_owned(),
        Reason::HoldsOutLongest => {
            "Every move can be beaten, and this holds out longest.".to_owned()
        }
    }
}

fn heading(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "Wins",
        Outcome::Draw => "Draws",
        Outcome::Loss => "Loses",
    }
}

/// The player's own moves to the end, this one included.
fn own_moves(worth: Worth) -> Option<u8> {
    worth.distance().map(|moves| moves.div_ceil(2))
}

/// Cells of one worth, as in `1, 3 (2 moves)`.
fn equal_cells(equals: &[(Cell, Worth)]) -> String {
    let cells: Cells = equals.iter().map(|&(cell, _)| cell).collect();
    match own_moves(equals[0].1) {
        None => cells.to_string(),
        Some(1) => format!("{cells} (1 move)"),
        Some(moves) => format!("{cells} ({moves} moves)"),
    }
}
