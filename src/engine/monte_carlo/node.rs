//! A move in the tree, and the formula that says how much it is worth another try.

use std::cmp::Ordering;
use std::ops::Range;

use crate::engine::Outcome;
use crate::rules::{Square, UltimatePosition};

/// How strongly the search is drawn to moves that it knows little about.
const EXPLORATION: f32 = 0.15;
/// This value is so high that an untried move comes first, unless its prior is bad. The idea is
/// known as first-play urgency.
const UNTRIED_UNCERTAINTY: f32 = 9.0;

/// A node's figures are from the side of the player who makes the move.
pub struct Node {
    pub square: Square,
    pub proved: Option<Outcome>,
    /// Their places in the tree's list of nodes.
    pub replies: Range<u32>,
    /// Whether one of the replies is proved to draw.
    pub allows_a_draw: bool,
    pub visits: f32,
    /// The mean of the points that the visits brought.
    mean: f32,
    /// How far off `mean` may be: one over the square root of `visits`.
    uncertainty: f32,
    prior: f32,
}

impl Node {
    pub fn new(square: Square, proved: Option<Outcome>, prior: f32) -> Self {
        Self {
            square,
            proved,
            replies: 0..0,
            allows_a_draw: false,
            visits: 0.0,
            mean: Outcome::Draw.points(),
            uncertainty: UNTRIED_UNCERTAINTY,
            prior,
        }
    }

    pub fn record_visit(&mut self, points: f32) {
        self.visits += 1.0;
        self.mean += (points - self.mean) / self.visits;
        self.uncertainty = 1.0 / self.visits.sqrt();
    }

    pub fn points(&self) -> f32 {
        self.proved.map_or(self.mean, Outcome::points)
    }

    /// How far to explore among this move's replies. It grows slowly with the visits, so that no
    /// reply is neglected for ever.
    ///
    /// The textbook's formula, UCB1, has the square root of their logarithm here. The fourth root
    /// grows much alike, and unlike `ln` it gives the same digits on every machine.
    pub fn exploration(&self) -> f32 {
        let square_root = (self.visits + 1.0).sqrt();
        EXPLORATION * square_root.sqrt()
    }

    /// The most that this move may yet turn out to be worth.
    pub fn upper_confidence_bound(&self, exploration: f32) -> f32 {
        self.mean + (exploration + self.prior) * self.uncertainty
    }

    /// By proved result, then by visits: the move that was tried most is the surest.
    pub fn compare(&self, other: &Self) -> Ordering {
        let by_visits = self.visits.total_cmp(&other.visits);
        self.proved.cmp(&other.proved).then(by_visits)
    }
}

/// `next` is the position after `square`. The weights were chosen by self-play.
pub fn prior(position: &UltimatePosition, square: Square, next: &UltimatePosition) -> f32 {
    let mover = position.turn();
    let other = next.turn();
    let before = position.board(square.board);
    let after = next.board(square.board);
    let takes = next.won() != position.won();
    let threatens = !takes && after.finishing(mover).len() > before.finishing(mover).len();
    let blocks = before.finishing(other).contains(square.cell);
    let frees_the_other = next.in_play().is_none();
    let gives_a_board = next
        .in_play()
        .is_some_and(|board| !next.board(board).finishing(other).is_empty());
    let weights = [
        (takes, 0.5),
        (threatens, 0.2),
        (blocks, 0.15),
        (frees_the_other, -0.5),
        (gives_a_board, -0.25),
    ];
    weights
        .into_iter()
        .map(|(holds, weight)| f32::from(holds) * weight)
        .sum()
}
