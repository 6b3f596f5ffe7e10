//! What a move was. The hint, the review, a retry and a puzzle all ask [`Verdict::on`].

use super::judgement::{Judgement, RatedMove, is_within_the_solvers_reach};
use super::standing::Standing::{Estimated, Proved};
use super::variation::moves_to_win;
use crate::engine::Outcome::{Draw, Loss, Win};
use crate::rules::Square;

/// An estimate must be this many points below the best one, to count against a move.
pub const CLEAR_GAP: u8 = 5;

/// Late in a game, a move that the solver cannot prove is hard to estimate too. Below this chance it
/// may well be lost, so it does not count as better than a proved loss.
const A_REAL_CHANCE_LATE: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Good,
    Mistake(Mistake),
    /// Another move may be better, but that is not proved.
    Open,
    /// Every move loses.
    InALostGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub played: RatedMove,
    pub better: RatedMove,
}

impl Verdict {
    /// Estimates can blame a move only where the solver is not asked. A game's first move is always
    /// good, as nobody could be expected to see what it costs.
    pub fn on(judgement: &Judgement, square: Square) -> Self {
        let (played, best) = (judgement.rated(square), judgement.best());
        let is_close = judgement.gap(square).is_some_and(|gap| gap < CLEAR_GAP);
        if best.is_lost() {
            return Self::InALostGame;
        }
        let is_as_good = played.standing == best.standing && !judgement.is_cut_short;
        if is_as_good || is_close || judgement.is_at_the_start() {
            return Self::Good;
        }

        // A move that is proved to be better is named before one that only looks so.
        let is_proved_better = |one: &RatedMove| one.is_proved() && one.standing > played.standing;
        let mut moves = judgement.moves.iter().copied();
        let better = moves.find(is_proved_better).unwrap_or(best);
        if is_ground_for_blame(played, better) {
            Self::Mistake(Mistake { played, better })
        } else {
            Self::Open
        }
    }

    pub fn mistake(self) -> Option<Mistake> {
        match self {
            Self::Mistake(mistake) => Some(mistake),
            Self::Good | Self::Open | Self::InALostGame => None,
        }
    }

    pub fn is_mistake(self) -> bool {
        self.mistake().is_some()
    }
}

/// Whether enough is known of the two moves to call `played` a mistake.
fn is_ground_for_blame(played: RatedMove, better: RatedMove) -> bool {
    let is_late = is_within_the_solvers_reach(played.start);
    match (better.standing, played.standing) {
        (Proved(better), Proved(played)) => better > played,
        (Estimated(_), Estimated(_)) => !is_late,
        // The board shows these two: a quick win that is missed, and a loss by force.
        (Proved(Win), Estimated(_)) => moves_to_win(better.start, better.square).is_some(),
        (Estimated(chance), Proved(Loss)) if is_late => chance >= A_REAL_CHANCE_LATE,
        (Estimated(_), Proved(Loss)) => better.standing.has_a_real_chance(),
        (Proved(Draw | Loss), Estimated(_)) | (Estimated(_), Proved(Win | Draw)) => false,
    }
}

impl Mistake {
    /// The points that it gave away, in per cent. They only put mistakes in order.
    pub fn cost(&self) -> u8 {
        match (self.better.standing, self.played.standing) {
            // A quick win that is missed has no known cost, and ranks as a win that became a draw.
            (Proved(_), Estimated(_)) => Win.per_cent() - Draw.per_cent(),
            (better, played) => better.height() - played.height(),
        }
    }
}

/// The good moves, from the best.
pub fn good_moves(judgement: &Judgement) -> Vec<RatedMove> {
    let mut moves = judgement.moves.clone();
    moves.retain(|rated| Verdict::on(judgement, rated.square) == Verdict::Good);
    moves
}
