//! The two courses on ultimate: the endgame, and the strategy of the middle game.
//!
//! The strategy course teaches *the count*, a score of points that a person can work out at the
//! board (see `coach/ultimate/count.rs`). Its puzzles are about *trades*: moves that take a board,
//! but let the other side take one or pick one.
//!
//! | File | Job |
//! | --- | --- |
//! | `endgame` | the lessons and puzzles of the endgame course |
//! | `remedy` | suggests a step of that course after a review |
//! | `strategy` | the lessons of the strategy course |
//! | `trades` | finds its puzzles |
//! | `recount` | shows the count for a puzzle and for its answers |

pub mod endgame;
pub mod recount;
pub mod remedy;
pub mod strategy;
pub mod trades;
