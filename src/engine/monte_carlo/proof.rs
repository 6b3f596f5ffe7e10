//! A proved win, kept from move to move because another search might not find it again.

use super::node::Node;
use super::tree::Tree;
use crate::engine::Outcome;
use crate::rules::{Square, UltimatePosition};

#[derive(Clone, Default)]
pub struct Proof {
    /// The move to make in each position that the other side can bring about.
    pub(super) moves: Vec<(UltimatePosition, Square)>,
}

impl Proof {
    /// `win` is a move of `tree` that is proved to win in `position`.
    pub(super) fn of(tree: &Tree, win: &Node, position: UltimatePosition) -> Self {
        let mut proof = Self::default();
        proof.write_down(tree, win, position);
        proof
    }

    pub(super) fn winning_move(&self, position: UltimatePosition) -> Option<Square> {
        self.moves
            .iter()
            .find(|(known, win)| position == *known || position == known.choosing(win.board))
            .map(|&(_, win)| win)
    }

    fn write_down(&mut self, tree: &Tree, win: &Node, position: UltimatePosition) {
        self.moves.push((position, win.square));
        let next = position.after_unchecked(win.square);
        for reply in tree.replies(win) {
            let mut answers = tree.replies(reply).iter();
            // A reply with nothing below it allows a win in one, which no search misses.
            if let Some(answer) = answers.find(|node| node.proved == Some(Outcome::Win)) {
                self.write_down(tree, answer, next.after_unchecked(reply.square));
            }
        }
    }
}
