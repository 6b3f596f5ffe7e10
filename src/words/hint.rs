//! A hint: the move, the reason, and what each free cell is worth.

use super::count;
use super::explain::{clauses, sentences};
use crate::coach::explain::Reason;
use crate::coach::hint::Hint;
use crate::engine::Outcome;
use crate::engine::solver::Value;
use crate::rules::{Cell, Cells};

/// Stands beside the five rows of the grid of verdicts.
pub const LEGEND: [&str; 5] = ["W wins", "", "D draws", "", "L loses"];

pub fn hint(hint: &Hint) -> String {
    let you = Some(hint.best.position.turn());
    let mut why = clauses(&hint.best, you);
    if hint.best.outcome == Outcome::Loss {
        why[0] = match hint.best.reason {
            Reason::FacesTwoThreats(_) => format!("{}. You can block only one", why[0]),
            Reason::Finishes(_) => format!("no cell is safe, so {}", why[0]),
            _ => format!("every move can be beaten: after this one, {}", why[0]),
        };
    }
    let mut lines = vec![format!(
        "Hint: play {}. {}",
        hint.best.cell,
        sentences(&why)
    )];
    if let Some(trap) = &hint.trap {
        lines.push(format!(
            "Trap: {}. {}",
            trap.cell,
            sentences(&clauses(trap, you))
        ));
    }
    for group in hint.values.chunk_by(|a, b| a.1.outcome() == b.1.outcome()) {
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
pub fn verdict(value: Value) -> String {
    let letter = &heading(value.outcome())[..1];
    own_moves(value).map_or(letter.to_owned(), |moves| format!("{letter}{moves}"))
}

/// Explains the numbers in the grid of verdicts by the first of them, if it has any.
pub fn meaning_of_numbers(hint: &Hint) -> Option<String> {
    let (value, moves) = hint
        .values
        .iter()
        .find_map(|&(_, value)| Some((value, own_moves(value)?)))?;
    let result = if value.outcome() == Outcome::Win {
        "win"
    } else {
        "lose"
    };
    Some(format!(
        "{}: you {result} in {} of yours",
        verdict(value),
        count(moves.into(), "move")
    ))
}

fn heading(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "Wins",
        Outcome::Draw => "Draws",
        Outcome::Loss => "Loses",
    }
}

/// The player's own moves to the end, this one included.
fn own_moves(value: Value) -> Option<u8> {
    value.distance().map(|moves| moves.div_ceil(2))
}

/// Cells of one worth, as in `1, 3 (2 moves)`.
fn equal_cells(equals: &[(Cell, Value)]) -> String {
    let cells: Cells = equals.iter().map(|&(cell, _)| cell).collect();
    match own_moves(equals[0].1) {
        None => cells.to_string(),
        Some(moves) => format!("{cells} ({})", count(moves.into(), "move")),
    }
}
