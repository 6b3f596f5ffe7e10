//! The nine cells, sets of them, and the eight lines.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

/// A cell, numbered from 1 (top left) to 9 (bottom right).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(NonZeroU8);

impl Cell {
    pub fn new(number: u32) -> Option<Self> {
        let number = NonZeroU8::new(number.try_into().ok()?)?;
        (number.get() <= 9).then_some(Self(number))
    }

    pub fn number(self) -> u32 {
        self.0.get().into()
    }

    /// The cell across the centre.
    pub fn opposite(self) -> Self {
        Self::new(10 - self.number()).unwrap_or(self)
    }

    /// From 0 to 8, for an array with an entry for each cell.
    pub fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The three kinds of cell, from the one on the most lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Centre,
    Corner,
    Side,
}

impl Place {
    pub fn of(cell: Cell) -> Self {
        match cell.number() {
            5 => Self::Centre,
            1 | 3 | 7 | 9 => Self::Corner,
            _ => Self::Side,
        }
    }

    pub fn cells(self) -> Cells {
        Cells::ALL.filter(|cell| Self::of(cell) == self)
    }
}

/// A set of cells, one bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cells(u16);

/// Rows from the top, columns from the left, then the diagonals.
pub const LINES: [Cells; 8] = [
    ROWS[0],
    ROWS[1],
    ROWS[2],
    Cells::of(&[1, 4, 7]),
    Cells::of(&[2, 5, 8]),
    Cells::of(&[3, 6, 9]),
    Cells::of(&[1, 5, 9]),
    Cells::of(&[3, 5, 7]),
];

pub const ROWS: [Cells; 3] = [
    Cells::of(&[1, 2, 3]),
    Cells::of(&[4, 5, 6]),
    Cells::of(&[7, 8, 9]),
];

impl Cells {
    pub const NONE: Self = Self(0);
    pub const CENTRE: Self = Self::of(&[5]);
    pub const CORNERS: Self = Self::of(&[1, 3, 7, 9]);
    pub const ALL: Self = Self::of(&[1, 2, 3, 4, 5, 6, 7, 8, 9]);

    const fn of(numbers: &[u8]) -> Self {
        match numbers {
            [] => Self::NONE,
            [number, rest @ ..] => Self(1 << *number | Self::of(rest).0),
        }
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn contains(self, cell: Cell) -> bool {
        !(self & cell.into()).is_empty()
    }

    /// This set, or `fallback` if it is empty.
    pub fn or(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }

    /// The cell in a set of exactly one.
    pub fn only(self) -> Option<Cell> {
        self.first().filter(|&cell| self == cell.into())
    }

    /// The lowest cell.
    pub fn first(self) -> Option<Cell> {
        Cell::new(self.0.trailing_zeros())
    }

    pub fn filter(self, mut keep: impl FnMut(Cell) -> bool) -> Self {
        self.iter().filter(|&cell| keep(cell)).collect()
    }

    pub fn iter(self) -> Rising {
        Rising(self)
    }
}

/// Takes the cells out of a set, from the lowest.
#[derive(Clone)]
pub struct Rising(Cells);

impl Iterator for Rising {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let lowest = self.0.first()?;
        self.0 = self.0 - lowest.into();
        Some(lowest)
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Rising;

    fn into_iter(self) -> Rising {
        self.iter()
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.number())
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells
            .into_iter()
            .map(Self::from)
            .fold(Self::NONE, Self::bitor)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Reads as `1, 5, 9`.
impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let numbers: Vec<_> = self.iter().map(|cell| cell.to_string()).collect();
        f.write_str(&numbers.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_to_nine_are_cells() {
        let cells: Vec<_> = (0..1000).filter(|&n| Cell::new(n).is_some()).collect();
        assert_eq!(cells, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    }

    #[test]
    fn lines_come_in_the_order_that_level_two_reads_them() {
        let lines = LINES.map(|line| line.to_string().replace(", ", ""));
        assert_eq!(
            lines,
            ["123", "456", "789", "147", "258", "369", "159", "357"]
        );
    }
}
