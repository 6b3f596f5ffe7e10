//! The coach for ultimate. The game is not solved, so it keeps three things apart: what the search
//! has proved, what can be seen by a count, and what is only estimated. Only the search for puzzles
//! is random, so it always says the same of a position, and never changes a seeded game.

mod chart;
pub mod count;
pub mod exchange;
pub mod hint;
pub mod judge;
pub mod reason;
pub mod review;
#[cfg(test)]
pub mod tests;
pub mod variation;
pub mod verdict;
