//! One moment of a game, and one move, under any rules.

use super::{Cell, Cells, Mark, SmallPosition, Square, UltimatePosition};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Small(SmallPosition),
    Ultimate(UltimatePosition),
}

/// A completed move, with the position in which it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Small(SmallPosition, Cell),
    Ultimate(UltimatePosition, Square),
}

impl Position {
    pub fn turn(self) -> Mark {
        match self {
            Self::Small(small) => small.turn(),
            Self::Ultimate(ultimate) => ultimate.turn(),
        }
    }

    /// Whether the side to move has yet to choose a board.
    pub fn is_choosing(self) -> bool {
        matches!(self, Self::Ultimate(ultimate) if ultimate.in_play().is_none())
    }

    /// The numbers that can be typed now: free cells, or open boards if one is to be chosen.
    pub fn choices(self) -> Cells {
        match self {
            Self::Small(small) => small.free(),
            Self::Ultimate(ultimate) => match ultimate.in_play() {
                Some(board) => ultimate.board(board).free(),
                None => ultimate.open(),
            },
        }
    }
}

impl Move {
    pub fn mover(self) -> Mark {
        match self {
            Self::Small(position, _) => position.turn(),
            Self::Ultimate(position, _) => position.turn(),
        }
    }
}

impl From<SmallPosition> for Position {
    fn from(small: SmallPosition) -> Self {
        Self::Small(small)
    }
}

impl From<UltimatePosition> for Position {
    fn from(ultimate: UltimatePosition) -> Self {
        Self::Ultimate(ultimate)
    }
}
