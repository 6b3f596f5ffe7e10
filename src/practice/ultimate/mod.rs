//! The two courses on ultimate: the endgame, and the strategy of the middle game.

pub mod endgame;
pub mod recount;
pub mod remedy;
pub mod strategy;
pub mod trades;
