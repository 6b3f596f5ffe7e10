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

/// Which mark is where: a bitboard for X, and one for O.
///
/// ```text
/// X | O | .       X: 1, 5    0b0_0001_0001
/// . | X | .       O: 2       0b0_0000_0010
/// . | . | .
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board([Cells; 2]);

#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "a copy of a board that has just changed slows the playouts"
)]
impl Board {
    pub const EMPTY: Self = Self([Cells::NONE; 2]);

    pub fn cells(&self, mark: Mark) -> Cells {
        self.0[mark as usize]
    }

    pub fn taken(&self) -> Cells {
        self.cells(Mark::X) | self.cells(Mark::O)
    }

    pub fn free(&self) -> Cells {
        Cells::ALL - self.taken()
    }

    pub fn mark_at(self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O]
            .into_iter()
            .find(|&mark| self.cells(mark).contains(cell))
    }

    /// The free cells where `mark` would finish a line.
    pub fn finishing(&self, mark: Mark) -> Cells {
        self.cells(mark).third_cells() & self.free()
    }

    /// Whether some line is still free of the other side's marks.
    pub fn has_room_for_a_line(&self, mark: Mark) -> bool {
        !(self.cells(mark) | self.free()).lines().is_empty()
    }

    /// The fewest moves in which `mark` could make a line, if any line is left for it.
    pub fn moves_to_a_line(&self, mark: Mark) -> Option<u8> {
        let possible_lines = (self.cells(mark) | self.free()).lines();
        if !self.finishing(mark).is_empty() {
            Some(1)
        } else if !(possible_lines & self.cells(mark)).is_empty() {
            Some(2)
        } else if possible_lines.is_empty() {
            None
        } else {
            Some(3)
        }
    }

    /// This board with `mark` on exactly `cells`.
    pub fn with(mut self, mark: Mark, cells: Cells) -> Self {
        self.0[mark as usize] = cells;
        self
    }

    pub fn add(&mut self, mark: Mark, cell: Cell) {
        self.0[mark as usize] = self.cells(mark) | cell.into();
    }
}
