//! Goes through a game and finds what there is to learn from each move.

use super::explain::{Explanation, explain, passed_up};
use super::hint::advised_move;
use super::reason::{Reason, played, supposed};
use crate::coach::passage::{Passage, Voice};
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

pub const NO_MOVES: &str = "No moves to review yet.";

pub fn reviewed_move(reviewed: &ReviewedMove) -> String {
    let mark = reviewed.position.turn();
    let mut parts = vec![format!(
        "{}. {mark} plays {}.",
        reviewed.number, reviewed.cell
    )];
    if let Some(mistake) = &reviewed.mistake {
        let before = a_result(mistake.before);
        let after = a_result(mistake.played.outcome);
        parts.push(format!(
            "Mistake: {before} became {after}. Better: {}.",
            mistake.better
        ));
    }
    if let Some(cell) = reviewed.position.next_to_go(mark) {
        parts.push(format!("{mark}'s mark on {cell} goes."));
    }
    parts.join(" ")
}

fn a_result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "a win",
        Outcome::Draw => "a draw",
        Outcome::Loss => "a loss",
    }
}

/// What stands below a move, if there is anything to learn from it.
pub fn comment(reviewed: &ReviewedMove, voice: Voice) -> Option<Passage> {
    match (&reviewed.mistake, &reviewed.missed) {
        (Some(mistake), _) => Some(why(mistake, voice).headed("  Why:")),
        (None, Some(missed)) => Some(instead(missed, voice).headed("  Missed:")),
        (None, None) => None,
    }
}

/// What the move missed, what it allowed, or both.
fn why(mistake: &Mistake, voice: Voice) -> Passage {
    let allowed = played(&mistake.played, voice);
    let missed = instead(&mistake.advised, voice);
    match (mistake.played.outcome, &mistake.advised.reason) {
        (Outcome::Draw, _) => missed,
        (_, Reason::Finishes(_)) => {
            let Explanation { position, cell, .. } = mistake.advised;
            allowed.headed(&format!("{} missed the win at {cell}.", position.turn()))
        }
        _ => allowed,
    }
}

fn instead(better: &Explanation, voice: Voice) -> Passage {
    let mark = better.position.turn();
    let cell = better.cell;
    let heading = match better.outcome {
        Outcome::Win => format!("{mark} could have won with {cell}."),
        Outcome::Draw | Outcome::Loss => format!("{mark} could have played {cell}."),
    };
    let without_rule = Explanation {
        only: None,
        ..better.clone()
    };
    supposed(&without_rule, voice).headed(&heading)
}
