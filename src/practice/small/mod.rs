//! The courses on one board.
//!
//! A side's *crossing* is a free cell on two lines that each hold one of its marks and nothing else.
//! To play there makes two threats at once, which the coach calls a fork.
//!
//! | File | Job |
//! | --- | --- |
//! | `positions` | finds the puzzles of each step |
//! | `first_rule` | finds which of the classic rules applies, and the cells that it allows |
//! | `lessons` | words each rule, and gives its example |
//! | `summary` | lists all the rules, at the end of a course |
//! | `reasons`, `faults` | say why an answer is right, and why one is wrong |

pub mod faults;
pub mod first_rule;
pub mod lessons;
pub mod positions;
pub mod reasons;
pub mod summary;
