//! An engine that taught itself ultimate: reinforcement learning by self-play, after TD-Gammon and
//! `AlphaZero`. It plays the rungs of the ladder, and the coach's judge searches with it.
//!
//! Random playouts are a slow and noisy way to tell who stands better, and nobody knows good rules
//! for it. So this engine learns to tell at a glance:
//!
//! - `inputs.rs` turns a position into facts.
//! - `network.rs` turns those into a value.
//! - `search.rs` looks ahead with such values, and so finds better ones.
//! - `workshop/training/` teaches the network those, which makes the search better in turn.
//!
//! `README.md` beside this file says how to train and measure it.

pub mod inputs;
pub mod network;
mod player;
pub mod search;
#[cfg(test)]
mod tests;

pub use self::player::{Player, Strength, game_between};
pub use self::search::Node;
use self::search::SearchSettings;
use crate::rules::UltimatePosition;

/// Grows `tree`, whose replies are the moves of `position`, with the trained network.
pub fn think(tree: &mut Node, position: &UltimatePosition, rounds: u32) {
    let searcher = SearchSettings {
        network: &network::TRAINED,
        exploration: exploration(position),
        // In a large tree one misjudged leaf can swing a minimax value, but hardly a mean.
        minimax_share: 0.0,
    };
    tree.search(position, rounds, searcher);
}

/// The network errs little early in a game, and more as the board fills. So the search starts
/// narrow and deep, and doubts its first impressions more with each move.
#[expect(clippy::cast_precision_loss, reason = "there are only 81 cells")]
fn exploration(position: &UltimatePosition) -> f32 {
    const AT_THE_START: f32 = 0.033;
    const AT_MOST: f32 = 0.22;
    let share_left = position.cells_left() as f32 / 81.0;
    (AT_THE_START / (share_left * share_left)).min(AT_MOST)
}
