//! Data augmentation: a position that is turned or mirrored is worth the same, so each is eight.

use std::array;

use super::learner::EncodedSample;
use super::self_play::Sample;
use crate::engine::self_taught::inputs::{FIRST_FLAG, GROUP_SIZE, INPUTS, Inputs, LARGE_BOARD};
use crate::engine::self_taught::network::head_row;
use crate::rules::{Cell, Symmetry};

pub struct Augmentation {
    symmetry: Symmetry,
    /// What each input becomes.
    inputs: [usize; INPUTS],
}

impl Augmentation {
    pub fn new(symmetry: Symmetry) -> Self {
        let cells = Cell::ALL.map(|cell| symmetry.cell(cell));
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
        Self { symmetry, inputs }
    }

    pub fn encode(&self, sample: &Sample) -> EncodedSample {
        let mut active = Vec::with_capacity(INPUTS / 4);
        Inputs::of(&sample.position)
            .active()
            .for_each(|input| active.push(self.inputs[input]));
        let in_play = sample.position.in_play();
        EncodedSample {
            active,
            head: head_row(in_play.map(|board| self.symmetry.cell(board))),
            target: sample.value,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{random_ultimate_game, rng};
    use crate::rules::{Mark, UltimatePosition};

    #[test]
    fn an_example_is_that_of_the_same_game_played_turned() {
        let game = random_ultimate_game(&mut rng(1));
        for symmetry in Symmetry::all() {
            let mut turned = UltimatePosition::start(Mark::X);
            for (position, square) in game.turns() {
                let mut example = Augmentation::new(symmetry).encode(&Sample {
                    position,
                    value: 0.0,
                });
                example.active.sort_unstable();
                assert_eq!(
                    example.active,
                    Inputs::of(&turned).active().collect::<Vec<_>>()
                );
                assert_eq!(example.head, head_row(turned.in_play()));
                turned.play_unchecked(symmetry.square(square));
            }
        }
    }
}
