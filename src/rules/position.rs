//! One moment of a game, and one move, under any rules.

use super::{Cell, Cells, LargePosition, Mark, SmallPosition, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Small(SmallPosition),
    Large(LargePosition),
}

/// A completed move, with the position in which it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Small(SmallPosition, Cell),
    Large(LargePosition, Square),
}

impl Position {
    pub fn turn(self) -> Mark {
        match self {
            Self::Small(small) => small.turn(),
            Self::Large(large) => large.turn(),
        }
    }

    /// Whether the side to move has yet to choose a board.
    pub fn is_choosing(self) -> bool {
        matches!(self, Self::Large(large) if large.in_play().is_none())
    }

    /// The numbers that can be typed now: free cells, or open boards if one is to be chosen.
    pub fn choices(self) -> Cells {
        match self {
            Self::Small(small) => small.free(),
            Self::Large(large) => match large.in_play() {
                Some(board) => large.board(board).free(),
                None => large.open(),
            },
        }
    }
}

impl Move {
    pub fn mover(self) -> Mark {
        match self {
            Self::Small(position, _) => position.turn(),
            Self::Large(position, _) => position.turn(),
        }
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
