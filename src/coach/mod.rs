//! What there is to learn from a position or a game, as data. `words` puts it into sentences.

pub mod hint;
pub mod review;
pub mod stats;
#[cfg(test)]
mod tests;
