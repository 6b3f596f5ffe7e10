//! The eight ways to turn or mirror a board. None of them changes who stands better.

use std::array;

use super::{Cell, Cells, Mark, Square, UltimatePosition};

/// What each cell becomes, and in ultimate each board too.
#[derive(Clone, Copy)]
pub struct Symmetry([Cell; 9]);

impl Symmetry {
    /// Each way to flip the rows or not, flip the columns or not, and swap the two or not.
    pub fn all() -> [Self; 8] {
        array::from_fn(|way| Self::new(way & 1 != 0, way & 2 != 0, way & 4 != 0))
    }

    fn new(flip_rows: bool, flip_columns: bool, transpose: bool) -> Self {
        Self(array::from_fn(|cell| {
            let row = if flip_rows { 2 - cell / 3 } else { cell / 3 };
            let column = if flip_columns { 2 - cell % 3 } else { cell % 3 };
            if transpose {
                Cell::ALL[3 * column + row]
            } else {
                Cell::ALL[3 * row + column]
            }
        }))
    }

    pub fn cell(self, cell: Cell) -> Cell {
        self.0[cell.index()]
    }

    pub fn square(self, square: Square) -> Square {
        Square {
            board: self.cell(square.board),
            cell: self.cell(square.cell),
        }
    }

    /// Whether the position looks the same afterwards.
    pub fn preserves(self, position: &UltimatePosition) -> bool {
        let image = |cells: Cells| cells.iter().map(|cell| self.cell(cell)).collect::<Cells>();
        let matches = |board, mark| {
            image(position.board(board).cells(mark)) == position.board(self.cell(board)).cells(mark)
        };
        image(position.playable()) == position.playable()
            && Cell::ALL
                .into_iter()
                .all(|board| matches(board, Mark::X) && matches(board, Mark::O))
    }
}
