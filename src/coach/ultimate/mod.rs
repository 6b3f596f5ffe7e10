//! The coach for ultimate. Its figures are estimates until the end of the game can be worked out.
//! Its sentences never are: each states a fact that the board shows or a search has proved, and where
//! no fact tells two moves apart, the figures stand alone. Nothing here is random, so a hint never
//! changes a seeded game.

mod chart;
pub mod count;
mod deed;
pub mod estimate;
pub mod feedback;
pub mod hint;
pub mod judge;
pub mod judgement;
pub mod reason;
pub mod review;
pub mod standing;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod variation;
pub mod verdict;

use self::judge::Judge;
use crate::console::Console;
use crate::rules::UltimatePosition;

/// Asks the judge about `position`, with a sign of life where the solver may take a moment.
pub fn with_progress<T>(
    console: &mut Console,
    judge: &mut Judge,
    position: UltimatePosition,
    ask: impl FnOnce(&mut Judge) -> T,
) -> T {
    if judge.may_be_slow(position) {
        console.while_thinking(|| ask(judge))
    } else {
        ask(judge)
    }
}
