//! One board, drawn as a grid or read out row by row.

use crate::console::figure::{self, Drawing, Look, TextRow, text};
use crate::console::palette::{Ink, Palette};
use crate::console::{Console, legend};
use crate::game::SmallGame;
use crate::rules::{Cell, Cells, Mark, ROWS, SmallPosition};
use crate::valida_ganador::{Ending, valida_ganador};

pub const LAST_MOVE: &str = "( ) = last move";

pub fn show(console: &mut Console, game: &SmallGame) {
    let look = console.look();
    if look.is_plain() {
        let position = game.position();
        let mut sentences = rows(|cell| name(position, cell, &[position.turn()]));
        sentences.extend(finished_line(valida_ganador(position)));
        console.figure(&sentences);
    } else {
        let mut lines = figure::alone(&drawn(game, look), look.palette);
        legend::add_beside(&mut lines, &signs(game), look);
        console.figure(&lines);
    }
}

/// Names the signs that [`drawn`] uses for an unfinished `game`.
pub fn signs(game: &SmallGame) -> Vec<&'static str> {
    let mut signs = Vec::new();
    if !game.moves().is_empty() {
        signs.push(LAST_MOVE);
    }
    for (mark, sign) in [(Mark::X, "x = goes next"), (Mark::O, "o = goes next")] {
        if game.position().next_to_go(mark).is_some() {
            signs.push(sign);
        }
    }
    signs
}

pub fn drawn(game: &SmallGame, look: Look) -> Vec<TextRow> {
    let position = game.position();
    let last = game.moves().last().copied();
    let line = valida_ganador(position).map_or(Cells::NONE, Ending::line);
    grid(look, |cell| {
        let name = name(position, cell, &[Mark::X, Mark::O]);
        match position.board().mark_at(cell) {
            Some(mark) => {
                let emphasis = Emphasis::of(cell, line, last);
                mark_face(&name, mark, emphasis, look)
            }
            None => text(&format!(" {name} "), Ink::Faint),
        }
    })
}

/// Why a mark stands out on its board.
#[derive(Clone, Copy)]
pub enum Emphasis {
    InTheLine,
    LastMove,
    None,
}

impl Emphasis {
    pub fn of(cell: Cell, finished_line: Cells, last_move: Option<Cell>) -> Self {
        if finished_line.contains(cell) {
            Self::InTheLine
        } else if last_move == Some(cell) {
            Self::LastMove
        } else {
            Self::None
        }
    }
}

/// Colour is never the only sign of a mark, the last move or a line.
pub fn mark_face(letter: &str, mark: Mark, emphasis: Emphasis, look: Look) -> TextRow {
    let face = match emphasis {
        Emphasis::InTheLine => format!("*{letter}*"),
        Emphasis::LastMove => format!("({letter})"),
        Emphasis::None if look.palette == Palette::None => format!("[{letter}]"),
        Emphasis::None => format!(" {letter} "),
    };
    text(&face, Ink::Mark(mark))
}

/// `right` after a gap of this many columns. The lines of `left` must be equally long, and no
/// fewer.
pub fn beside(mut left: Vec<TextRow>, gap: usize, right: Vec<TextRow>) -> Vec<TextRow> {
    for (line, more) in left.iter_mut().zip(right) {
        line.extend(text(&" ".repeat(gap), Ink::Plain));
        line.extend(more);
    }
    left
}

/// A grid around nine faces, each three columns wide.
pub fn grid(look: Look, face: impl Fn(Cell) -> TextRow) -> Vec<TextRow> {
    tall_grid(look, |cell| [face(cell)])
}

/// A grid around nine faces of one size.
pub fn tall_grid<const HEIGHT: usize>(
    look: Look,
    face: impl Fn(Cell) -> [TextRow; HEIGHT],
) -> Vec<TextRow> {
    let (bar, dash, crossing) = match look.drawing {
        Drawing::Unicode => ('│', "─", "┼"),
        Drawing::Ascii | Drawing::Plain => ('|', "-", "+"),
    };
    let faces = ROWS.map(|row| row.iter().map(&face).collect::<Vec<_>>());
    let top_left = &faces[0][0];
    let dashes = dash.repeat(top_left[0].len());
    let rule = text(&[dashes.as_str(); 3].join(crossing), Ink::Plain);
    let mut lines = Vec::new();
    for row in &faces {
        if !lines.is_empty() {
            lines.push(rule.clone());
        }
        for line in 0..HEIGHT {
            let parts: Vec<_> = row.iter().map(|face| face[line].as_slice()).collect();
            lines.push(parts.join(&(bar, Ink::Plain)));
        }
    }
    lines
}

pub fn finished_line(ending: Option<Ending>) -> Option<String> {
    match ending? {
        Ending::Won { line, .. } => Some(format!("Three in a row: {line}.")),
        Ending::Drawn => None,
    }
}

pub fn rows(name: impl Fn(Cell) -> String) -> Vec<String> {
    let row = |(number, row): (u32, Cells)| {
        let names: Vec<_> = row.iter().map(&name).collect();
        format!("Row {number}: {}.", names.join(", "))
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
