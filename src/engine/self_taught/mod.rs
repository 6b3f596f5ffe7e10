//! An engine that taught itself ultimate: reinforcement learning by self-play, after TD-Gammon and
//! `AlphaZero`. It plays the rungs of the ladder.
//!
//! Random playouts are a slow and noisy way to tell who stands better, and nobody knows good rules
//! for it. So this engine learns to tell at a glance:
//!
//! - `inputs.rs` turns a position into facts.
//! - `network.rs` turns those into a value.
//! - `search.rs` looks ahead with such values, and so finds better ones.
//! - `training/` teaches the network those, which makes the search better in turn.
//!
//! `README.md` beside this file says how to train and measure it.

mod inputs;
mod network;
mod player;
mod search;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "workshop"))]
pub mod training;

pub use self::player::{Player, Strength, game_between};
pub use self::search::Node;
use self::search::Searcher;
use crate::rules::LargePosition;

/// A game calls for less exploration than training does.
const EXPLORATION: f32 = 0.15;

/// Grows `tree`, whose replies are the moves of `position`, with the trained network.
pub fn think(tree: &mut Node, position: &LargePosition, rounds: u32) {
    let searcher = Searcher {
        network: &network::TRAINED,
        exploration: EXPLORATION,
    };
    tree.search(position, rounds, searcher);
}
