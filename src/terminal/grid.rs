//! Draws the board as lines of text.

use colored::{Color, Colorize};

use super::look::{Drawing, Look};
use crate::board::{Cell, Cells, Mark, ROWS};
use crate::game::Game;
use crate::position::Position;
use crate::valida_ganador::{Ending, valida_ganador};

pub const WIDTH: usize = 11;

pub fn colour_of(mark: Mark) -> Color {
    match mark {
        Mark::X => Color::Red,
        Mark::O => Color::Yellow,
    }
}

/// A grid around nine faces, each three columns wide.
pub fn grid(look: Look, face: impl Fn(Cell) -> String) -> Vec<String> {
    let (bar, rule) = match look.drawing {
        Drawing::Unicode => ("│", "───┼───┼───"),
        Drawing::Ascii | Drawing::Plain => ("|", "---+---+---"),
    };
    let [top, middle, bottom] = ROWS.map(|row| row.iter().map(&face).collect::<Vec<_>>().join(bar));
    vec![top, rule.to_owned(), middle, rule.to_owned(), bottom]
}

/// The board as a grid. Colour is never the only sign of a mark, the last move or a line.
pub fn board(look: Look, game: &Game) -> Vec<String> {
    let position = game.position();
    let (line, going) = highlights(position);
    grid(look, |cell| {
        let Some(mark) = position.board().mark_at(cell) else {
            return format!(" {} ", cell.to_string().bright_black());
        };
        let letter = letter(mark, going == Some(cell));
        let face = if line.contains(cell) {
            format!("*{letter}*")
        } else if game.moves().last() == Some(&cell) {
            format!("({letter})")
        } else if look.colour {
            format!(" {letter} ")
        } else {
            format!("[{letter}]")
        };
        face.color(colour_of(mark)).to_string()
    })
}

/// The board for a screen reader.
pub fn sentences(game: &Game) -> Vec<String> {
    let position = game.position();
    let (line, going) = highlights(position);
    let name = |cell| match position.board().mark_at(cell) {
        Some(mark) => letter(mark, going == Some(cell)),
        None => cell.to_string(),
    };
    let mut sentences = Vec::new();
    for (number, row) in (1..).zip(ROWS) {
        let names: Vec<_> = row.iter().map(name).collect();
        sentences.push(format!("Row {number}: {}.", names.join(", ")));
    }
    if !line.is_empty() {
        sentences.push(format!("Three in a row: {line}."));
    }
    sentences
}

/// Sets a drawing off from the edge of the window.
pub fn indent(lines: &[String]) -> Vec<String> {
    lines
        .iter()
        .map(|line| format!("  {}", line.trim_end()))
        .collect()
}

/// In lower case for the mark that goes next.
fn letter(mark: Mark, goes_next: bool) -> String {
    if goes_next {
        mark.to_string().to_lowercase()
    } else {
        mark.to_string()
    }
}

/// The finished line of a game that is over, or the mark that goes next in one that is not.
fn highlights(position: Position) -> (Cells, Option<Cell>) {
    match valida_ganador(position) {
        Some(Ending::Won { line, .. }) => (line, None),
        Some(Ending::Drawn) => (Cells::NONE, None),
        None => (Cells::NONE, position.next_to_go()),
    }
}
