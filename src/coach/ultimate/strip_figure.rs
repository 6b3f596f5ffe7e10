//! A strip of ultimate moves: the small board of each, and last the large board.
//!
//! ```text
//! you: 9    O: 4      you: 7
//! board 3   board 9   takes 4   boards
//! . O .     X . O     X O .     X O .
//! O X .     O X X     X . O     X . O
//! . . X     . O .     X . .     X - .
//! ```

use super::strip_words::{LARGE_BOARD_CAPTION, caption};
use super::variation::Variation;
use crate::coach::small::strip_figure::{frame, in_rows};
use crate::coach::voice::Voice;
use crate::console::figure::{TextRow, text};
use crate::console::look::Look;
use crate::console::palette::Ink;
use crate::rules::{Cells, Square, UltimatePosition};
use crate::valida_ganador::{Ending, valida_ganador};

pub fn strip(variation: &Variation, voice: Voice, look: Look) -> Vec<String> {
    let mut frames: Vec<_> = variation
        .turns()
        .map(|(position, square)| small_board(position, square, voice))
        .collect();
    frames.push(large_board(variation.end()));
    in_rows(&frames, look)
}

fn small_board(before: UltimatePosition, square: Square, voice: Voice) -> Vec<TextRow> {
    let ink = Ink::Mark(before.turn());
    let board = *before.after_unchecked(square).board(square.board);
    let captions = caption(before, square, voice).map(|line| text(&line, ink));
    frame(captions.to_vec(), |cell| match board.mark_at(cell) {
        Some(mark) if cell == square.cell => text(&mark.to_string(), ink),
        Some(mark) => text(&mark.to_string(), Ink::Plain),
        None => text(".", Ink::Faint),
    })
}

fn large_board(position: UltimatePosition) -> Vec<TextRow> {
    let line = valida_ganador(position).map_or(Cells::NONE, Ending::line);
    let captions = LARGE_BOARD_CAPTION.map(|line| text(line, Ink::Plain));
    frame(captions.to_vec(), |board| {
        match position.won().mark_at(board) {
            Some(mark) if line.contains(board) => text(&mark.to_string(), Ink::Mark(mark)),
            Some(mark) => text(&mark.to_string(), Ink::Plain),
            None if position.open().contains(board) => text(".", Ink::Faint),
            None => text("-", Ink::Faint),
        }
    })
}
