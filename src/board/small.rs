//! The board as a grid, alone or beside a hint's verdicts.

use super::turn::{board_name, title};
use crate::coach::small::hint;
use crate::coach::small::hint::Hint;
use crate::console::figure;
use crate::console::figure::{Drawing, Look, TextRow, text};
use crate::console::palette::{Ink, Palette};
use crate::rules::{Cell, Cells, Mark, ROWS, SmallPosition, UltimatePosition};
use crate::valida_ganador::{Ending, valida_ganador};

pub fn drawn(position: SmallPosition, last: Option<Cell>, look: Look) -> Vec<TextRow> {
    let line = valida_ganador(position).map_or(Cells::NONE, Ending::line);
    grid(look, |cell| {
        let name = name(position, cell, &[Mark::X, Mark::O]);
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
        let face = format!(" {:2}", hint::verdict(value));
        text(&face, Ink::Outcome(value.outcome()))
    });
    let mut lines = beside(drawn(hint.best.position, last, look), 4, verdicts);
    if has_legend {
        lines = beside(
            lines,
            3,
            hint::LEGEND.map(|words| text(words, Ink::Plain)).to_vec(),
        );
    }
    let meaning = hint::meaning_of_numbers(hint).filter(|_| has_legend);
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

pub fn read_out(position: SmallPosition) -> Vec<String> {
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
