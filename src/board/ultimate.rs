//! The 81 cells of ultimate, beside a map of the nine boards.

use super::small::{beside, grid, mark_face, tall_grid};
use super::ultimate_words::{ABOVE_THE_MAP, BELOW_THE_MAP};
use crate::console::figure::{TextRow, text};
use crate::console::look::Look;
use crate::console::palette::Ink;
use crate::rules::{Cell, Cells, Mark, ROWS, Square, UltimatePosition};
use crate::valida_ganador::{Ending, valida_ganador};

/// Only the board in play shows its numbers. Each is also the board that it would send to.
pub fn board(
    position: UltimatePosition,
    last: Option<Square>,
    has_legend: bool,
    look: Look,
) -> Vec<TextRow> {
    let boards = tall_grid(look, |board| face(position, board, last));

    let mut legend = vec![text(ABOVE_THE_MAP, Ink::Faint), TextRow::new()];
    legend.extend(map(position, last, look));
    if has_legend {
        legend.push(TextRow::new());
        legend.extend(BELOW_THE_MAP.map(|words| text(&format!("{words:^11}"), Ink::Faint)));
    }
    beside(boards, 3, legend)
}

/// One small board, in three rows of seven columns.
fn face(position: UltimatePosition, board: Cell, last: Option<Square>) -> [TextRow; 3] {
    match position.won().mark_at(board) {
        Some(Mark::X) => [" X   X ", "   X   ", " X   X "].map(|row| text(row, Ink::Mark(Mark::X))),
        Some(Mark::O) => ["  OOO  ", " O   O ", "  OOO  "].map(|row| text(row, Ink::Mark(Mark::O))),
        None => ROWS.map(|row| {
            let is_in_play =
                position.in_play() == Some(board) && valida_ganador(position).is_none();
            let mut line = text("       ", Ink::Plain);
            for (column, cell) in [1, 3, 5].into_iter().zip(row) {
                let shown = match position.board(board).mark_at(cell) {
                    Some(mark) if last == Some(Square { board, cell }) => {
                        text(&format!("({mark})"), Ink::Mark(mark))
                    }
                    Some(mark) => text(&mark.to_string(), Ink::Mark(mark)),
                    None if is_in_play => text(&cell.to_string(), Ink::Plain),
                    None => text(".", Ink::Faint),
                };
                line[column - shown.len() / 2..][..shown.len()].copy_from_slice(&shown);
            }
            line
        }),
    }
}

fn map(position: UltimatePosition, last: Option<Square>, look: Look) -> Vec<TextRow> {
    let ending = valida_ganador(position);
    let line = ending.map_or(Cells::NONE, Ending::line);
    grid(look, |board| match position.won().mark_at(board) {
        Some(mark) => {
            let is_last = last.is_some_and(|last| last.board == board);
            mark_face(&mark.to_string(), mark, line.contains(board), is_last, look)
        }
        None if !position.open().contains(board) => text(" - ", Ink::Faint),
        None if ending.is_none() && position.playable().contains(board) => match position.in_play()
        {
            Some(_) => text(&format!(">{board}<"), Ink::Plain),
            None => text(&format!(" {board} "), Ink::Plain),
        },
        None => text(&format!(" {board} "), Ink::Faint),
    })
}
