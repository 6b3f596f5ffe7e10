//! The words of an ultimate game: where to play, and what a move has closed. Its coach's are below.

pub mod hint;
pub mod lessons;
pub mod line;
mod reasons;
pub mod review;

use super::any_of;
use crate::coach::ultimate::events::gives_a_free_choice;
use crate::rules::{Cell, Cells, LargePosition, Square};

/// These stand above and below the map of the large board, in 11 columns.
pub const ABOVE_THE_MAP: &str = "The boards:";
pub const BELOW_THE_MAP: [&str; 2] = ["win three", "in a line"];

/// Where the side to move must play, and where that would send the other.
pub fn turn(position: LargePosition) -> String {
    let Some(board) = position.in_play() else {
        return match position.open().only() {
            Some(last) => format!("Only board {last} is open."),
            None if position.open() == Cells::ALL => "Pick any board, 1-9.".to_owned(),
            None => format!("Pick board {}.", any_of(position.open())),
        };
    };
    let free = position.board(board).free();
    let freeing = free.filter(|cell| gives_a_free_choice(position, Square { board, cell }));
    if freeing.is_empty() {
        return format!("You play on board {board}.");
    }
    let other = position.turn().other();
    format!(
        "You play on board {board}. After {}, {other} picks any board.",
        any_of(freeing)
    )
}

/// The rule that is new in ultimate, if this turn can show it.
pub fn sending(position: LargePosition) -> Option<String> {
    let free = position.board(position.in_play()?).free();
    let can_send = !(free & position.open()).is_empty() && position.open().len() > 1;
    can_send.then(|| {
        format!(
            "Your cell's number is {}'s next board.",
            position.turn().other()
        )
    })
}

/// What playing `square` in `position` closes, if anything.
pub fn closed(position: LargePosition, square: Square) -> Option<String> {
    let next = position.after_unchecked(square);
    let board = square.board;
    match next.won().mark_at(board) {
        Some(mark) => Some(format!("{mark} takes board {board}.")),
        None if next.open().contains(board) => None,
        None => Some(format!("Board {board} is full, and counts for nobody.")),
    }
}

/// A board's place on the large board: its number while it is open.
pub fn board_name(position: LargePosition, board: Cell) -> String {
    match position.won().mark_at(board) {
        Some(mark) => mark.to_string(),
        None if position.open().contains(board) => board.to_string(),
        None => "full".to_owned(),
    }
}

/// What became of a board, if it is closed.
pub fn fate(position: LargePosition, board: Cell) -> Option<String> {
    match position.won().mark_at(board) {
        Some(mark) => Some(format!("{mark} has taken it.")),
        None if position.open().contains(board) => None,
        None => Some("It is full, and counts for nobody.".to_owned()),
    }
}

pub fn title(board: Cell) -> String {
    format!("Board {board}:")
}
