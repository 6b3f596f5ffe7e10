//! What anyone can see a move do, with no search.

use crate::rules::{Cell, Cells, LINES, Mark, Square, UltimatePosition};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed {
    pub kind: Kind,
    pub board: Cell,
    pub by: Mark,
}

/// The kinds are in order, from the least to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    TwoInALine,
    /// The move leaves the other side no cell that would take the board, where it had one.
    Block,
    Take,
    /// One more move would now win the game. The deed's board is where, and need not be the move's.
    ThreatenTheGame,
}

/// What a move does, with the greatest deed last. Taking a board hides the lesser deeds there.
pub fn deeds(before: UltimatePosition, square: Square) -> Vec<Deed> {
    let by = before.turn();
    let after = before.after_unchecked(square);
    let (old, new) = (before.board(square.board), after.board(square.board));
    let is_a_two = |line: Cells| {
        line.contains(square.cell)
            && (line & new.cells(by)).len() == 2
            && !(line & new.free()).is_empty()
    };
    let mut deeds = Vec::new();
    let mut add = |kind, board| deeds.push(Deed { kind, board, by });
    if before.takes_a_board(square) {
        add(Kind::Take, square.board);
    } else {
        if LINES.into_iter().any(is_a_two) {
            add(Kind::TwoInALine, square.board);
        }
        if !old.finishing(by.other()).is_empty() && new.finishing(by.other()).is_empty() {
            add(Kind::Block, square.board);
        }
    }
    if let Some(board) = (after.game_threats(by) - before.game_threats(by)).first() {
        add(Kind::ThreatenTheGame, board);
    }
    deeds
}

pub fn greatest_deed(before: UltimatePosition, square: Square) -> Option<Deed> {
    deeds(before, square).pop()
}

/// The greatest two deeds, with the greater last.
pub fn worth_telling(before: UltimatePosition, square: Square) -> Vec<Deed> {
    let mut deeds = deeds(before, square);
    // Two in a line is no news on a board where the side has that already.
    let board = before.board(square.board);
    if !board.finishing(before.turn()).is_empty() {
        deeds.retain(|deed| deed.kind != Kind::TwoInALine);
    }
    deeds.split_off(deeds.len().saturating_sub(2))
}

impl Deed {
    /// Whether it does as much as `other`. To take a board outdoes a two or a block there.
    pub fn covers(self, other: Self) -> bool {
        let outdoes = self.kind == Kind::Take && other.kind < Kind::Take;
        self.board == other.board && (self.kind == other.kind || outdoes)
    }

    /// As in `takes board 6`.
    pub fn does(self) -> String {
        let verb = match self.kind {
            Kind::TwoInALine => "makes",
            Kind::Block => "blocks",
            Kind::Take => "takes",
            Kind::ThreatenTheGame => "threatens",
        };
        format!("{verb} {}", self.object())
    }

    /// As in `take board 6`.
    pub fn to_do(self) -> String {
        let verb = match self.kind {
            Kind::TwoInALine => "make",
            Kind::Block => "block",
            Kind::Take => "take",
            Kind::ThreatenTheGame => "threaten",
        };
        format!("{verb} {}", self.object())
    }

    /// The words that follow the verb.
    fn object(self) -> String {
        let (board, other) = (self.board, self.by.other());
        match self.kind {
            Kind::TwoInALine => format!("two in a line on board {board}"),
            Kind::Block => format!("{other}'s two in a line on board {board}"),
            Kind::Take => format!("board {board}"),
            Kind::ThreatenTheGame => format!("the game on board {board}"),
        }
    }
}
