//! The engine plays itself. What its search finds is more than its network saw at a glance, so each
//! searched position is a sample for the network.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::engine::self_taught::Node;
use crate::engine::self_taught::network::Network;
use crate::engine::self_taught::search::{MINIMAX_SHARE, SearchSettings};
use crate::rules::{Mark, Square, UltimatePosition};
use crate::valida_ganador::valida_ganador;

const EXPLORATION: f32 = 0.18;
/// The most random moves that open a game. The network must also learn what bad moves lead to.
const RANDOM_OPENING: u32 = 9;
/// The share of the later moves that are random.
const RANDOM_LATER: f64 = 0.03;
/// How far a position's value is pulled towards what came of it later: the λ of TD(λ).
const TD_LAMBDA: f32 = 0.55;
/// A move that was not played gives a sample too, if at least one round in this many visited it.
const WELL_VISITED: f32 = 7.0;
/// A sample counts in full while at least this many cells are left.
const FULL_WEIGHT_CELLS: f32 = 56.0;

/// A position, and its value for the side to move.
#[derive(Clone, Copy)]
pub struct Sample {
    pub position: UltimatePosition,
    pub value: f32,
}

impl Sample {
    /// How much it should count, up to 1. Late in a game, values jump with tactics that no glance
    /// can see but the search can. At full weight they would drown the small differences that
    /// decide the moves before them.
    #[expect(clippy::cast_precision_loss, reason = "there are only 81 cells")]
    pub fn weight(&self) -> f32 {
        let share = (self.position.cells_left() as f32 / FULL_WEIGHT_CELLS).min(1.0);
        share * share
    }
}

/// A position of the game itself, and whether the best move was played in it.
struct Turn {
    sample: Sample,
    was_followed: bool,
}

/// The samples of one game, with a search of `rounds` for each move.
pub fn play(network: &Network, rounds: u16, rng: &mut impl Rng) -> Vec<Sample> {
    let searcher = SearchSettings {
        network,
        exploration: EXPLORATION,
        minimax_share: MINIMAX_SHARE,
    };
    let mut position = UltimatePosition::start(Mark::X);
    for _ in 0..rng.random_range(0..=RANDOM_OPENING) {
        position.play_unchecked(random_move(&position, rng));
    }

    let mut tree = Node::root();
    let mut turns = Vec::new();
    let mut samples = Vec::new();
    let fewest_visits = 2.0 + f32::from(rounds) / WELL_VISITED;
    while valida_ganador(position).is_none() {
        tree.search(&position, rounds.into(), searcher);
        let best = tree.best_reply();
        let square = if rng.random_bool(RANDOM_LATER) {
            random_move(&position, rng)
        } else {
            best.square
        };
        turns.push(Turn {
            sample: Sample {
                position,
                value: best.value(),
            },
            was_followed: square == best.square,
        });
        for other in tree.replies.iter().filter(|node| node.square != square) {
            gather(other, position, fewest_visits, &mut samples);
        }
        position.play_unchecked(square);
        tree = tree.after(square);
    }

    samples.extend(with_td_targets(turns));
    // The search never asks the network about these.
    samples.retain(|sample| !sample.position.can_win_now() && !sample.position.no_line_is_left());
    samples
}

fn gather(node: &Node, before: UltimatePosition, fewest_visits: f32, samples: &mut Vec<Sample>) {
    if node.visits >= fewest_visits {
        let position = before.after_unchecked(node.square);
        let value = node.best_reply().value();
        samples.push(Sample { position, value });
        for reply in &node.replies {
            gather(reply, position, fewest_visits, samples);
        }
    }
}

/// From the end backwards. What followed a random move says nothing of the position before it.
fn with_td_targets(turns: Vec<Turn>) -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::new();
    for mut turn in turns.into_iter().rev() {
        if let Some(later) = samples.last()
            && turn.was_followed
        {
            turn.sample.value += TD_LAMBDA * (-later.value - turn.sample.value);
        }
        samples.push(turn.sample);
    }
    samples
}

pub fn random_move(position: &UltimatePosition, rng: &mut impl Rng) -> Square {
    let squares: Vec<_> = position.squares().collect();
    *squares.choose(rng).expect("an unfinished game has a move")
}
