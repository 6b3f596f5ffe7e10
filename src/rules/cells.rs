//! The nine cells, sets of them, and the eight lines.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A cell, numbered from 1 (top left) to 9 (bottom right).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cell {
    TopLeft,
    Top,
    TopRight,
    Left,
    Centre,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Cell {
    pub const ALL: [Self; 9] = [
        Self::TopLeft,
        Self::Top,
        Self::TopRight,
        Self::Left,
        Self::Centre,
        Self::Right,
        Self::BottomLeft,
        Self::Bottom,
        Self::BottomRight,
    ];

    pub fn new(number: u32) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)? as usize).copied()
    }

    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    /// From 0 to 8, for an array with an entry for each cell.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The cell across the centre.
    pub fn opposite(self) -> Self {
        Self::ALL[8 - self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// The three kinds of cell, from the one on the most lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellKind {
    Centre,
    Corner,
    Side,
}

impl CellKind {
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

/// A set of cells as a bitboard: one bit for each cell, so that a whole set is joined with `|`,
/// intersected with `&` or compared in one instruction.
///
/// ```text
/// 1 | 2 | 3      cell  9 8 7 6 5 4 3 2 1
/// 4 | 5 | 6
/// 7 | 8 | 9      bits  1 0 0 0 1 0 0 0 1    is the diagonal 1-5-9
/// ```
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
    pub const SETS: usize = 1 << 9;

    pub const NONE: Self = Self(0);
    pub const CENTRE: Self = Self::of(&[5]);
    pub const CORNERS: Self = Self::of(&[1, 3, 7, 9]);
    pub const ALL: Self = Self::of(&[1, 2, 3, 4, 5, 6, 7, 8, 9]);

    const fn of(numbers: &[u8]) -> Self {
        match numbers {
            [] => Self::NONE,
            [number, rest @ ..] => Self(1 << (*number - 1) | Self::of(rest).0),
        }
    }

    /// Below [`Self::SETS`], for an array with an entry for each set.
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::SETS
    }

    /// Every set, in the order of [`Self::index`].
    pub fn every_set() -> impl Iterator<Item = Self> {
        (0..=Self::ALL.0).map(Self)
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
        Cell::new(self.0.trailing_zeros() + 1)
    }

    /// The cells that are in a line with two others of this set. For the set `#`, they are `*`:
    ///
    /// ```text
    /// # # *
    /// . # .
    /// . * *
    /// ```
    pub fn third_cells(self) -> Self {
        THIRD_CELLS[self.index()]
    }

    /// The cells of every line that lies within this set.
    pub fn lines(self) -> Self {
        self.third_cells() & self
    }

    pub fn filter(self, mut keep: impl FnMut(Cell) -> bool) -> Self {
        self.iter().filter(|&cell| keep(cell)).collect()
    }

    pub fn iter(self) -> Iter {
        Iter { remaining: self }
    }
}

/// A lookup table, as a search asks this millions of times a second. The compiler works it out,
/// and there it cannot run `for` loops.
static THIRD_CELLS: [Cells; Cells::SETS] = {
    let mut table = [Cells::NONE; Cells::SETS];
    let mut set = 0;
    while set <= Cells::ALL.0 {
        let mut line = 0;
        while line < LINES.len() {
            let missing = LINES[line].0 & !set;
            table[set as usize].0 |= match missing.count_ones() {
                0 => LINES[line].0,
                1 => missing,
                _ => 0,
            };
            line += 1;
        }
        set += 1;
    }
    table
};

/// Takes the cells out of a set, from the lowest.
#[derive(Clone)]
pub struct Iter {
    remaining: Cells,
}

impl Iterator for Iter {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let lowest = self.remaining.first()?;
        self.remaining = self.remaining - lowest.into();
        Some(lowest)
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Iter;

    fn into_iter(self) -> Iter {
        self.iter()
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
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
    fn three_cells_are_a_line_just_where_a_magic_square_sums_them_to_fifteen() {
        let magic = [2, 7, 6, 9, 5, 1, 4, 3, 8];
        for set in Cells::every_set().filter(|set| set.len() == 3) {
            let sum: u32 = set.iter().map(|cell| magic[cell.index()]).sum();
            assert_eq!(set.lines() == set, sum == 15, "{set}");
        }
    }
}
