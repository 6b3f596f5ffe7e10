//! The answers to an ultimate puzzle. Every move is proved, so no estimate ever marks one wrong.

use super::weigh::{Prospect, prove_all};
use crate::engine::Outcome;
use crate::rules::{LargePosition, Square};

/// No puzzle has a move that takes more rounds than this to prove.
pub const MOST_ROUNDS: u32 = 1_500;

pub struct Solution {
    /// Those that keep the best result, from the quickest win.
    pub right: Vec<Prospect>,
    pub wrong: Vec<Prospect>,
}

impl Solution {
    /// For the position of a puzzle.
    pub fn of(position: LargePosition) -> Self {
        Self::within(position, MOST_ROUNDS).expect("a puzzle was proved when it was found")
    }

    /// `None` unless every move can be proved within so many rounds, and some are wrong.
    pub fn within(position: LargePosition, rounds: u32) -> Option<Self> {
        let moves = prove_all(position, rounds)?;
        let best = moves.iter().map(|node| node.proved).max()?;
        if moves.iter().all(|node| node.proved == best) {
            return None;
        }
        let prospects = moves.iter().map(|node| Prospect::of(position, node));
        let (mut right, wrong): (Vec<_>, Vec<_>) =
            prospects.partition(|prospect| prospect.standing.proved == best);
        right.sort_by_key(|prospect| prospect.line.moves.len());
        Some(Self { right, wrong })
    }

    pub fn is_a_win(&self) -> bool {
        self.right[0].standing.proved == Some(Outcome::Win)
    }

    pub fn is_right(&self, square: Square) -> bool {
        self.right
            .iter()
            .any(|prospect| prospect.square() == square)
    }

    /// `square` must be a legal move.
    pub fn prospect(&self, square: Square) -> &Prospect {
        let mut all = self.right.iter().chain(&self.wrong);
        all.find(|prospect| prospect.square() == square)
            .expect("every move is right or wrong")
    }
}
