//! The board, read out for a screen reader.

use super::ultimate::board_name;
use crate::rules::{Cell, Cells, LargePosition, Mark, Position, ROWS, SmallPosition};
use crate::valida_ganador::{Ending, valida_ganador};

pub fn read_out(position: Position) -> Vec<String> {
    let ending = valida_ganador(position);
    let mut sentences = match position {
        Position::Small(small) => rows(|cell| name(small, cell, &[small.turn()])),
        Position::Large(large) => {
            let mut sentences = vec!["Large board:".to_owned()];
            sentences.extend(rows(|board| board_name(large, board)));
            sentences.extend(small_boards(
                large,
                large.in_play().filter(|_| ending.is_none()),
            ));
            sentences
        }
    };
    if let Some(Ending::Won { line, .. }) = ending {
        sentences.push(format!("Three in a row: {line}."));
    }
    sentences
}

/// The open boards that [`read_out`] leaves out.
pub fn other_open_boards(position: Position) -> Vec<String> {
    match position {
        Position::Small(_) => Vec::new(),
        Position::Large(large) => small_boards(
            large,
            large.open() - large.in_play().into_iter().collect::<Cells>(),
        ),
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

/// A free cell's number, or the mark on it: in lower case if it is the next to go of one of `sides`.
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
