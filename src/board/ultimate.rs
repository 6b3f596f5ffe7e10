//! The 81 cells of ultimate, drawn beside a map of the nine boards, or read out.

use super::small::{Emphasis, LAST_MOVE, beside, finished_line, grid, mark_face, rows, tall_grid};
use crate::console::figure::{self, Look, TextRow, text};
use crate::console::palette::Ink;
use crate::console::{Console, Reminder};
use crate::game::UltimateGame;
use crate::rules::{Board, Cell, Cells, Mark, ROWS, Square, UltimatePosition};
use crate::valida_ganador::{Ending, valida_ganador};

pub const FULL_BOARD: &str = "- = full board";

pub fn show(console: &mut Console, game: &UltimateGame) {
    let look = console.look();
    if !look.is_plain() {
        let lines = drawn(console, game);
        console.figure(&figure::alone(&lines, look.palette));
        return;
    }
    let position = game.position();
    let mut sentences = console.unless_just_read_out(large_board(position));
    if let Some(board) = board_in_play(position) {
        sentences.extend(small_board(position, board));
    }
    if !sentences.is_empty() {
        console.figure(&sentences);
    }
}

/// Like [`show`], with nothing left out for a screen reader.
pub fn show_all(console: &mut Console, game: &UltimateGame) {
    if !console.look().is_plain() {
        show(console, game);
        return;
    }
    let position = game.position();
    let others = position
        .open()
        .filter(|board| Some(board) != position.in_play());
    let mut sentences = large_board(position);
    for board in board_in_play(position).into_iter().chain(others) {
        // A script counts on the rows.
        if position.board(board).taken().is_empty() && console.is_on_screen() {
            sentences.push(format!("Board {board} is empty."));
        } else {
            sentences.extend(small_board(position, board));
        }
    }
    console.figure(&sentences);
}

pub fn show_one(console: &mut Console, position: UltimatePosition, board: Cell) {
    let look = console.look();
    if look.is_plain() {
        console.say_all(small_board(position, board));
    } else {
        console.say(&title(board));
        let lines = cells(*position.board(board), look);
        console.figure(&figure::alone(&lines, look.palette));
    }
    match position.won().mark_at(board) {
        Some(mark) => console.say(&format!("{mark} has taken it.")),
        None if position.open().contains(board) => {}
        None => console.say("It is full, and counts for nobody."),
    }
}

fn board_in_play(position: UltimatePosition) -> Option<Cell> {
    match valida_ganador(position) {
        Some(_) => None,
        None => position.in_play(),
    }
}

fn large_board(position: UltimatePosition) -> Vec<String> {
    let mut sentences = vec!["Large board:".to_owned()];
    sentences.extend(rows(|board| match position.won().mark_at(board) {
        Some(mark) => mark.to_string(),
        None if position.open().contains(board) => board.to_string(),
        None => "full".to_owned(),
    }));
    sentences.extend(finished_line(valida_ganador(position)));
    sentences
}

fn small_board(position: UltimatePosition, board: Cell) -> Vec<String> {
    let mark_at = |cell| position.board(board).mark_at(cell);
    let name = |cell: Cell| mark_at(cell).map_or(cell.to_string(), |mark| mark.to_string());
    [vec![title(board)], rows(name)].concat()
}

pub fn title(board: Cell) -> String {
    format!("Board {board}:")
}

/// Only the board in play shows its numbers. Each is also the board that it would send to.
pub fn drawn(console: &mut Console, game: &UltimateGame) -> Vec<TextRow> {
    let look = console.look();
    let position = game.position();
    let last = game.moves().last().copied();
    let mut legend = vec![text("The boards:", Ink::Faint), TextRow::new()];
    legend.extend(map(position, last, look));
    if console.take_reminder(Reminder::LegendOfTheMap) {
        legend.push(TextRow::new());
        legend.extend([" win three ", " in a line "].map(|words| text(words, Ink::Faint)));
    }
    let boards = tall_grid(look, |board| face(position, board, last));
    beside(boards, 3, legend)
}

/// Names the signs that [`drawn`] uses for an unfinished `game`.
pub fn signs(game: &UltimateGame) -> Vec<String> {
    let position = game.position();
    let mut signs = vec![LAST_MOVE.to_owned()];
    if let Some(board) = board_in_play(position) {
        signs.push(format!(">{board}< = the board that you play on"));
    }
    if !position.full().is_empty() {
        signs.push(FULL_BOARD.to_owned());
    }
    if !position.won().taken().is_empty() {
        signs.push("A large X or O has taken its board.".to_owned());
    }
    signs
}

/// One small board, in three rows of seven columns.
fn face(position: UltimatePosition, board: Cell, last: Option<Square>) -> [TextRow; 3] {
    match position.won().mark_at(board) {
        Some(Mark::X) => [" X   X ", "   X   ", " X   X "].map(|row| text(row, Ink::Mark(Mark::X))),
        Some(Mark::O) => ["  OOO  ", " O   O ", "  OOO  "].map(|row| text(row, Ink::Mark(Mark::O))),
        None => ROWS.map(|row| {
            let is_in_play = board_in_play(position) == Some(board);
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
                // The brackets of the last move take the spaces on either side of its column.
                let start = column - shown.len() / 2;
                line[start..start + shown.len()].copy_from_slice(&shown);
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
            let emphasis = Emphasis::of(board, line, last.map(|last| last.board));
            mark_face(&mark.to_string(), mark, emphasis, look)
        }
        None if !position.open().contains(board) => text(" - ", Ink::Faint),
        None if board_in_play(position) == Some(board) => text(&format!(">{board}<"), Ink::Plain),
        None if ending.is_none() && position.in_play().is_none() => {
            text(&format!(" {board} "), Ink::Plain)
        }
        None => text(&format!(" {board} "), Ink::Faint),
    })
}

pub fn cells(board: Board, look: Look) -> Vec<TextRow> {
    grid(look, |cell| match board.mark_at(cell) {
        Some(mark) => mark_face(&mark.to_string(), mark, Emphasis::None, look),
        None => text(&format!(" {cell} "), Ink::Faint),
    })
}
