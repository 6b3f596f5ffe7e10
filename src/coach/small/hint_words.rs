//! A hint: the move, the reason, and what each free cell is worth.

use super::explain::Explanation;
use super::explain_words::supposed;
use super::hint::Hint;
use super::reason::Reason;
use crate::coach::passage::Passage;
use crate::coach::voice::Voice;
use crate::console::phrases::plural;
use crate::engine::Outcome;
use crate::engine::solver::Value;
use crate::rules::{Cell, Cells};

/// Stands beside the five rows of the grid of verdicts.
pub const LEGEND: [&str; 5] = ["W wins", "", "D draws", "", "L loses"];

pub fn advice(hint: &Hint, voice: Voice) -> Passage {
    let best = supposed(&hint.best, voice);
    let best = match (hint.best.outcome, &hint.best.reason) {
        (Outcome::Loss, Reason::Finishes(_)) => best.headed("No cell is safe."),
        (Outcome::Loss, Reason::Decides(_)) => {
            best.headed("Every move can be beaten, but this one lasts longest.")
        }
        // The trap's strip shows what the move is good for.
        (Outcome::Draw, _) if hint.trap.is_some() => Passage::words(best.lead),
        _ => best,
    };
    best.headed(&format!("Hint: play {}.", hint.best.cell))
}

pub fn trap(trap: &Explanation, voice: Voice) -> Passage {
    supposed(trap, voice).headed(&format!("Trap: {}.", trap.cell))
}

/// A line for the winning cells, one for those that draw, and one for those that lose.
pub fn verdicts(hint: &Hint) -> Vec<String> {
    let line = |group: &[(Cell, Value)]| {
        let parts: Vec<_> = group.chunk_by(|a, b| a.1 == b.1).map(equal_cells).collect();
        format!("{}: {}", heading(group[0].1.outcome()), parts.join("; "))
    };
    hint.values
        .chunk_by(|a, b| a.1.outcome() == b.1.outcome())
        .map(line)
        .collect()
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
        plural(moves.into(), "move")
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
        Some(moves) => format!("{cells} ({})", plural(moves.into(), "move")),
    }
}
