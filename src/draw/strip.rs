//! A strip: a small board for each move, side by side.
//!
//! ```text
//! you: 8    O: 7      you: 3    O: 1
//! . X .     . X !     . X X     O X X
//! . O .     . O .     . O .     ! O .
//! . X .     O X .     O X .     O X !
//! ```

use super::Look;
use super::figure::{self, Line, text};
use super::palette::Ink;
use crate::coach::strip::{Frame, Strip};
use crate::rules::{Cell, Mark, ROWS};
use crate::words;
use crate::words::voice::Voice;

const FRAME_WIDTH: usize = 10;
/// A pipe may end up in any window, so it gets the narrowest.
const NARROWEST: usize = 40;

/// Frames that do not fit the window go on in another row.
pub fn strip(strip: &Strip, voice: Voice, look: Look) -> Vec<String> {
    let columns = look.window.map_or(NARROWEST, |window| window.columns);
    let rows_of_frames = strip.frames.chunks((columns / FRAME_WIDTH).max(1));
    let blocks: Vec<_> = rows_of_frames
        .map(|frames| side_by_side(frames, voice))
        .collect();
    figure::alone(&blocks.join(&Line::new()), look.palette)
}

fn side_by_side(frames: &[Frame], voice: Voice) -> Vec<Line> {
    let mut lines = vec![Line::new(); 1 + ROWS.len()];
    for (place, &frame) in frames.iter().enumerate() {
        for (line, part) in lines.iter_mut().zip(drawn(frame, voice)) {
            line.resize(place * FRAME_WIDTH, (' ', Ink::Plain));
            line.extend(part);
        }
    }
    lines
}

fn drawn(frame: Frame, voice: Voice) -> Vec<Line> {
    let caption = words::strip::caption(frame.play, voice);
    let mut lines = vec![text(&caption, Ink::Mark(frame.play.mark))];
    for row in ROWS {
        let faces: Vec<_> = row.iter().map(|cell| face(frame, cell)).collect();
        lines.push(faces.join(&(' ', Ink::Plain)));
    }
    lines
}

/// Only the frame's own move is in colour, with the threats.
fn face(frame: Frame, cell: Cell) -> Line {
    if frame.position.taken().contains(cell) {
        let ink = if cell == frame.play.cell {
            Ink::Mark(frame.play.mark)
        } else {
            Ink::Plain
        };
        text(
            &words::board::name(frame.position, cell, &[Mark::X, Mark::O]),
            ink,
        )
    } else if (frame.threats(Mark::X) | frame.threats(Mark::O)).contains(cell) {
        text("!", Ink::Threat)
    } else if frame.crossings.contains(cell) {
        text("+", Ink::Accent)
    } else {
        text(".", Ink::Faint)
    }
}
