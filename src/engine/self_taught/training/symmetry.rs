//! A position that is turned or mirrored is worth the same, so each lesson is really eight.

use std::array;

use super::learner::Example;
use super::self_play::Lesson;
use crate::engine::self_taught::inputs::{FIRST_FLAG, GROUP_SIZE, INPUTS, Inputs, LARGE_BOARD};
use crate::engine::self_taught::network::head_row;
use crate::rules::{Cell, Cells};

pub struct Symmetry {
    /// What each cell becomes, and each board.
    cells: [Cell; 9],
    /// What each input becomes.
    inputs: [usize; INPUTS],
}

impl Symmetry {
    /// Each way to flip the rows or not, flip the columns or not, and swap the two or not.
    pub fn all() -> [Self; 8] {
        array::from_fn(|way| Self::new(way & 1 != 0, way & 2 != 0, way & 4 != 0))
    }

    fn new(flip_rows: bool, flip_columns: bool, transpose: bool) -> Self {
        let in_order: Vec<_> = Cells::ALL.iter().collect();
        let cells: [Cell; 9] = array::from_fn(|cell| {
            let row = if flip_rows { 2 - cell / 3 } else { cell / 3 };
            let column = if flip_columns { 2 - cell % 3 } else { cell % 3 };
            in_order[if transpose {
                3 * column + row
            } else {
                3 * row + column
            }]
        });
        let inputs = array::from_fn(|input| {
            let group = match input / GROUP_SIZE {
                other @ LARGE_BOARD.. => other,
                board => cells[board].index(),
            };
            let bit = match input % GROUP_SIZE {
                flag @ FIRST_FLAG.. => flag,
                bit => bit / 9 * 9 + cells[bit % 9].index(),
            };
            group * GROUP_SIZE + bit
        });
        Self { cells, inputs }
    }

    pub fn example(&self, lesson: &Lesson) -> Example {
        let mut active = Vec::with_capacity(INPUTS / 4);
        Inputs::of(&lesson.position)
            .active()
            .for_each(|input| active.push(self.inputs[input]));
        let in_play = lesson.position.in_play();
        Example {
            active,
            head: head_row(in_play.map(|board| self.cells[board.index()])),
            target: lesson.value,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{random_large_game, rng};
    use crate::rules::{LargePosition, Mark, Square};

    #[test]
    fn an_example_is_that_of_the_same_game_played_turned() {
        let game = random_large_game(&mut rng(1));
        for symmetry in Symmetry::all() {
            let mut turned = LargePosition::start(Mark::X);
            for (position, Square { board, cell }) in game.turns() {
                let mut example = symmetry.example(&Lesson {
                    position,
                    value: 0.0,
                });
                example.active.sort_unstable();
                assert_eq!(
                    example.active,
                    Inputs::of(&turned).active().collect::<Vec<_>>()
                );
                assert_eq!(example.head, head_row(turned.in_play()));
                turned.play_unchecked(Square {
                    board: symmetry.cells[board.index()],
                    cell: symmetry.cells[cell.index()],
                });
            }
        }
    }
}
