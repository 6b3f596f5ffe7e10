//! The rule sets, and what a move does under each.
//!
//! A rule is decided by a `match` on the rule set, so that the compiler lists what a new one must
//! answer.

mod board;
mod cells;
mod small;
mod symmetry;
mod ultimate;

pub use self::board::{Board, Mark};
pub use self::cells::{Cell, CellKind, Cells, LINES, ROWS};
pub use self::small::SmallPosition;
pub use self::symmetry::Symmetry;
pub use self::ultimate::{Square, UltimatePosition};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rules {
    Small(SmallRules),
    /// Nine small boards form a large one.
    Ultimate,
}

/// The games on one board. They are small enough to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SmallRules {
    Classic,
    /// A line loses.
    Misere,
    /// Each side keeps its newest three marks.
    Vanishing,
}

impl Rules {
    pub const CLASSIC: Self = Self::Small(SmallRules::Classic);

    /// In the order of the menu.
    pub const ALL: [Self; 4] = [
        Self::CLASSIC,
        Self::Small(SmallRules::Misere),
        Self::Small(SmallRules::Vanishing),
        Self::Ultimate,
    ];
}

impl SmallRules {
    pub fn all() -> impl Iterator<Item = Self> {
        Rules::ALL.into_iter().filter_map(|rules| match rules {
            Rules::Small(rules) => Some(rules),
            Rules::Ultimate => None,
        })
    }

    /// A game that has no line after this many moves is a draw.
    pub fn move_limit(self) -> u8 {
        match self {
            Self::Classic | Self::Misere => 9,
            Self::Vanishing => 60,
        }
    }
}

impl From<SmallRules> for Rules {
    fn from(rules: SmallRules) -> Self {
        Self::Small(rules)
    }
}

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
