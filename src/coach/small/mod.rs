//! The coach on one board. The game is solved, so all that it says is exact.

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
