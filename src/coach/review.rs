//! Goes through a game and finds what there is to learn from each move.

use super::explain::{Explanation, explain, passed_up};
use super::hint::advised_move;
use crate::engine::Outcome;
use crate::engine::solver::{sound_moves, value, value_of_move};
use crate::game::{Opponent, SmallGame};
use crate::rules::{Cell, Cells, Mark, SmallPosition};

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
                played: explain(position, cell, &game.moves()[number..]),
                advised: explain(position, advised_move(position), &[]),
            }),
            missed: passed_up(position, cell),
        })
}

pub fn is_mistake(position: SmallPosition, cell: Cell) -> bool {
    value_of_move(position, cell).outcome() < value(position).outcome()
}

/// The last mistake that a person made, and how many moves came before it.
pub fn last_mistake(game: &SmallGame, opponent: Opponent) -> Option<(usize, Mistake)> {
    let own = review(game).filter(|reviewed| opponent.is_person(reviewed.position.turn()));
    own.filter_map(|reviewed| Some((reviewed.number - 1, reviewed.mistake?)))
        .last()
}

/// What anyone can see was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    MissedAWin,
    DidNotBlock(Cells),
    /// Where lines lose, although a cell was safe.
    Finished(Cells),
}

/// X's last slip since the first `skipped` moves of a lost game, and how many moves came before it.
pub fn last_slip(game: &SmallGame, skipped: usize) -> Option<(usize, Slip)> {
    let turns = game.turns().enumerate().skip(skipped);
    turns
        .filter(|(_, (position, _))| position.turn() == Mark::X)
        .filter_map(|(moves_before, (position, cell))| Some((moves_before, slip(position, cell)?)))
        .last()
}

fn slip(position: SmallPosition, cell: Cell) -> Option<Slip> {
    if !position.wins().is_empty() {
        Some(Slip::MissedAWin)
    } else if !position.safe().is_empty() && !position.safe().contains(cell) {
        Some(Slip::Finished(position.line_at(Mark::X, cell)))
    } else {
        let threat = position.threats().only().filter(|&threat| threat != cell)?;
        Some(Slip::DidNotBlock(position.line_at(Mark::O, threat)))
    }
}
