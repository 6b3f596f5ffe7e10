//! What there is to learn from a position or a game, as data. `words` puts it into sentences.

pub mod passage;
pub mod screens;
pub mod small;
pub mod ultimate;
