//! Evaluates a position without a search: a neural network with one hidden layer, in integers.
//!
//! ```text
//! 495 inputs -> a weighted sum for each unit -> clip to 0..1, square -> weighted sum -> squash
//! ```
//!
//! To clip and then square is the activation function known as `SCReLU` (squared clipped `ReLU`).
//!
//! It is an NNUE (an efficiently updatable neural network), as chess programs use. A move changes
//! only a few inputs, so the sums after it are the sums before it, plus and minus a few rows of
//! weights. The last step has a set of weights, or head, for each board that can be in play.
//!
//! The loops run over arrays of `i16` of a fixed length. The compiler turns each into vector
//! instructions, which do eight units at a time even on the oldest x86-64 processors. A check
//! for overflow would prevent that in a debug build, so they wrap, and a test shows that none does.

use std::sync::LazyLock;
use std::{array, iter};

use super::inputs::{INPUTS, Inputs};
use crate::rules::{Cell, UltimatePosition};

pub const HIDDEN_SIZE: usize = 192;
/// This many sums fit in the vector registers of any 64-bit processor, with some to spare.
const SUMS_IN_REGISTERS: usize = 96;
const _: () = assert!(HIDDEN_SIZE.is_multiple_of(SUMS_IN_REGISTERS));
/// One for each board, and one for a free choice.
const HEADS: usize = 10;
/// A row for each input, then one of biases, then one for each head.
pub const ROWS: usize = INPUTS + 1 + HEADS;
pub const BIASES: usize = INPUTS;

/// What stands for 1.0 in a unit's sum, and in a head. Their product must fit an `i16`.
pub const UNIT_SCALE: i16 = 255;
pub const HEAD_SCALE: i16 = 127;

/// A number for each unit: a row of weights, or the sums. It is aligned for vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; HIDDEN_SIZE]);

pub struct Network {
    rows: Vec<Row>,
}

/// The network that training made. It is unpacked on first use, so other games do not wait for it.
pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

impl Network {
    /// The weights, row after row, each in two bytes with the low one first.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = vec![Row([0; HIDDEN_SIZE]); ROWS];
        let weights = rows.iter_mut().flat_map(|row| &mut row.0);
        for (weight, &pair) in weights.zip(bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(pair);
        }
        Self { rows }
    }

    /// The value of `position` for the side to move, from -1 (lost) to 1 (won).
    pub fn evaluate(&self, position: &UltimatePosition) -> f32 {
        self.output(&self.sums(Inputs::of(position)), position)
    }

    /// Does once the work that evaluating each move in `position` would repeat.
    pub fn before_moves(&self, position: &UltimatePosition) -> Accumulator<'_> {
        let inputs = Inputs::of_small_boards(position, position.turn().other());
        Accumulator {
            network: self,
            inputs,
            sums: self.sums(inputs),
        }
    }

    fn sums(&self, inputs: Inputs) -> Row {
        self.updated(&self.rows[BIASES], &iter::empty(), &inputs.active())
    }

    /// `before`, minus the rows of the inputs in `off`, plus those of the inputs in `on`.
    ///
    /// It finishes one part of the sums before the next, so that they stay in registers.
    fn updated(
        &self,
        before: &Row,
        off: &(impl Iterator<Item = usize> + Clone),
        on: &(impl Iterator<Item = usize> + Clone),
    ) -> Row {
        let mut after = *before;
        let parts = after.0.as_chunks_mut::<SUMS_IN_REGISTERS>().0;
        for (place, part) in parts.iter_mut().enumerate() {
            let row = |input: usize| &self.rows[input].0.as_chunks::<SUMS_IN_REGISTERS>().0[place];
            let mut sums = *part;
            off.clone().map(row).for_each(|weights| {
                for (sum, weight) in sums.iter_mut().zip(weights) {
                    *sum = sum.wrapping_sub(*weight);
                }
            });
            on.clone().map(row).for_each(|weights| {
                for (sum, weight) in sums.iter_mut().zip(weights) {
                    *sum = sum.wrapping_add(*weight);
                }
            });
            *part = sums;
        }
        after
    }

    #[expect(clippy::cast_precision_loss, reason = "the last digits do not matter")]
    fn output(&self, sums: &Row, position: &UltimatePosition) -> f32 {
        let head = &self.rows[head_row(position.in_play())];
        let clipped = sums.0.map(|sum| sum.clamp(0, UNIT_SCALE));
        // (clipped * weight) * clipped: in this order the first product still fits an `i16`.
        let weighted: [i16; HIDDEN_SIZE] =
            array::from_fn(|unit| clipped[unit].wrapping_mul(head.0[unit]));
        let pairs = weighted.iter().zip(&clipped);
        let products = pairs.map(|(&a, &b)| i32::from(a) * i32::from(b));
        let total = products.fold(0, i32::wrapping_add);
        let scale = f32::from(UNIT_SCALE) * f32::from(UNIT_SCALE) * f32::from(HEAD_SCALE);
        squash(total as f32 / scale)
    }
}

/// The sums for the small boards of one position, as the side that moves second will see them.
pub struct Accumulator<'a> {
    network: &'a Network,
    inputs: Inputs,
    sums: Row,
}

impl Accumulator<'_> {
    /// The same as [`Network::evaluate`], for the position `next` after a move on `board`.
    pub fn evaluate(&self, board: Cell, next: &UltimatePosition) -> f32 {
        self.network.output(&self.sums(board, next), next)
    }

    fn sums(&self, board: Cell, next: &UltimatePosition) -> Row {
        let (off, on) = self.inputs.changes(board, next);
        self.network.updated(&self.sums, &off, &on)
    }
}

pub fn head_row(in_play: Option<Cell>) -> usize {
    BIASES + 1 + in_play.map_or(HEADS - 1, Cell::index)
}

/// Maps any number into -1..1. Unlike `tanh`, it is rounded alike on every machine.
pub fn squash(x: f32) -> f32 {
    x / (1.0 + x * x).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{random_ultimate_game, rng};

    #[test]
    fn the_weights_fill_the_network_exactly() {
        assert_eq!(include_bytes!("weights.bin").len(), 2 * ROWS * HIDDEN_SIZE);
    }

    #[test]
    fn sums_that_are_changed_step_by_step_equal_those_made_afresh() {
        let rng = &mut rng(1);
        for _ in 0..30 {
            for (position, _) in random_ultimate_game(rng).turns() {
                let accumulator = TRAINED.before_moves(&position);
                for square in position.squares() {
                    let next = position.after_unchecked(square);
                    assert_eq!(
                        accumulator.sums(square.board, &next),
                        TRAINED.sums(Inputs::of(&next))
                    );
                }
            }
        }
    }

    /// The bounds hold for any inputs at all, and so for every position and every step between two.
    #[test]
    fn no_sum_can_overflow() {
        for unit in 0..HIDDEN_SIZE {
            let weights = || {
                TRAINED.rows[..=BIASES]
                    .iter()
                    .map(|row| i32::from(row.0[unit]))
            };
            assert!(i16::try_from(weights().filter(|&weight| weight > 0).sum::<i32>()).is_ok());
            assert!(i16::try_from(weights().filter(|&weight| weight < 0).sum::<i32>()).is_ok());
        }
        let scale = i64::from(UNIT_SCALE);
        for head in &TRAINED.rows[BIASES + 1..] {
            let sizes = head.0.map(|weight| i64::from(weight).abs());
            assert!(sizes.iter().all(|size| i16::try_from(size * scale).is_ok()));
            assert!(i32::try_from(sizes.iter().sum::<i64>() * scale * scale).is_ok());
        }
    }
}
