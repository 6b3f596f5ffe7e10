//! What there is to learn from a position or a game, as data. `words` puts it into sentences.

pub mod achievements;
pub mod course;
pub mod explain;
pub mod forks;
pub mod hint;
pub mod ladder;
pub mod lessons;
pub mod loss;
pub mod plan;
pub mod puzzles;
pub mod reason;
pub mod review;
pub mod skill;
pub mod stats;
pub mod step;
pub mod strip;
pub mod subject;
pub mod supply;
#[cfg(test)]
mod tests;
pub mod ultimate;
