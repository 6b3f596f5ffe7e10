//! The courses on one board.

pub mod faults;
pub mod first_rule;
pub mod lessons;
pub mod positions;
pub mod reasons;
