//! Finds the best moves.

mod key;
pub mod solver;
pub mod traps;
