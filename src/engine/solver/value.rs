//! The minimax value of a position: who wins under best play, and how soon.

use crate::engine::Outcome;
use crate::rules::Mark;
use crate::valida_ganador::Ending;

/// What best play brings the side to move. Greater is better: a sooner win, a later loss.
///
/// ```text
///  -100     -98            0           97      99     100
///  lost   loses in 2      draw     wins in 3  in 1    won
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(i8);

impl Value {
    const WON: Self = Self(100);
    pub(super) const LOST: Self = Self(-100);
    pub(super) const DRAW: Self = Self(0);

    pub fn outcome(self) -> Outcome {
        match self.0 {
            ..0 => Outcome::Loss,
            0 => Outcome::Draw,
            1.. => Outcome::Win,
        }
    }

    /// How many moves, of both sides, it takes until one has won.
    pub fn distance(self) -> Option<u8> {
        (self != Self::DRAW).then(|| Self::WON.0.abs_diff(self.0.abs()))
    }

    pub(super) fn of_ending(ending: Ending, turn: Mark) -> Self {
        match Outcome::of(ending.winner(), turn) {
            Outcome::Win => Self::WON,
            Outcome::Draw => Self::DRAW,
            Outcome::Loss => Self::LOST,
        }
    }

    /// The same future as the other side saw it, one move earlier.
    pub(super) fn one_move_earlier(self) -> Self {
        Self(self.0.signum() - self.0)
    }
}
