//! A few moves as a row of small boards, like a comic strip: what the coach shows instead of tells.

use std::cmp::Ordering;

use super::forks::Fork;
use super::plan::Play;
use crate::board::small;
use crate::coach::passage;
use crate::coach::passage::Voice;
use crate::console::figure;
use crate::console::figure::{Look, TextRow, text};
use crate::console::palette::Ink;
use crate::rules::{Cell, Cells, Mark, ROWS, SmallPosition};
use crate::valida_ganador::valida_ganador;

#[derive(Clone, Debug)]
pub struct Strip {
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug)]
pub struct Frame {
    pub play: Play,
    /// As it is after that move.
    pub position: SmallPosition,
    /// The free cells where the side that the strip is about would win with its next move.
    pub threats: Cells,
    /// The forks to point out, in a lesson about them.
    pub forks: Vec<Fork>,
}

impl Strip {
    /// `moves` must be legal, one after the other. Only the threats of `threatening` are marked.
    pub fn new(
        mut position: SmallPosition,
        moves: impl IntoIterator<Item = Cell>,
        threatening: Mark,
    ) -> Self {
        let mut frames = Vec::new();
        for cell in moves {
            let play = Play::of(position, cell);
            position = position.after_unchecked(cell);
            frames.push(Frame {
                play,
                position,
                threats: match valida_ganador(position) {
                    Some(_) => Cells::NONE,
                    None => position.winning_cells(threatening),
                },
                forks: Vec::new(),
            });
        }
        Self { frames }
    }
}

const FRAME_WIDTH: usize = 10;
/// A pipe may end up in any window, so it gets the narrowest.
const NARROWEST: usize = 40;

pub fn strip(strip: &Strip, voice: Voice, look: Look) -> Vec<String> {
    let frames: Vec<_> = strip
        .frames
        .iter()
        .map(|frame| drawn(frame, voice))
        .collect();
    in_rows(&frames, look)
}

/// Frames of one height, side by side. Those that do not fit the window go on in another row.
pub fn in_rows(frames: &[Vec<TextRow>], look: Look) -> Vec<String> {
    let columns = look.window.map_or(NARROWEST, |window| window.columns);
    let rows: Vec<_> = frames
        .chunks((columns / FRAME_WIDTH).max(1))
        .map(side_by_side)
        .collect();
    figure::alone(&rows.join(&TextRow::new()), look.palette)
}

fn side_by_side(frames: &[Vec<TextRow>]) -> Vec<TextRow> {
    let mut lines = vec![TextRow::new(); frames[0].len()];
    for (place, frame) in frames.iter().enumerate() {
        for (line, part) in lines.iter_mut().zip(frame) {
            line.resize(place * FRAME_WIDTH, (' ', Ink::Plain));
            line.extend(part);
        }
    }
    lines
}

/// Captions, above nine faces of one column each.
pub fn frame(captions: Vec<TextRow>, face: impl Fn(Cell) -> TextRow) -> Vec<TextRow> {
    let mut lines = captions;
    for row in ROWS {
        let faces: Vec<_> = row.iter().map(&face).collect();
        lines.push(faces.join(&(' ', Ink::Plain)));
    }
    lines
}

fn drawn(shown: &Frame, voice: Voice) -> Vec<TextRow> {
    let caption = passage::caption(shown.play, voice);
    frame(vec![text(&caption, Ink::Mark(shown.play.mark))], |cell| {
        face(shown, cell)
    })
}

/// Only the frame's own move is in colour, with the threats and forks.
fn face(frame: &Frame, cell: Cell) -> TextRow {
    if frame.position.taken().contains(cell) {
        let ink = if cell == frame.play.cell {
            Ink::Mark(frame.play.mark)
        } else {
            Ink::Plain
        };
        text(&small::name(frame.position, cell, &[Mark::X, Mark::O]), ink)
    } else if frame.threats.contains(cell) {
        text("!", Ink::Threat)
    } else if frame.forks.iter().any(|fork| fork.at == cell) {
        text("+", Ink::Accent)
    } else if let Some(fork) = frame.forks.iter().find(|fork| fork.threats.contains(cell)) {
        text(stroke(cell, fork.at), Ink::Accent)
    } else {
        text(".", Ink::Faint)
    }
}

/// A piece of the line through two cells, to show how two lines cross:
///
/// ```text
/// X O X
/// | / .
/// + . O
/// ```
fn stroke(from: Cell, to: Cell) -> &'static str {
    let rows = (from.index() / 3).cmp(&(to.index() / 3));
    let columns = (from.index() % 3).cmp(&(to.index() % 3));
    match (rows, columns) {
        (Ordering::Equal, _) => "-",
        (_, Ordering::Equal) => "|",
        _ if rows == columns => "\\",
        _ => "/",
    }
}
