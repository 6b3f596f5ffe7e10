//! Looks ahead with the network: UCT, with the network's values in place of playouts.
//!
//! Each round walks down the tree to a leaf, has the network evaluate every reply there, and passes
//! the best of them back up. A move keeps both its minimax value and the mean of that over its
//! visits. In play the walk follows the means, and a blend of the two picks the move. Results that
//! become certain are passed up as proofs.
//!
//! Values run from -1 to 1, for the side that has just moved, so each step up turns the sign
//! (negamax).

use super::network::{Network, squash};
use crate::engine::Outcome;
use crate::rules::{Cell, Square, UltimatePosition};

/// How much of a move's value is its minimax value. The rest is its mean.
pub const MINIMAX_SHARE: f32 = 0.6;
/// How much a move that was hardly tried is distrusted, when it comes to playing one.
const CAUTION: f32 = 0.2;

#[derive(Clone, Copy)]
pub struct SearchSettings<'a> {
    pub network: &'a Network,
    /// How strongly it is drawn to moves that it knows little about.
    pub exploration: f32,
    /// How far it is led by minimax values rather than by means.
    pub minimax_share: f32,
}

/// A move, and all that the search has learnt of it, from the side of the player who makes it.
pub struct Node {
    pub square: Square,
    pub proved: Option<Outcome>,
    /// The node's value if both sides go on with the best moves found so far.
    minimax: f32,
    /// The mean of `minimax` over the visits. It is steadier, but slower to change.
    mean: f32,
    pub visits: f32,
    /// None, until a round has ended here.
    pub replies: Box<[Node]>,
}

impl Node {
    /// Stands for whichever move led to a position, so that its replies are the moves there.
    pub fn root() -> Self {
        let any_move = Square {
            board: Cell::Centre,
            cell: Cell::Centre,
        };
        Self::new(any_move, 0.0)
    }

    fn new(square: Square, value: f32) -> Self {
        Self {
            square,
            proved: None,
            minimax: value,
            mean: value,
            visits: 1.0,
            replies: Box::default(),
        }
    }

    pub fn value(&self) -> f32 {
        self.blend(MINIMAX_SHARE)
    }

    fn blend(&self, minimax_share: f32) -> f32 {
        minimax_share * self.minimax + (1.0 - minimax_share) * self.mean
    }

    /// The points to expect: 1 for a win, and a half for a draw.
    pub fn chance(&self) -> f32 {
        match self.proved {
            Some(outcome) => outcome.points(),
            None => chance_of(self.value()),
        }
    }

    /// Runs rounds below this move, which has led to the unfinished `position`. It stops early once
    /// the result is proved.
    pub fn search(&mut self, position: &UltimatePosition, rounds: u32, searcher: SearchSettings) {
        for _ in 0..rounds {
            if self.proved.is_some() && !self.replies.is_empty() {
                break;
            }
            self.round(&mut position.clone(), searcher);
        }
    }

    fn round(&mut self, position: &mut UltimatePosition, searcher: SearchSettings) {
        if self.replies.is_empty() {
            self.replies = evaluate_moves(position, searcher.network);
        } else {
            let reply = self.select(searcher);
            position.play_unchecked(reply.square);
            reply.round(position, searcher);
        }
        self.back_up();
    }

    /// The reply with the highest upper confidence bound, of those that are not proved yet.
    fn select(&mut self, searcher: SearchSettings) -> &mut Self {
        // The fourth root stands in for UCT's logarithm, as in the Monte Carlo engine.
        let exploration = searcher.exploration * self.visits.sqrt().sqrt();
        let mut best = 0;
        let mut highest = f32::MIN;
        for (place, reply) in self.replies.iter().enumerate() {
            let bound = reply.blend(searcher.minimax_share) + exploration / reply.visits.sqrt();
            if bound > highest && reply.proved.is_none() {
                best = place;
                highest = bound;
            }
        }
        &mut self.replies[best]
    }

    /// A move is worth the opposite of its best reply. It is proved once one reply is known to
    /// win, or all are known.
    fn back_up(&mut self) {
        let mut best: f32 = -1.0;
        let mut best_proved = None;
        let mut all_are_proved = true;
        for reply in &self.replies {
            best = best.max(reply.minimax);
            // Any proof is greater than `None`.
            best_proved = best_proved.max(reply.proved);
            all_are_proved &= reply.proved.is_some();
        }
        self.visits += 1.0;
        self.minimax = -best;
        self.mean += (self.minimax - self.mean) / self.visits;
        if let Some(outcome) = best_proved
            && (outcome == Outcome::Win || all_are_proved)
        {
            self.prove(outcome.opposite());
        }
    }

    fn prove(&mut self, outcome: Outcome) {
        self.proved = Some(outcome);
        self.minimax = 2.0 * outcome.points() - 1.0;
        self.mean = self.minimax;
    }

    /// The least that this move is likely to be worth. A proved win or loss lies beyond all others.
    pub fn lower_confidence_bound(&self) -> f32 {
        match self.proved {
            None => self.value() - CAUTION / self.visits.sqrt(),
            Some(Outcome::Win) => 2.0,
            Some(Outcome::Draw) => 0.0,
            // The loss that took longest to prove gives the other side most room to go wrong.
            Some(Outcome::Loss) => -2.0 - 1.0 / self.visits,
        }
    }

    /// There must have been a round. Only the workshop and the tests ask for this, as a player
    /// adds noise before it picks a reply.
    #[cfg(any(test, feature = "workshop"))]
    pub fn best_reply(&self) -> &Self {
        let bound = Self::lower_confidence_bound;
        let replies = self.replies.iter();
        let best = replies.max_by(|a, b| bound(a).total_cmp(&bound(b)));
        best.expect("an unfinished game has a move")
    }

    /// The part of the tree that is still of use once `square` has been played.
    pub fn after(self, square: Square) -> Self {
        let mut replies = self.replies.into_iter();
        let played = replies.find(|reply| reply.square == square);
        played.unwrap_or_else(Self::root)
    }
}

/// The network learnt from quick games. In slower ones a small lead is more often drawn, and a
/// large one more often won. This curve is fitted to them, with the workshop's `calibrate`.
fn chance_of(value: f32) -> f32 {
    let confidence = 0.3 + 4.8 * value.abs();
    f32::midpoint(squash(confidence * value), 1.0)
}

fn evaluate_moves(position: &UltimatePosition, network: &Network) -> Box<[Node]> {
    let accumulator = network.before_moves(position);
    let mut moves = Vec::with_capacity(position.move_count());
    for board in position.playable() {
        for cell in position.board(board).free() {
            let square = Square { board, cell };
            let next = position.after_unchecked(square);
            let dead_draw = || next.no_line_is_left().then_some(Outcome::Draw);
            if let Some(outcome) = Outcome::without_a_search(&next).or_else(dead_draw) {
                let mut node = Node::new(square, 0.0);
                node.prove(outcome);
                moves.push(node);
            } else {
                moves.push(Node::new(square, -accumulator.evaluate(board, &next)));
            }
        }
    }
    moves.into_boxed_slice()
}
