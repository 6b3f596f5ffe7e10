//! The plain truth, for the searches to be tested against.

use super::Outcome;
use crate::rules::LargePosition;
use crate::valida_ganador::{Ending, valida_ganador};

/// For the side to move, by trying every move, until one wins.
pub fn solve(position: LargePosition) -> Outcome {
    match valida_ganador(position) {
        Some(Ending::Won { .. }) => Outcome::Loss,
        Some(Ending::Drawn) => Outcome::Draw,
        None => {
            let mut best = Outcome::Loss;
            for square in position.squares() {
                if best != Outcome::Win {
                    best = best.max(solve(position.after_unchecked(square)).opposite());
                }
            }
            best
        }
    }
}
