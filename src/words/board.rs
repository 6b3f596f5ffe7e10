//! The board, read out for a screen reader.

use super::ultimate::board_name;
use crate::rules::{Cell, Cells, LargePosition, Mark, ROWS, SmallPosition};
use crate::valida_ganador::{Ending, valida_ganador};

pub fn small(position: SmallPosition) -> Vec<String> {
    let mut sentences = rows(|cell| name(position, cell, &[position.turn()]));
    sentences.extend(finished_line(valida_ganador(position)));
    sentences
}

/// The large board, and the small one in play.
pub fn large(position: LargePosition) -> Vec<String> {
    let ending = valida_ganador(position);
    let in_play = position.in_play().filter(|_| ending.is_none());
    let mut sentences = vec!["Large board:".to_owned()];
    sentences.extend(rows(|board| board_name(position, board)));
    sentences.extend(small_boards(position, in_play));
    sentences.extend(finished_line(ending));
    sentences
}

/// The open boards that [`large`] leaves out.
pub fn other_open_boards(position: LargePosition) -> Vec<String> {
    let others = position
        .open()
        .filter(|board| Some(board) != position.in_play());
    small_boards(position, others)
}

fn finished_line(ending: Option<Ending>) -> Option<String> {
    match ending? {
        Ending::Won { line, .. } => Some(format!("Three in a row: {line}.")),
        Ending::Drawn => None,
    }
}

fn small_boards(position: LargePosition, boards: impl IntoIterator<Item = Cell>) -> Vec<String> {
    let mut sentences = Vec::new();
    for board in boards {
        sentences.push(format!("Board {board}:"));
        sentences.extend(rows(|cell| {
            position
                .board(board)
                .mark_at(cell)
                .map_or(cell.to_string(), |mark| mark.to_string())
        }));
    }
    sentences
}

fn rows(name: impl Fn(Cell) -> String) -> Vec<String> {
    let row = |(number, row): (u32, Cells)| {
        format!(
            "Row {number}: {}.",
            row.iter().map(&name).collect::<Vec<_>>().join(", ")
        )
    };
    (1..).zip(ROWS).map(row).collect()
}

/// A free cell's number, or the mark on it: in lower case if it is the next to go of one of
/// `sides`.
pub fn name(position: SmallPosition, cell: Cell, sides: &[Mark]) -> String {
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
