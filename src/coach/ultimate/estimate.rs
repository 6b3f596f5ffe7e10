//! Estimates each move's chances with the self-taught engine.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::judgement::{Judgement, RatedMove};
use super::standing::Standing;
use crate::engine::Outcome;
use crate::engine::alpha_beta::wins_within;
use crate::engine::self_taught::{Node, think};
use crate::rules::{Square, UltimatePosition};

/// The last stage of [`search`] still compares this many moves.
const FINALISTS: u32 = 3;

const ROUNDS_AT_A_GLANCE: u32 = 300;

/// Early in a game the network errs little, so fewer rounds will do. That keeps a review of every
/// move quick.
pub fn rounds_for(position: UltimatePosition) -> u32 {
    if position.cells_left() > 60 {
        4_000
    } else {
        20_000
    }
}

pub fn estimate(position: UltimatePosition, rounds: u32) -> Judgement {
    let rated = |node: &Node| RatedMove {
        start: position,
        square: node.square,
        standing: match node.proved {
            Some(outcome) => Standing::Proved(outcome),
            None => Standing::Estimated(chance(node)),
        },
        refutation: refutation(position, node),
    };
    Judgement::new(search(position, rounds).iter().map(rated).collect())
}

/// How far each move seems to be below the best, at a glance. That only finds positions which are
/// worth judging, and is never shown.
pub fn rough_gaps(position: UltimatePosition) -> HashMap<Square, u8> {
    let moves = search(position, ROUNDS_AT_A_GLANCE);
    let gap = |node: &Node| (node.square, chance(&moves[0]) - chance(node));
    moves.iter().map(gap).collect()
}

/// The moves, from the best, by sequential halving: all get an equal share of the rounds, then the
/// better half do, and so on. A search for the best move alone would soon stop looking at the rest.
fn search(position: UltimatePosition, rounds: u32) -> Box<[Node]> {
    let mut root = Node::root();
    think(&mut root, &position, 1);
    let mut moves = root.replies;

    let stages = moves_in_each_stage(u32::try_from(moves.len()).unwrap_or(u32::MAX));
    let rounds_per_stage = rounds / u32::try_from(stages.len()).unwrap_or(1);
    for count in stages {
        let unproved = moves.iter_mut().filter(|node| node.proved.is_none());
        for node in unproved.take(count as usize) {
            let next = position.after_unchecked(node.square);
            think(node, &next, (rounds_per_stage / count).max(1));
        }
        moves.sort_by(best_first);
    }
    moves
}

/// Orders moves by their chance. Of equals, the one whose chance is surer comes first.
fn best_first(a: &Node, b: &Node) -> Ordering {
    let a_at_least = a.lower_confidence_bound();
    let b_at_least = b.lower_confidence_bound();
    let by_chance = b.chance().total_cmp(&a.chance());
    by_chance.then(b_at_least.total_cmp(&a_at_least))
}

/// How many moves each stage compares. For 20 moves, that is 20, 10, 5 and 3.
fn moves_in_each_stage(all_moves: u32) -> Vec<u32> {
    let mut count = all_moves;
    let mut stages = vec![count];
    while count > FINALISTS {
        count = (count / 2).max(FINALISTS);
        stages.push(count);
    }
    stages
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "the chance is from 1 to 99"
)]
fn chance(node: &Node) -> u8 {
    (100.0 * node.chance()).round().clamp(1.0, 99.0) as u8
}

fn refutation(position: UltimatePosition, node: &Node) -> Option<Square> {
    if node.proved != Some(Outcome::Loss) {
        return None;
    }
    // The engine sees a win in one without making nodes for the replies.
    let next = position.after_unchecked(node.square);
    if let Some(win) = next.squares().find(|&reply| wins_within(next, reply, 1)) {
        return Some(win);
    }
    let mut replies = node.replies.iter();
    let win = replies.find(|reply| reply.proved == Some(Outcome::Win))?;
    Some(win.square)
}
