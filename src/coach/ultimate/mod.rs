//! The coach for ultimate. Its figures are estimates until the end of the game can be worked out.
//! Its sentences never are: each states a fact that the board shows or a search has proved, and where
//! no fact tells two moves apart, the figures stand alone. Nothing here is random, so a hint never
//! changes a seeded game.

mod chart;
pub mod count;
mod deed;
pub mod estimate;
pub mod hint;
pub mod judge;
pub mod judgement;
pub mod reason;
pub mod review;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod variation;
pub mod verdict;

use self::judge::Judge;
use self::judgement::Judgement;
use crate::console::Console;
use crate::rules::UltimatePosition;

/// [`Judge::weigh`], with a sign of life where the solver may take a moment.
pub fn weigh_with_progress(
    console: &mut Console,
    judge: &mut Judge,
    position: UltimatePosition,
) -> Judgement {
    if judge.may_be_slow(position) {
        console.while_thinking(|| judge.weigh(position))
    } else {
        judge.weigh(position)
    }
}
