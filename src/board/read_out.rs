//! The board, read out for a screen reader.

use super::ultimate_words::{board_name, title};
use crate::rules::{Cell, Cells, Mark, ROWS, SmallPosition, UltimatePosition};
use crate::valida_ganador::{Ending, valida_ganador};

pub fn small(position: SmallPosition) -> Vec<String> {
    let mut sentences = rows(|cell| name(position, cell, &[position.turn()]));
    sentences.extend(finished_line(valida_ganador(position)));
    sentences
}

pub fn ultimate(position: UltimatePosition) -> Vec<String> {
    let mut sentences = vec!["Large board:".to_owned()];
    sentences.extend(rows(|board| board_name(position, board)));
    sentences.extend(finished_line(valida_ganador(position)));
    sentences
}

fn finished_line(ending: Option<Ending>) -> Option<String> {
    match ending? {
        Ending::Won { line, .. } => Some(format!("Three in a row: {line}.")),
        Ending::Drawn => None,
    }
}

pub fn small_boards(
    position: UltimatePosition,
    boards: impl IntoIterator<Item = Cell>,
) -> Vec<String> {
    let mut sentences = Vec::new();
    for board in boards {
        sentences.push(title(board));
        sentences.extend(rows(|cell| {
            position
                .board(board)
                .mark_at(cell)
                .map_or(cell.to_string(), |mark| mark.to_string())
        }));
    }
    sentences
}

pub fn empty(board: Cell) -> String {
    format!("Board {board} is empty.")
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
