//! The board, read out for a screen reader.

use crate::rules::{Cell, Mark, Position, ROWS};
use crate::valida_ganador::{Ending, valida_ganador};

pub fn read_out(position: Position) -> Vec<String> {
    let mut sentences = Vec::new();
    for (number, row) in (1..).zip(ROWS) {
        let names: Vec<_> = row
            .iter()
            .map(|cell| name(position, cell, &[position.turn()]))
            .collect();
        sentences.push(format!("Row {number}: {}.", names.join(", ")));
    }
    if let Some(Ending::Won { line, .. }) = valida_ganador(position) {
        sentences.push(format!("Three in a row: {line}."));
    }
    sentences
}

/// A free cell's number, or the mark on it: in lower case if it is the next to go of one of `sides`.
pub fn name(position: Position, cell: Cell, sides: &[Mark]) -> String {
    let goes_next = sides
        .iter()
        .any(|&side| position.next_to_go(side) == Some(cell));
    match position.board().mark_at(cell) {
        None => cell.to_string(),
        Some(mark) if goes_next && valida_ganador(position).is_none() => {
            mark.to_string().to_lowercase()
        }
        Some(mark) => mark.to_string(),
    }
}
