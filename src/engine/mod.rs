//! Finds the best moves.

pub mod key;
pub mod solver;
pub mod traps;
