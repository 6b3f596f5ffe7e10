//! The coach for ultimate. Its figures are estimates until the end of the game can be worked out.
//! Its sentences never are: each states a fact that the board shows or a search has proved, and where
//! no fact tells two moves apart, the figures stand alone. Nothing here is random, so a hint never
//! changes a seeded game.
//!
//! - A move's *standing* is its proved outcome, or else its estimated chance.
//! - To *weigh* a position is to give each of its moves a standing. That makes a *judgement*.
//! - To *examine* a move is to search further, as far as a verdict on that one move needs.
//! - A move is *open* if it is shown neither to be good nor to be a mistake.
//! - A *deed* is what anyone can see a move do, such as taking a board.
//! - A *quick win* is one that is forced within three of the winner's moves.
//! - *The count* is a score of points that a person can work out at the board.
//!
//! | File | Job |
//! | --- | --- |
//! | `hint`, `review`, `feedback` | the three screens that a player meets |
//! | `chart`, `doubt` | parts of a review: the chances, and the move that is named without blame |
//! | `judged`, `hindsight` | what a review knows of each move, with what the later ones have proved |
//! | `judge` | weighs and examines, and remembers the results |
//! | `estimate`, `proof` | the two searches that the judge uses |
//! | `standing`, `judgement` | what those searches find |
//! | `verdict`, `open_move` | read from a judgement what one move was |
//! | `reason` | chooses and words the fact that speaks for a move or against it |
//! | `deed`, `count`, `variation` | find such facts, and the moves of a quick win |

mod chart;
pub mod count;
mod deed;
pub mod doubt;
pub mod estimate;
pub mod feedback;
mod hindsight;
pub mod hint;
pub mod judge;
mod judged;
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
