//! One moment of a game, under any rules.

use super::{Cell, Cells, LargePosition, Mark, Rules, SmallPosition, Square};

/// A game goes on in steps, and every step is a [`Cell`]: to choose a board is one too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Small(SmallPosition),
    Large(LargePosition),
}

/// What a player says in one go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Step(Cell),
    /// Two steps where the board is the player's choice, else one.
    Square(Square),
}

impl Position {
    pub fn start(rules: Rules, first: Mark) -> Self {
        match rules {
            Rules::Small(rules) => Self::Small(SmallPosition::start(rules, first)),
            Rules::Ultimate => Self::Large(LargePosition::start(first)),
        }
    }

    pub fn turn(self) -> Mark {
        match self {
            Self::Small(small) => small.turn(),
            Self::Large(large) => large.turn(),
        }
    }

    /// Whether the next step chooses a board.
    pub fn is_choosing(self) -> bool {
        matches!(self, Self::Large(large) if large.in_play().is_none())
    }

    /// What the next step can be.
    pub fn free(self) -> Cells {
        match self {
            Self::Small(small) => small.free(),
            Self::Large(large) => large
                .in_play()
                .map_or(large.open(), |board| large.board(board).free()),
        }
    }

    /// The step `cell` as it is told: with its board, where there are nine.
    pub fn move_at(self, cell: Cell) -> Move {
        match self {
            Self::Large(large) => large.in_play().map_or(Move::Step(cell), |board| {
                Move::Square(Square { board, cell })
            }),
            Self::Small(_) => Move::Step(cell),
        }
    }

    /// The game must go on, and `step` be free.
    pub fn after_unchecked(self, step: Cell) -> Self {
        match self {
            Self::Small(small) => Self::Small(small.after_unchecked(step)),
            Self::Large(large) => Self::Large(match large.in_play() {
                None => large.choosing(step),
                Some(board) => large.after_unchecked(Square { board, cell: step }),
            }),
        }
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self::Step(cell)
    }
}

impl From<SmallPosition> for Position {
    fn from(small: SmallPosition) -> Self {
        Self::Small(small)
    }
}

impl From<LargePosition> for Position {
    fn from(large: LargePosition) -> Self {
        Self::Large(large)
    }
}
