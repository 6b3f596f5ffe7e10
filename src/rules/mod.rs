//! The rule sets, and what a move does under each.

mod board;
mod cells;
mod position;

pub use board::{Board, Mark};
pub use cells::{Cell, Cells, LINES, Place, ROWS};
pub use position::Position;

/// Always decided by a `match` with no `_`, so that the compiler lists what a new one must answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rules {
    Classic,
    /// A line loses.
    Misere,
    /// Each side keeps its newest three marks.
    Vanishing,
}

impl Rules {
    /// In the order of the menu.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Misere, Self::Vanishing];

    /// A game that has no line after this many moves is a draw.
    pub fn move_limit(self) -> u8 {
        match self {
            Self::Classic | Self::Misere => 9,
            Self::Vanishing => 60,
        }
    }
}
