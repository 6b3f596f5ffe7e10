//! The coach for ultimate. The game is not solved, so it keeps three things apart: what the search
//! has proved, what can be seen by a count, and what is only estimated. Only the search for puzzles
//! is random, so it always says the same of a position, and never changes a seeded game.

mod chart;
pub mod count;
mod count_words;
pub mod exchange;
pub mod hint;
pub mod hint_words;
pub mod judge;
pub mod quick_win;
pub mod reason;
mod reason_words;
pub mod review;
pub mod review_words;
pub mod screens;
pub mod strip_figure;
pub mod strip_words;
#[cfg(test)]
pub mod tests;
pub mod variation;
pub mod verdict;
