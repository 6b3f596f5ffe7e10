//! The board as a grid, alone or beside a hint's verdicts.

use super::figure::{self, Line, text};
use super::palette::{Ink, Palette};
use super::{Drawing, Look};
use crate::coach::hint::Hint;
use crate::game::Game;
use crate::rules::{Cell, Mark, ROWS};
use crate::valida_ganador::{Ending, valida_ganador};
use crate::words;

/// Colour is never the only sign of a mark, the last move or a line.
pub fn board(game: &Game, look: Look) -> Vec<Line> {
    let position = game.position();
    let ending = valida_ganador(position);
    grid(look, |cell| {
        let name = words::board::name(position, cell, &[Mark::X, Mark::O]);
        let Some(mark) = position.board().mark_at(cell) else {
            return text(&format!(" {name} "), Ink::Faint);
        };
        let face = match ending {
            Some(Ending::Won { line, .. }) if line.contains(cell) => format!("*{name}*"),
            _ if game.moves().last() == Some(&cell) => format!("({name})"),
            _ if look.palette == Palette::None => format!("[{name}]"),
            _ => format!(" {name} "),
        };
        text(&face, Ink::Mark(mark))
    })
}

/// Side by side, with a legend, in 40 columns.
pub fn board_and_verdicts(game: &Game, hint: &Hint, look: Look) -> Vec<String> {
    let verdicts = grid(look, |cell| {
        let Some(&(_, worth)) = hint.worths.iter().find(|&&(free, _)| free == cell) else {
            return text("   ", Ink::Plain);
        };
        let face = format!(" {:2}", words::hint::verdict(worth));
        text(&face, Ink::Outcome(worth.outcome()))
    });
    let rows = board(game, look)
        .into_iter()
        .zip(verdicts)
        .zip(words::hint::LEGEND);
    let mut lines: Vec<_> = rows
        .map(|((board, verdicts), legend)| {
            [
                board,
                text("    ", Ink::Plain),
                verdicts,
                text(&format!("   {legend}"), Ink::Plain),
            ]
            .concat()
        })
        .collect();
    lines.extend(words::hint::meaning_of_numbers(hint).map(|meaning| text(&meaning, Ink::Plain)));
    figure::alone(&lines, look.palette)
}

/// A grid around nine faces, each three columns wide.
fn grid(look: Look, face: impl Fn(Cell) -> Line) -> Vec<Line> {
    let (bar, rule) = match look.drawing {
        Drawing::Unicode => ('│', "───┼───┼───"),
        Drawing::Ascii | Drawing::Plain => ('|', "---+---+---"),
    };
    let rows = ROWS.map(|row| {
        vec![
            row.iter()
                .map(&face)
                .collect::<Vec<_>>()
                .join(&(bar, Ink::Plain)),
        ]
    });
    rows.join(&text(rule, Ink::Plain))
}
