//! Estimates the chances after each move of a game, and explains the moves that cost most.

use super::contrast::Contrast;
use super::weigh::{Prospect, deepen};
use crate::engine::Outcome;
use crate::engine::self_taught::{Node, think};
use crate::game::{LargeGame, Opponent};
use crate::rules::{LargePosition, Mark, Square};
use crate::valida_ganador::valida_ganador;

/// However long the game, its positions share so many rounds.
pub const ROUNDS: u32 = 90_000;
/// So many moves that seem costly get a closer look, each with a sixth of those rounds again.
const SUSPECTS: usize = 5;
const TO_EXPLAIN: usize = 3;
/// Two searches of one position can differ by nearly this much.
const NOISE: f32 = 0.07;

pub struct Review {
    /// X's chance at the start and after each move.
    pub chances: Vec<f32>,
    /// Of the moves that people made, the costliest first.
    pub costly: Vec<CostlyMove>,
}

pub struct CostlyMove {
    /// Counted from 1.
    pub number: usize,
    pub played: Prospect,
    pub better: Prospect,
    pub contrast: Contrast,
}

impl CostlyMove {
    pub fn mover(&self) -> Mark {
        self.played.line.start.turn()
    }

    pub fn cost(&self) -> f32 {
        self.better.standing.chance - self.played.standing.chance
    }

    /// Whether there is anything to point at: on the board, or in a proof.
    pub fn can_be_seen(&self) -> bool {
        self.contrast.harm.is_some()
            || self.contrast.gain.is_some()
            || self.played.standing.proved == Some(Outcome::Loss)
            || self.better.standing.proved == Some(Outcome::Win)
    }
}

/// Calls `progress` with how many steps are done, and of how many. A board that was chosen after
/// the last move is no part of the game yet.
pub fn review(
    game: &LargeGame,
    opponent: Opponent,
    rounds: u32,
    mut progress: impl FnMut(usize, usize),
) -> Review {
    let turns: Vec<_> = game.turns().collect();
    let mut positions: Vec<_> = turns.iter().map(|&(position, _)| position).collect();
    positions.push(game.after_first(turns.len()).position());

    let rounds_each = rounds / u32::try_from(positions.len().max(20)).unwrap_or(u32::MAX);
    let mut chances = Vec::new();
    for &position in &positions {
        chances.push(chance_of_x(position, rounds_each));
        progress(chances.len(), positions.len() + 1);
    }

    let seeming_cost = |&at: &usize| match turns[at].0.turn() {
        Mark::X => chances[at] - chances[at + 1],
        Mark::O => chances[at + 1] - chances[at],
    };
    let mut suspects: Vec<_> = (0..turns.len())
        .filter(|&at| opponent.is_person(turns[at].0.turn()))
        .collect();
    suspects.sort_by(|a, b| seeming_cost(b).total_cmp(&seeming_cost(a)));
    suspects.truncate(SUSPECTS);

    let look_closer = |at: usize| examine(at + 1, turns[at].0, turns[at].1, rounds / 6);
    let mut costly: Vec<_> = suspects.into_iter().filter_map(look_closer).collect();
    costly.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
    costly.truncate(TO_EXPLAIN);
    progress(positions.len() + 1, positions.len() + 1);
    Review { chances, costly }
}

fn chance_of_x(position: LargePosition, rounds: u32) -> f32 {
    if let Some(ending) = valida_ganador(position) {
        return Outcome::of(ending.winner(), Mark::X).points();
    }
    let mut tree = Node::root();
    think(&mut tree, &position, rounds);
    let chance = tree.best_reply().chance();
    match position.turn() {
        Mark::X => chance,
        Mark::O => 1.0 - chance,
    }
}

/// `None` if the move turns out to have cost little.
fn examine(
    number: usize,
    position: LargePosition,
    square: Square,
    rounds: u32,
) -> Option<CostlyMove> {
    let mut tree = Node::root();
    think(&mut tree, &position, rounds * 2 / 3);
    let better = Prospect::of(position, tree.best_reply());
    let mut node = tree.after(square);
    deepen(position, &mut node, rounds / 3);
    let played = Prospect::of(position, &node);

    let contrast = Contrast::of(&better.line, &played.line);
    let costly = CostlyMove {
        number,
        played,
        better,
        contrast,
    };
    (costly.better.square() != square && costly.cost() >= NOISE).then_some(costly)
}
