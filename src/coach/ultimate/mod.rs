//! The coach for ultimate. Its figures are estimates until the end of the game can be worked out.
//! Its sentences never are: each states a fact that the board shows or a search has proved, and where
//! no fact tells two moves apart, the figures stand alone. Nothing here is random, so a hint never
//! changes a seeded game.

mod chart;
pub mod count;
mod deed;
mod doubt;
pub mod estimate;
pub mod feedback;
pub mod hint;
pub mod judge;
pub mod judgement;
mod open_move;
pub mod proof;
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
use self::judgement::is_within_the_solvers_reach;
use self::proof::next_to_prove;
use crate::console::Console;
use crate::rules::{Position, UltimatePosition};

const MOST_CELLS_TO_SOLVE_AT_ONCE: u32 = 24;

/// Asks the judge about `position`, with a sign of life where the solver may take a moment.
pub fn with_progress<T>(
    console: &mut Console,
    judge: &mut Judge,
    position: impl Into<Position>,
    ask: impl FnOnce(&mut Judge) -> T,
) -> T {
    let Position::Ultimate(position) = position.into() else {
        return ask(judge);
    };
    let is_slow = may_take_a_moment(judge, position);
    console.while_thinking(is_slow, || ask(judge))
}

/// Either the weighing is slow, or the verdict on some move needs a search of its own.
fn may_take_a_moment(judge: &mut Judge, position: UltimatePosition) -> bool {
    if is_slow_to_weigh(position) && !judge.has_weighed(position) {
        return true;
    }
    // The weighing is quick or done already, so nobody waits for it here.
    let weighed = judge.weigh(position);
    let needs_a_search = |square| next_to_prove(&weighed, square).is_some();
    position.squares().any(needs_a_search)
}

fn is_slow_to_weigh(position: UltimatePosition) -> bool {
    position.cells_left() > MOST_CELLS_TO_SOLVE_AT_ONCE && is_within_the_solvers_reach(position)
}
