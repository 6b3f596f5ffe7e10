//! The ways to find a best move. Read in this order, they are a short course in how programs play
//! games:
//!
//! 1. `../jugada_compu.rs` follows rules of thumb, and looks no further than the next move.
//! 2. [`solver`] looks at every position, which is possible on one board.
//! 3. [`monte_carlo`] samples the games that can follow, as ultimate has too many to look at.
//! 4. [`self_taught`] learns to judge a position by playing itself, and searches with that.
//! 5. [`alpha_beta`] works out the end of an ultimate game exactly, by skipping what cannot matter.

pub mod alpha_beta;
#[cfg(test)]
pub mod model;
pub mod monte_carlo;
pub mod self_taught;
pub mod solver;

use crate::rules::{Mark, UltimatePosition};
use crate::valida_ganador::{Ending, valida_ganador};

/// How a game ends for one side. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    /// For `side`, in a game that is over.
    pub fn of(winner: Option<Mark>, side: Mark) -> Self {
        match winner {
            None => Self::Draw,
            Some(winner) if winner == side => Self::Win,
            Some(_) => Self::Loss,
        }
    }

    /// For the side whose move has led to `next`, if the game is over or lost in one.
    fn without_a_search(next: &UltimatePosition) -> Option<Self> {
        match valida_ganador(*next) {
            Some(Ending::Won { .. }) => Some(Self::Win),
            Some(Ending::Drawn) => Some(Self::Draw),
            None => next.can_win_now().then_some(Self::Loss),
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    /// As in chess: 1 for a win, and a half for a draw.
    pub fn points(self) -> f32 {
        f32::from(self.per_cent()) / 100.0
    }

    pub fn per_cent(self) -> u8 {
        match self {
            Self::Loss => 0,
            Self::Draw => 50,
            Self::Win => 100,
        }
    }
}
