//! What the rest of a game proves about a move. A verdict sees one position, but a review has seen
//! them all. If every move was proved to lose after O's reply, then the move before that reply loses
//! too, however well it was estimated.

use super::judgement::{Judgement, RatedMove};
use super::standing::Standing;
use crate::engine::Outcome::{self, Loss, Win};
use crate::rules::Square;

/// The worst and the best that a side can be proved to get, with best play.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub at_least: Outcome,
    pub at_most: Outcome,
}

/// What is proved of a position, for the side to move.
#[derive(Clone, Copy)]
pub struct Prospects {
    bounds: Bounds,
    winning_move: Option<Square>,
}

/// What is proved of a move that was played, for the side that played it.
#[derive(Clone, Copy)]
pub struct Hindsight {
    pub bounds: Bounds,
    /// An answer that wins, if the move is proved to lose.
    refutation: Option<Square>,
}

impl Bounds {
    const UNKNOWN: Self = Self {
        at_least: Loss,
        at_most: Win,
    };

    fn exactly(outcome: Outcome) -> Self {
        Self {
            at_least: outcome,
            at_most: outcome,
        }
    }

    fn of(rated: RatedMove) -> Self {
        rated.standing.proved().map_or(Self::UNKNOWN, Self::exactly)
    }
}

impl Prospects {
    /// The game has ended with this `outcome`.
    pub fn at_the_end(outcome: Outcome) -> Self {
        Self {
            bounds: Bounds::exactly(outcome),
            winning_move: None,
        }
    }

    /// Only the move that was `played` is known, as at a turn of the computer's.
    pub fn by_one_move(played: Square, hindsight: Hindsight) -> Self {
        let mut prospects = Self::at_the_end(Loss);
        prospects.add_a_choice(played, hindsight.bounds);
        prospects.bounds.at_most = Win;
        prospects
    }

    /// `played` is the move that was made there, if one has been.
    pub fn by_a_judgement(judgement: &Judgement, played: Option<(Square, Hindsight)>) -> Self {
        let mut prospects = Self::at_the_end(Loss);
        for &rated in &judgement.moves {
            let bounds = match played {
                Some((square, hindsight)) if square == rated.square => hindsight.bounds,
                Some(_) | None => Bounds::of(rated),
            };
            prospects.add_a_choice(rated.square, bounds);
        }
        prospects
    }

    /// A side gets the best of its choices.
    fn add_a_choice(&mut self, square: Square, bounds: Bounds) {
        self.bounds.at_least = self.bounds.at_least.max(bounds.at_least);
        self.bounds.at_most = self.bounds.at_most.max(bounds.at_most);
        if bounds.at_least == Win && self.winning_move.is_none() {
            self.winning_move = Some(square);
        }
    }
}

impl Hindsight {
    /// The move leaves the other side with these `prospects`.
    pub fn before(prospects: Prospects) -> Self {
        Self {
            bounds: Bounds {
                at_least: prospects.bounds.at_most.opposite(),
                at_most: prospects.bounds.at_least.opposite(),
            },
            refutation: prospects.winning_move,
        }
    }

    /// A move that has a proof of its own needs no other.
    pub fn or_the_proof_of(self, rated: RatedMove) -> Self {
        if !rated.is_proved() {
            return self;
        }
        Self {
            bounds: Bounds::of(rated),
            refutation: rated.refutation,
        }
    }

    /// The move, with a proof in place of its estimate if the bounds meet.
    pub fn applied_to(self, rated: RatedMove) -> RatedMove {
        if self.bounds.at_least != self.bounds.at_most {
            return rated;
        }
        RatedMove {
            standing: Standing::Proved(self.bounds.at_least),
            refutation: self.refutation,
            ..rated
        }
    }
}
