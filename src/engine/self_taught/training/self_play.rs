//! The engine plays itself. What its search finds is more than its network saw at a glance, so each
//! searched position is a lesson for the network.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::engine::self_taught::network::Network;
use crate::engine::self_taught::search::{MINIMAX_SHARE, Node, Searcher};
use crate::rules::{Mark, Square, UltimatePosition};
use crate::valida_ganador::valida_ganador;

const EXPLORATION: f32 = 0.18;
/// A game opens with up to so many random moves, and this share of the rest are random too. The
/// network must also learn what bad moves lead to.
const RANDOM_OPENING: u32 = 9;
const RANDOM_LATER: f64 = 0.03;
/// How far a position's value is pulled towards what came of it later: the λ of TD(λ).
const HINDSIGHT: f32 = 0.55;
/// A move that was not played is a lesson too, if it had one round in so many.
const WELL_VISITED: f32 = 7.0;
/// A lesson counts in full while so many cells are left.
const FULL_WEIGHT_CELLS: f32 = 56.0;

/// A position, and its value for the side to move.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub position: UltimatePosition,
    pub value: f32,
}

impl Lesson {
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
    lesson: Lesson,
    was_followed: bool,
}

/// The lessons of one game, with so many rounds for each move.
pub fn play(network: &Network, rounds: u16, rng: &mut impl Rng) -> Vec<Lesson> {
    let searcher = Searcher {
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
    let mut lessons = Vec::new();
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
            lesson: Lesson {
                position,
                value: best.value(),
            },
            was_followed: square == best.square,
        });
        for other in tree.replies.iter().filter(|node| node.square != square) {
            gather(other, position, fewest_visits, &mut lessons);
        }
        position.play_unchecked(square);
        tree = tree.after(square);
    }

    lessons.extend(with_hindsight(turns));
    // The search never asks the network about these.
    lessons.retain(|lesson| !lesson.position.can_win_now() && !lesson.position.no_line_is_left());
    lessons
}

fn gather(node: &Node, before: UltimatePosition, fewest_visits: f32, lessons: &mut Vec<Lesson>) {
    if node.visits >= fewest_visits {
        let position = before.after_unchecked(node.square);
        let value = node.best_reply().value();
        lessons.push(Lesson { position, value });
        for reply in &node.replies {
            gather(reply, position, fewest_visits, lessons);
        }
    }
}

/// From the end backwards. What followed a random move says nothing of the position before it.
fn with_hindsight(turns: Vec<Turn>) -> Vec<Lesson> {
    let mut lessons: Vec<Lesson> = Vec::new();
    for mut turn in turns.into_iter().rev() {
        if let Some(later) = lessons.last()
            && turn.was_followed
        {
            turn.lesson.value += HINDSIGHT * (-later.value - turn.lesson.value);
        }
        lessons.push(turn.lesson);
    }
    lessons
}

fn random_move(position: &UltimatePosition, rng: &mut impl Rng) -> Square {
    let squares: Vec<_> = position.squares().collect();
    *squares.choose(rng).expect("an unfinished game has a move")
}
