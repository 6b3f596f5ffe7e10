//! What anyone can see a move do.

use crate::rules::{Cell, Cells, LINES, Mark, Square, UltimatePosition};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed {
    pub kind: Kind,
    pub board: Cell,
    pub by: Mark,
}

/// From the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    TwoInALine,
    /// It leaves the other side no cell that would take the board, where it had one.
    Block,
    Take,
    /// One more move on the board, which may be another, would now win the game.
    ThreatenTheGame,
}

/// From the least to the most. A move that takes a board is said to do no less.
pub fn deeds(before: UltimatePosition, square: Square) -> Vec<Deed> {
    let by = before.turn();
    let after = before.after_unchecked(square);
    let (old, new) = (before.board(square.board), after.board(square.board));
    let takes = before.takes_a_board(square);
    let is_a_two = |line: Cells| {
        line.contains(square.cell)
            && (line & new.cells(by)).len() == 2
            && !(line & new.free()).is_empty()
    };
    let blocks = !old.finishing(by.other()).is_empty() && new.finishing(by.other()).is_empty();
    let threatened = (after.game_threats(by) - before.game_threats(by)).first();
    let here = |is_done: bool| is_done.then_some(square.board);
    let all = [
        (
            Kind::TwoInALine,
            here(!takes && LINES.into_iter().any(is_a_two)),
        ),
        (Kind::Block, here(!takes && blocks)),
        (Kind::Take, here(takes)),
        (Kind::ThreatenTheGame, threatened),
    ];
    all.into_iter()
        .filter_map(|(kind, board)| {
            Some(Deed {
                kind,
                board: board?,
                by,
            })
        })
        .collect()
}

pub fn greatest_deed(before: UltimatePosition, square: Square) -> Option<Deed> {
    deeds(before, square).pop()
}

impl Deed {
    /// It follows "it": `takes board 6`.
    pub fn does(self) -> String {
        self.to_do().replacen(' ', "s ", 1)
    }

    /// It follows "to" or "can": `take board 6`.
    pub fn to_do(self) -> String {
        let board = self.board;
        match self.kind {
            Kind::TwoInALine => format!("make two in a line on board {board}"),
            Kind::Block => format!("block {}'s two in a line on board {board}", self.by.other()),
            Kind::Take => format!("take board {board}"),
            Kind::ThreatenTheGame => format!("threaten the game on board {board}"),
        }
    }
}
