//! What each move of a position is worth.

use super::standing::Standing;
use crate::engine::Outcome;
use crate::rules::{Square, UltimatePosition};

/// With more cells left, the solver would mostly run out of nodes, and only slow a review down.
const MOST_CELLS_TO_SOLVE: u32 = 36;

const CELLS_AT_THE_START: u32 = 81;

/// A move, with what the judge says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedMove {
    pub start: UltimatePosition,
    pub square: Square,
    pub standing: Standing,
    /// After a move that loses by force, an answer that wins.
    pub refutation: Option<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// Every legal move, from the best.
    pub moves: Vec<RatedMove>,
    /// Whether a move was examined, and the search ran out of nodes before it had its proof.
    pub is_cut_short: bool,
}

pub fn is_within_the_solvers_reach(position: UltimatePosition) -> bool {
    position.cells_left() <= MOST_CELLS_TO_SOLVE
}

impl RatedMove {
    pub fn after(&self) -> UltimatePosition {
        self.start.after_unchecked(self.square)
    }

    pub fn is_proved(&self) -> bool {
        self.standing.proved().is_some()
    }

    pub fn is_lost(&self) -> bool {
        self.standing == Standing::Proved(Outcome::Loss)
    }
}

impl Judgement {
    /// Moves of one standing keep their order. A sure draw comes just before an even chance.
    pub fn new(mut moves: Vec<RatedMove>) -> Self {
        moves.sort_by(|a, b| {
            let higher_first = b.standing.height().cmp(&a.standing.height());
            let proved_first = b.is_proved().cmp(&a.is_proved());
            higher_first.then(proved_first)
        });
        Self {
            moves,
            is_cut_short: false,
        }
    }

    pub fn best(&self) -> RatedMove {
        self.moves[0]
    }

    /// `square` must be a legal move.
    pub fn rated(&self, square: Square) -> RatedMove {
        let found = self.moves.iter().find(|rated| rated.square == square);
        *found.expect("every legal move is judged")
    }

    /// How far its chance is below the best, if both are estimates.
    pub fn gap(&self, square: Square) -> Option<u8> {
        match (self.best().standing, self.rated(square).standing) {
            (Standing::Estimated(best), Standing::Estimated(chance)) => Some(best - chance),
            (Standing::Proved(_), _) | (_, Standing::Proved(_)) => None,
        }
    }

    pub fn is_exact(&self) -> bool {
        self.moves.iter().all(RatedMove::is_proved)
    }

    pub fn is_at_the_start(&self) -> bool {
        self.best().start.cells_left() == CELLS_AT_THE_START
    }
}
