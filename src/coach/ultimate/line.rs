//! The play that is expected after a move (its principal variation), read off the search's tree.

use crate::engine::Outcome;
use crate::engine::self_taught::{Node, think};
use crate::rules::{LargePosition, Square};
use crate::valida_ganador::valida_ganador;

/// A line that is not proved is followed for so many moves.
pub const HORIZON: usize = 10;
/// For each move of a line that runs beyond the tree.
const ROUNDS_BEYOND_THE_TREE: u32 = 40;

/// Legal moves, one after the other. There is at least one.
#[derive(Clone, Debug)]
pub struct Line {
    pub start: LargePosition,
    pub moves: Vec<Square>,
}

impl Line {
    /// The move `node` in `start`, and what follows. A proved win or loss is followed to its end.
    pub fn expected(start: LargePosition, node: &Node) -> Self {
        let moves = match node.proved {
            Some(Outcome::Win | Outcome::Loss) => to_the_end(start, node),
            Some(Outcome::Draw) | None => to_the_horizon(start, node),
        };
        Self { start, moves }
    }

    /// Each move, with the position before it.
    pub fn turns(&self) -> impl Iterator<Item = (LargePosition, Square)> {
        self.start.along(&self.moves)
    }

    pub fn end(&self) -> LargePosition {
        self.moves
            .iter()
            .copied()
            .fold(self.start, LargePosition::after_unchecked)
    }

    /// How many of the moves are those of the side that makes the last.
    pub fn moves_to_win(&self) -> usize {
        self.moves.len().div_ceil(2)
    }
}

/// The winner hurries, and the loser holds out: no defence lasts longer than this line.
fn to_the_end(position: LargePosition, node: &Node) -> Vec<Square> {
    let next = position.after_unchecked(node.square);
    let after = |reply| to_the_end(next, reply);
    let rest = if node.proved == Some(Outcome::Win) {
        node.replies.iter().map(after).max_by_key(Vec::len)
    } else {
        let wins = node
            .replies
            .iter()
            .filter(|reply| reply.proved == Some(Outcome::Win));
        // A move that allows a win in one is proved without replies.
        wins.map(after)
            .min_by_key(Vec::len)
            .or_else(|| Some(vec![win_in_one(next)?]))
    };
    [vec![node.square], rest.unwrap_or_default()].concat()
}

fn win_in_one(position: LargePosition) -> Option<Square> {
    let deciding = position.deciding(position.turn());
    position
        .taking(position.turn())
        .find(|square| deciding.contains(square.board))
}

fn to_the_horizon(mut position: LargePosition, mut node: &Node) -> Vec<Square> {
    let mut moves = vec![node.square];
    position.play_unchecked(node.square);
    while moves.len() < HORIZON && !node.replies.is_empty() {
        node = node.best_reply();
        moves.push(node.square);
        position.play_unchecked(node.square);
    }
    while moves.len() < HORIZON && valida_ganador(position).is_none() {
        let mut tree = Node::root();
        think(&mut tree, &position, ROUNDS_BEYOND_THE_TREE);
        moves.push(tree.best_reply().square);
        position.play_unchecked(tree.best_reply().square);
    }
    moves
}
