//! Finds what every move is worth. A search for the best move alone soon stops looking at the rest.

use super::line::Line;
use crate::engine::Outcome;
use crate::engine::self_taught::{Node, think};
use crate::rules::{LargePosition, Square};

/// The last stage of weighing still compares so many moves.
const FINALISTS: u32 = 3;

/// How one side stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// The points to expect: 1 for a win, and a half for a draw.
    pub chance: f32,
    pub proved: Option<Outcome>,
}

/// A move, how its player stands after it, and the play that is expected.
#[derive(Clone, Debug)]
pub struct Prospect {
    pub standing: Standing,
    pub line: Line,
}

impl Standing {
    pub fn of(node: &Node) -> Self {
        Self {
            chance: node.chance(),
            proved: node.proved,
        }
    }
}

impl Prospect {
    pub fn of(position: LargePosition, node: &Node) -> Self {
        Self {
            standing: Standing::of(node),
            line: Line::expected(position, node),
        }
    }

    pub fn square(&self) -> Square {
        self.line.moves[0]
    }
}

/// Every move of an unfinished game, from the best, by sequential halving: all get an equal share
/// of the rounds, then the better half do, and so on.
pub fn weigh(position: LargePosition, rounds: u32) -> Vec<Node> {
    let mut moves = first_impressions(position);
    let mut stages = vec![u32::try_from(moves.len()).unwrap_or(u32::MAX)];
    while let Some(&count) = stages.last().filter(|&&count| count > FINALISTS) {
        stages.push((count / 2).max(FINALISTS));
    }
    let rounds_a_stage = rounds / u32::try_from(stages.len()).unwrap_or(1);
    for count in stages {
        let unproved = moves.iter_mut().filter(|node| node.proved.is_none());
        for node in unproved.take(count as usize) {
            deepen(position, node, rounds_a_stage / count);
        }
        moves.sort_by(|a, b| {
            b.chance()
                .total_cmp(&a.chance())
                .then(b.merit().total_cmp(&a.merit()))
        });
    }
    moves
}

/// Every move, if each can be proved within so many rounds.
pub fn prove_all(position: LargePosition, rounds_a_move: u32) -> Option<Vec<Node>> {
    let mut moves = first_impressions(position);
    for node in &mut moves {
        deepen(position, node, rounds_a_move);
        node.proved?;
    }
    Some(moves)
}

/// Searches on below a move of `position`, unless it is proved.
pub fn deepen(position: LargePosition, node: &mut Node, rounds: u32) {
    if node.proved.is_none() {
        think(node, &position.after_unchecked(node.square), rounds);
    }
}

fn first_impressions(position: LargePosition) -> Vec<Node> {
    let mut root = Node::root();
    think(&mut root, &position, 1);
    root.replies.into_vec()
}
