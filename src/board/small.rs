//! The board as a grid, alone or beside a hint's verdicts.

use super::read_out;
use crate::coach::small::hint::Hint;
use crate::coach::small::hint_words;
use crate::console::figure;
use crate::console::figure::{TextRow, text};
use crate::console::look::{Drawing, Look};
use crate::console::palette::{Ink, Palette};
use crate::rules::{Cell, Cells, Mark, ROWS, SmallPosition};
use crate::valida_ganador::{Ending, valida_ganador};

pub fn board(position: SmallPosition, last: Option<Cell>, look: Look) -> Vec<TextRow> {
    let line = valida_ganador(position).map_or(Cells::NONE, Ending::line);
    grid(look, |cell| {
        let name = read_out::name(position, cell, &[Mark::X, Mark::O]);
        match position.board().mark_at(cell) {
            Some(mark) => mark_face(&name, mark, line.contains(cell), last == Some(cell), look),
            None => text(&format!(" {name} "), Ink::Faint),
        }
    })
}

/// Colour is never the only sign of a mark, the last move or a line.
pub fn mark_face(letter: &str, mark: Mark, in_line: bool, is_last: bool, look: Look) -> TextRow {
    let face = if in_line {
        format!("*{letter}*")
    } else if is_last {
        format!("({letter})")
    } else if look.palette == Palette::None {
        format!("[{letter}]")
    } else {
        format!(" {letter} ")
    };
    text(&face, Ink::Mark(mark))
}

/// Side by side, in 40 columns even with the legend.
pub fn board_and_verdicts(
    hint: &Hint,
    last: Option<Cell>,
    has_legend: bool,
    look: Look,
) -> Vec<String> {
    let verdicts = grid(look, |cell| {
        let Some(&(_, value)) = hint.values.iter().find(|&&(free, _)| free == cell) else {
            return text("   ", Ink::Plain);
        };
        let face = format!(" {:2}", hint_words::verdict(value));
        text(&face, Ink::Outcome(value.outcome()))
    });
    let mut lines = beside(board(hint.best.position, last, look), 4, verdicts);
    if has_legend {
        lines = beside(
            lines,
            3,
            hint_words::LEGEND
                .map(|words| text(words, Ink::Plain))
                .to_vec(),
        );
    }
    let meaning = hint_words::meaning_of_numbers(hint).filter(|_| has_legend);
    lines.extend(meaning.map(|meaning| text(&meaning, Ink::Plain)));
    figure::alone(&lines, look.palette)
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
    let side_by_side = |faces: Vec<[TextRow; HEIGHT]>| -> Vec<TextRow> {
        let parts = |line: usize| faces.iter().map(|face| &face[line][..]).collect::<Vec<_>>();
        (0..HEIGHT)
            .map(|line| parts(line).join(&(bar, Ink::Plain)))
            .collect()
    };
    faces.map(side_by_side).join(&rule)
}
