//! Goes through a game and finds what there is to learn from each move.

use super::explain::{Explanation, explain, passed_up};
use super::hint::advised_move;
use crate::engine::Outcome;
use crate::engine::solver::{sound_moves, value, value_of_move};
use crate::game::{Opponent, SmallGame};
use crate::rules::{Cell, Cells, SmallPosition};

/// One move of a reviewed game.
#[derive(Clone, Debug)]
pub struct ReviewedMove {
    /// Counted from 1.
    pub number: usize,
    /// As it was before the move.
    pub position: SmallPosition,
    pub cell: Cell,
    pub mistake: Option<Mistake>,
    /// A win in one, or the block of a single threat, that the move passed up.
    pub missed: Option<Explanation>,
}

/// A move that lowered the result of best play.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub before: Outcome,
    /// The moves that would have kept `before`.
    pub better: Cells,
    pub played: Explanation,
    pub advised: Explanation,
}

pub fn review(game: &SmallGame) -> impl Iterator<Item = ReviewedMove> {
    (1..)
        .zip(game.turns())
        .map(|(number, (position, cell))| ReviewedMove {
            number,
            position,
            cell,
            mistake: is_mistake(position, cell).then(|| Mistake {
                before: value(position).outcome(),
                better: sound_moves(position),
                played: explain(position, cell),
                advised: explain(position, advised_move(position)),
            }),
            missed: passed_up(position, cell),
        })
}

pub fn is_mistake(position: SmallPosition, cell: Cell) -> bool {
    value_of_move(position, cell).outcome() < value(position).outcome()
}

/// The numbers of the mistakes that people made, the latest first.
pub fn mistakes(game: &SmallGame, opponent: Opponent) -> Vec<usize> {
    let mut numbers = Vec::new();
    for (number, (position, cell)) in (1..).zip(game.turns()) {
        if opponent.is_person(position.turn()) && is_mistake(position, cell) {
            numbers.insert(0, number);
        }
    }
    numbers
}
