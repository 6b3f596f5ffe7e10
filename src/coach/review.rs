//! Goes through a game and finds its mistakes.

use crate::engine::solver::{Outcome, worth, worth_of_move};
use crate::game::Game;
use crate::rules::{Cell, Cells, Mark, Position};

/// One move of a reviewed game.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub number: usize,
    pub mark: Mark,
    pub cell: Cell,
    pub mistake: Option<Mistake>,
}

/// A move that lowered the result of best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub before: Outcome,
    pub after: Outcome,
    /// The moves that would have kept `before`.
    pub better: Cells,
}

pub fn review(game: &Game) -> impl Iterator<Item = Step> {
    (1..)
        .zip(game.turns())
        .map(|(number, (position, cell))| Step {
            number,
            mark: position.turn(),
            cell,
            mistake: mistake(position, cell),
        })
}

fn mistake(position: Position, cell: Cell) -> Option<Mistake> {
    let outcome_of = |cell| worth_of_move(position, cell).outcome();
    let (before, after) = (worth(position).outcome(), outcome_of(cell));
    (after < before).then(|| Mistake {
        before,
        after,
        better: position.free().filter(|cell| outcome_of(cell) == before),
    })
}

pub fn last_mistake(game: &Game, mark: Mark) -> Option<(Step, Mistake)> {
    let own = review(game).filter(|step| step.mark == mark);
    own.filter_map(|step| Some((step, step.mistake?))).last()
}
