//! The coach for ultimate. The game is not solved, so it keeps apart what can be seen on the
//! board, what the search has proved, and what it only estimates. It uses no randomness, so it
//! always says the same, and never changes a seeded game.

pub mod contrast;
pub mod events;
pub mod hint;
pub mod line;
pub mod puzzles;
pub mod review;
pub mod solution;
#[cfg(test)]
mod tests;
pub mod weigh;
