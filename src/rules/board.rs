//! The two marks, and which is where.

use std::fmt;

use super::{Cell, Cells};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// Which mark is where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    x: Cells,
    o: Cells,
}

impl Board {
    pub const EMPTY: Self = Self {
        x: Cells::NONE,
        o: Cells::NONE,
    };

    pub fn cells(self, mark: Mark) -> Cells {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    pub fn free(self) -> Cells {
        Cells::ALL - self.x - self.o
    }

    pub fn mark_at(self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O]
            .into_iter()
            .find(|&mark| self.cells(mark).contains(cell))
    }

    /// This board with `mark` on exactly `cells`.
    pub fn with(self, mark: Mark, cells: Cells) -> Self {
        match mark {
            Mark::X => Self { x: cells, ..self },
            Mark::O => Self { o: cells, ..self },
        }
    }
}
