//! What is known of an open move: one that is neither shown to be good nor shown to be a mistake.
//! A verdict and a review each put this into their own words.

use super::judgement::RatedMove;
use super::standing::Standing::{Estimated, Proved};
use crate::engine::Outcome::{Draw, Loss, Win};

#[derive(Clone, Copy)]
pub enum Known {
    /// The move is proved to lose, but every other may lose too.
    ItLoses,
    /// The move is proved to draw, but another may win.
    ItDraws,
    /// The move has only an estimate, and the best is proved to win.
    AnotherWins,
    /// The move has only an estimate, and the best is proved to draw.
    AnotherDraws,
    /// Both the move and the best have only estimates.
    AnotherLooksBetter,
}

impl Known {
    /// The verdict on the move that was `played` must be open. So it is no proved win, and the `best`
    /// is no proved loss.
    pub fn of(played: RatedMove, best: RatedMove) -> Self {
        match (played.standing, best.standing) {
            (Proved(Loss), _) => Self::ItLoses,
            (Proved(Draw | Win), _) => Self::ItDraws,
            (Estimated(_), Proved(Win)) => Self::AnotherWins,
            (Estimated(_), Proved(Draw | Loss)) => Self::AnotherDraws,
            (Estimated(_), Estimated(_)) => Self::AnotherLooksBetter,
        }
    }
}
