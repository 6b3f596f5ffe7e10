//! The tree of moves, and one round of the search in it.

use std::ops::Range;

use rand::Rng;

use super::node::{Node, prior};
use super::playout::playout;
use crate::engine::Outcome;
use crate::rules::{Cell, Square, UltimatePosition};

/// Walking the tree costs about as much as a playout, so each walk serves two.
const PLAYOUTS_PER_ROUND: u8 = 2;
/// How many visits a move needs before its replies join the tree.
const EXPANSION_THRESHOLD: f32 = 2.0;
/// The root stands for the move that led to the position, whichever it was.
const ROOT: usize = 0;

/// The nodes name each other by their places in this list (an arena).
pub struct Tree(Vec<Node>);

impl Tree {
    /// Grows until the playouts are spent or the result is proved. The game must not be over.
    pub fn grown(position: UltimatePosition, playouts: u32, rng: &mut impl Rng) -> Self {
        let any_move = Square {
            board: Cell::Centre,
            cell: Cell::Centre,
        };
        let mut tree = Self(vec![Node::new(any_move, None, 0.0)]);
        tree.expand(ROOT, &position);
        for _ in 0..playouts / u32::from(PLAYOUTS_PER_ROUND) {
            if tree.proved().is_some() {
                break;
            }
            tree.round(ROOT, &mut position.clone(), rng);
        }
        tree
    }

    /// For the side to move.
    pub fn proved(&self) -> Option<Outcome> {
        self.0[ROOT].proved.map(Outcome::opposite)
    }

    /// The best proved move, unless the surest of the others looks better.
    pub fn best_move(&self) -> Option<&Node> {
        let moves = || self.replies(&self.0[ROOT]).iter();
        let proved = moves()
            .filter(|node| node.proved.is_some())
            .max_by(|a, b| a.compare(b));
        let open = moves()
            .filter(|node| node.proved.is_none())
            .max_by(|a, b| a.compare(b));
        let (Some(sure), Some(unsure)) = (proved, open) else {
            return proved.or(open);
        };
        if sure.proved == Some(Outcome::Loss) || unsure.points() > sure.points() {
            open
        } else {
            proved
        }
    }

    /// One round below the move `at`, which has led to `position`. Returns the points for its
    /// player.
    fn round(&mut self, at: usize, position: &mut UltimatePosition, rng: &mut impl Rng) -> f32 {
        let node = &self.0[at];
        if node.replies.is_empty() && node.visits >= EXPANSION_THRESHOLD && node.proved.is_none() {
            self.expand(at, position);
        }
        let node = &self.0[at];
        let points = if let Some(outcome) = node.proved {
            outcome.points()
        } else if node.replies.is_empty() {
            let games =
                (0..PLAYOUTS_PER_ROUND).map(|_| playout(*position, rng).opposite().points());
            games.sum::<f32>() / f32::from(PLAYOUTS_PER_ROUND)
        } else {
            let reply = self.select(at);
            position.play_unchecked(self.0[reply].square);
            let points = 1.0 - self.round(reply, position, rng);
            if self.0[reply].proved.is_some() {
                self.try_to_prove(at);
            }
            // The other side would rather take a sure draw than a worse chance.
            if self.0[at].allows_a_draw && self.0[reply].points() < 0.5 {
                0.5
            } else {
                points
            }
        };
        self.0[at].record_visit(points);
        points
    }

    /// The reply with the highest upper confidence bound, of those that are not proved yet.
    fn select(&self, at: usize) -> usize {
        let parent = &self.0[at];
        let exploration = parent.exploration();
        let mut best = 0;
        let mut highest = f32::MIN;
        for (place, reply) in self.replies(parent).iter().enumerate() {
            let bound = reply.upper_confidence_bound(exploration);
            if bound > highest && reply.proved.is_none() {
                best = place;
                highest = bound;
            }
        }
        parent.replies.start as usize + best
    }

    fn expand(&mut self, at: usize, position: &UltimatePosition) {
        let first = self.end();
        for square in position.squares() {
            let next = position.after_unchecked(square);
            self.0.push(Node::new(
                square,
                Outcome::without_a_search(&next),
                prior(position, square, &next),
            ));
        }
        self.0[at].replies = first..self.end();
        self.try_to_prove(at);
    }

    /// A move is proved once one reply is known to win, or all are known.
    fn try_to_prove(&mut self, at: usize) {
        let mut proofs = self.replies(&self.0[at]).iter().map(|reply| reply.proved);
        let best = proofs.clone().flatten().max();
        if best == Some(Outcome::Win) || proofs.all(|proved| proved.is_some()) {
            self.0[at].proved = best.map(Outcome::opposite);
        }
        self.0[at].allows_a_draw = best == Some(Outcome::Draw);
    }

    pub fn replies(&self, node: &Node) -> &[Node] {
        let Range { start, end } = node.replies;
        &self.0[start as usize..end as usize]
    }

    fn end(&self) -> u32 {
        u32::try_from(self.0.len()).expect("a round adds at most 81 nodes")
    }
}
