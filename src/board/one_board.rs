//! One small board of ultimate by itself, and beside it a hint's chances.

use super::small::{beside, grid, mark_face};
use crate::coach::ultimate::hint_words::in_the_grid;
use crate::coach::ultimate::judge::{Judgement, RatedMove};
use crate::console::figure;
use crate::console::figure::{TextRow, text};
use crate::console::look::Look;
use crate::console::palette::Ink;
use crate::rules::{Board, Square};

pub fn one_board(board: Board, look: Look) -> Vec<String> {
    figure::alone(&cells(board, look), look.palette)
}

/// The board of the best move.
pub fn board_and_chances(judgement: &Judgement, look: Look) -> Vec<String> {
    let best = judgement.best();
    let board = best.square.board;
    let chances = grid(look, |cell| {
        let mut moves = judgement.moves.iter();
        match moves.find(|rated| rated.square == Square { board, cell }) {
            Some(&RatedMove { standing, .. }) => text(
                &in_the_grid(standing),
                standing.proved().map_or(Ink::Plain, Ink::Outcome),
            ),
            None => text("   ", Ink::Plain),
        }
    });
    let marks = cells(*best.start.board(board), look);
    figure::alone(&beside(marks, 4, chances), look.palette)
}

fn cells(board: Board, look: Look) -> Vec<TextRow> {
    grid(look, |cell| match board.mark_at(cell) {
        Some(mark) => mark_face(&mark.to_string(), mark, false, false, look),
        None => text(&format!(" {cell} "), Ink::Faint),
    })
}
