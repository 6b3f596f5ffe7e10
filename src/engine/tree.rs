//! The tree of a Monte Carlo search.
//!
//! Each round walks down it, preferring moves that have done well or have hardly been tried, plays
//! random games from where it ends, and tells the result to every move on the way. Wins, losses and
//! draws that become certain are passed up as proofs.

use std::ops::Range;

use rand::Rng;

use super::Outcome;
use super::playout::playout;
use crate::rules::{Cell, LargePosition, Square};
use crate::valida_ganador::{Ending, valida_ganador};

/// Walking the tree costs about as much as a playout, so each walk serves two.
const PLAYOUTS_A_ROUND: u8 = 2;
/// A move is tried so often before its replies join the tree.
const ROUNDS_AS_A_LEAF: f32 = 2.0;
/// How strongly the search is drawn to moves that it knows little about.
const CURIOSITY: f32 = 0.15;

/// A move in the tree. Its figures are from the side of the player who makes it.
pub struct Node {
    pub square: Square,
    pub proved: Option<Outcome>,
    replies: Range<u32>,
    /// Whether one of the replies is proved to draw.
    allows_a_draw: bool,
    rounds: f32,
    chance: f32,
    /// How far off `chance` may be. It shrinks as `rounds` grows.
    doubt: f32,
    promise: f32,
}

/// The nodes name each other by their places in this list.
pub struct Tree(Vec<Node>);

impl Tree {
    /// Grows until the playouts are spent or the result is proved. The game must not be over.
    pub fn grown(position: LargePosition, playouts: u32, rng: &mut impl Rng) -> Self {
        // The root stands for the move that led here, whichever it was.
        let (board, cell) = (Cell::Centre, Cell::Centre);
        let mut tree = Self(vec![Node::new(Square { board, cell }, None, 0.0)]);
        tree.add_replies(0, &position);
        for _ in 0..playouts / u32::from(PLAYOUTS_A_ROUND) {
            if tree.proved().is_some() {
                break;
            }
            tree.round(0, &mut position.clone(), rng);
        }
        tree
    }

    /// For the side to move.
    pub fn proved(&self) -> Option<Outcome> {
        self.0[0].proved.map(Outcome::opposite)
    }

    /// The best proved move, unless the surest of the others, the one tried most, looks better.
    pub fn choice(&self) -> Option<&Node> {
        let (proved, open): (Vec<_>, Vec<_>) = self
            .below(&self.0[0])
            .iter()
            .partition(|node| node.proved.is_some());
        let order =
            |a: &&Node, b: &&Node| a.proved.cmp(&b.proved).then(a.rounds.total_cmp(&b.rounds));
        match (
            proved.into_iter().max_by(order),
            open.into_iter().max_by(order),
        ) {
            (Some(proved), Some(open))
                if proved.proved == Some(Outcome::Loss) || open.points() > proved.points() =>
            {
                Some(open)
            }
            (proved, open) => proved.or(open),
        }
    }

    /// One round below the move `at`, which has led to `position`. Returns the points for its player.
    fn round(&mut self, at: usize, position: &mut LargePosition, rng: &mut impl Rng) -> f32 {
        let node = &self.0[at];
        if node.replies.is_empty() && node.rounds >= ROUNDS_AS_A_LEAF && node.proved.is_none() {
            self.add_replies(at, position);
        }
        let node = &self.0[at];
        let points = if let Some(outcome) = node.proved {
            outcome.points()
        } else if node.replies.is_empty() {
            let games = (0..PLAYOUTS_A_ROUND).map(|_| playout(*position, rng).opposite().points());
            games.sum::<f32>() / f32::from(PLAYOUTS_A_ROUND)
        } else {
            let reply = self.most_worth_trying(at);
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
        self.0[at].learn(points);
        points
    }

    /// Of the replies that are not settled yet.
    fn most_worth_trying(&self, at: usize) -> usize {
        let curiosity = CURIOSITY * (self.0[at].rounds + 1.0).sqrt().sqrt();
        let (mut best, mut highest) = (0, f32::MIN);
        for (place, reply) in self.below(&self.0[at]).iter().enumerate() {
            let hope = reply.chance + (curiosity + reply.promise) * reply.doubt;
            if hope > highest && reply.proved.is_none() {
                (best, highest) = (place, hope);
            }
        }
        self.0[at].replies.start as usize + best
    }

    fn add_replies(&mut self, at: usize, position: &LargePosition) {
        let first = self.end();
        for square in position.squares() {
            let next = position.after_unchecked(square);
            self.0.push(Node::new(
                square,
                settled(&next),
                promise(position, square, &next),
            ));
        }
        self.0[at].replies = first..self.end();
        self.try_to_prove(at);
    }

    /// A move is settled once one reply is known to win, or all are known.
    fn try_to_prove(&mut self, at: usize) {
        let mut proofs = self.below(&self.0[at]).iter().map(|reply| reply.proved);
        let best = proofs.clone().flatten().max();
        if best == Some(Outcome::Win) || proofs.all(|proved| proved.is_some()) {
            self.0[at].proved = best.map(Outcome::opposite);
        }
        self.0[at].allows_a_draw = best == Some(Outcome::Draw);
    }

    pub fn below(&self, node: &Node) -> &[Node] {
        let Range { start, end } = node.replies;
        &self.0[start as usize..end as usize]
    }

    fn end(&self) -> u32 {
        u32::try_from(self.0.len()).expect("a round adds at most 81 nodes")
    }
}

impl Node {
    fn new(square: Square, proved: Option<Outcome>, promise: f32) -> Self {
        // So much doubt that an untried move comes first, unless it looks bad.
        Self {
            square,
            proved,
            replies: 0..0,
            allows_a_draw: false,
            rounds: 0.0,
            chance: 0.5,
            doubt: 9.0,
            promise,
        }
    }

    fn learn(&mut self, points: f32) {
        self.rounds += 1.0;
        self.chance += (points - self.chance) / self.rounds;
        self.doubt = 1.0 / self.rounds.sqrt();
    }

    pub fn points(&self) -> f32 {
        self.proved.map_or(self.chance, Outcome::points)
    }
}

/// The result of the move that led to `next`, if it is plain without a search.
fn settled(next: &LargePosition) -> Option<Outcome> {
    match valida_ganador(*next) {
        Some(Ending::Won { .. }) => Some(Outcome::Win),
        Some(Ending::Drawn) => Some(Outcome::Draw),
        None => next.can_win_now().then_some(Outcome::Loss),
    }
}

/// A first impression of a move. It steers the search until playouts have shown better.
fn promise(position: &LargePosition, square: Square, next: &LargePosition) -> f32 {
    let (mover, other) = (position.turn(), next.turn());
    let (before, after) = (position.board(square.board), next.board(square.board));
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
