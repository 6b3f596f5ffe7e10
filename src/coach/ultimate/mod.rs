//! The coach for ultimate. The game is not solved, so its figures are estimates. Its sentences are
//! not: each states a fact that the board or a strip shows, and where no fact tells two moves apart,
//! the figures stand alone. Nothing here is random, so a hint never changes a seeded game.

mod chart;
pub mod count;
pub mod hint;
pub mod judge;
pub mod reason;
pub mod review;
#[cfg(test)]
pub mod tests;
pub mod variation;
pub mod verdict;
