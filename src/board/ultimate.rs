//! The 81 cells of ultimate, beside a map of the nine boards.

use super::small::{beside, grid, mark_face, tall_grid};
use super::turn::{ABOVE_THE_MAP, BELOW_THE_MAP};
use super::{small, turn};
use crate::backgrounds::scene;
use crate::backgrounds::scene::Scenery;
use crate::coach::ultimate::hint::in_the_grid;
use crate::coach::ultimate::judge::{Judgement, RatedMove};
use crate::console::figure::{Look, TextRow, text};
use crate::console::palette::Ink;
use crate::console::{Console, Reminder, figure};
use crate::game::UltimateGame;
use crate::rules::{Board, Cell, Cells, Mark, ROWS, Square, UltimatePosition};
use crate::valida_ganador::{Ending, valida_ganador};

/// Only the board in play shows its numbers. Each is also the board that it would send to.
pub fn drawn(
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

pub fn drawn_alone(board: Board, look: Look) -> Vec<String> {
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

pub fn show(console: &mut Console, game: &UltimateGame, scenery: &Scenery) {
    let position = game.position();
    let look = console.look();
    if look.is_plain() {
        let mut sentences = small::ultimate(position);
        if !console.is_news(&sentences) {
            sentences.clear();
        }
        sentences.extend(small::small_boards(position, board_in_play(position)));
        if !sentences.is_empty() {
            console.figure(&sentences);
        }
        return;
    }
    let has_legend = console.is_due(Reminder::LegendOfTheMap);
    let figure = drawn(position, game.moves().last().copied(), has_legend, look);
    console.figure(&scene::around(&figure, scenery, look));
}

pub fn whole_board(console: &mut Console, game: &UltimateGame, scenery: &Scenery) {
    if !console.look().is_plain() {
        return show(console, game, scenery);
    }
    let position = game.position();
    let others = position
        .open()
        .filter(|board| Some(board) != position.in_play());
    let mut sentences = small::ultimate(position);
    for board in board_in_play(position).into_iter().chain(others) {
        // A script counts on the rows.
        if position.board(board).taken().is_empty() && console.is_on_screen() {
            sentences.push(small::empty(board));
        } else {
            sentences.extend(small::small_boards(position, [board]));
        }
    }
    console.figure(&sentences);
}

fn board_in_play(position: UltimatePosition) -> Option<Cell> {
    position
        .in_play()
        .filter(|_| valida_ganador(position).is_none())
}

pub fn one_board(console: &mut Console, position: UltimatePosition, board: Cell) {
    let look = console.look();
    if look.is_plain() {
        console.say_all(small::small_boards(position, [board]));
    } else {
        console.say(&turn::title(board));
        console.figure(&drawn_alone(*position.board(board), look));
    }
    console.say_all(turn::fate(position, board));
}
