//! The best move and why, the trap to avoid, and every move's chances.

use super::contrast::Contrast;
use super::events::{Gain, gains};
use super::weigh::{Prospect, Standing, weigh};
use crate::engine::Outcome;
use crate::engine::self_taught::Node;
use crate::rules::{LargePosition, Square};

pub const ROUNDS: u32 = 26_000;
/// A move is worth comparing with the best if its chances are so much lower, and can be a trap if
/// they are much lower.
const WORSE: f32 = 0.04;
const MUCH_WORSE: f32 = 0.15;

pub struct Hint {
    pub best: Prospect,
    /// The move that the reason tells it from: the trap, or else the best of those that are worse.
    pub rival: Option<Rival>,
    /// Every move, from the best.
    pub standings: Vec<(Square, Standing)>,
}

pub struct Rival {
    pub prospect: Prospect,
    pub contrast: Contrast,
    /// If it is a trap, what makes it look best.
    pub lure: Option<Gain>,
}

/// The game must not be over.
pub fn hint(position: LargePosition, rounds: u32) -> Hint {
    let mut moves = weigh(position, rounds);
    put_the_quickest_win_first(position, &mut moves);
    let best = Prospect::of(position, &moves[0]);

    let rival = |node: &Node, lure| {
        let prospect = Prospect::of(position, node);
        let contrast = Contrast::of(&best.line, &prospect.line);
        Rival {
            prospect,
            contrast,
            lure,
        }
    };
    let worse = moves
        .iter()
        .find(|node| node.chance() <= best.standing.chance - WORSE);
    Hint {
        rival: match trap(position, &moves) {
            Some((node, lure)) => Some(rival(node, Some(lure))),
            None => worse.map(|node| rival(node, None)),
        },
        standings: moves
            .iter()
            .map(|node| (node.square, Standing::of(node)))
            .collect(),
        best,
    }
}

fn put_the_quickest_win_first(position: LargePosition, moves: &mut [Node]) {
    let wins = moves
        .iter()
        .take_while(|node| node.proved == Some(Outcome::Win))
        .count();
    moves[..wins].sort_by_cached_key(|node| Prospect::of(position, node).line.moves.len());
}

/// The move that gains most at once, if that is more than the best does, and it is much worse.
fn trap(position: LargePosition, moves: &[Node]) -> Option<(&Node, Gain)> {
    let lure = |node: &Node| gains(position, node.square).into_iter().max();
    let best = &moves[0];
    // Of equals, `max_by_key` gives the last, and from this end that is the best of them.
    let tempting = moves
        .iter()
        .rev()
        .max_by_key(|node| lure(node).map(|gain| gain.kind))?;
    let is_much_worse = tempting.chance() <= best.chance() - MUCH_WORSE;
    is_much_worse.then_some((tempting, lure(tempting)?))
}
