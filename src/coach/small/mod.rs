//! The coach on one board. The game is solved, so all that it says is exact.
//!
//! - A *sound* move keeps the result of best play, and any other move is a *mistake*.
//! - A *threat* is a free cell where a side would win with its next move.
//! - A *fork* is a move that makes two threats at once.
//! - A *safe* cell does not lose at once. Only in misère, where lines lose, is any cell unsafe.
//!
//! | File | Job |
//! | --- | --- |
//! | `hint`, `review`, `loss` | the three screens that a player meets |
//! | `reason` | lists the reasons that can be given for a move |
//! | `explain` | finds the reason for one move |
//! | `plan` | works out how a forced win goes on |
//! | `skill` | finds forks, and names the skill that a position asks for |
//! | `wording`, `strip` | put an explanation into words, and into pictures |

pub mod explain;
pub mod hint;
pub mod loss;
pub mod plan;
pub mod reason;
pub mod review;
pub mod skill;
pub mod strip;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod wording;
