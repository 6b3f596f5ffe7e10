//! What is known of a move: a proof, or an estimate.

use std::cmp::Ordering;
use std::fmt;

use crate::engine::Outcome;

/// Below this chance a game is as good as lost.
const A_REAL_CHANCE: u8 = 20;

/// How the side that makes a move stands after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Proved(Outcome),
    /// The share of the points to expect, from 1 to 99 per cent. A draw is half a win.
    Estimated(u8),
}

impl Standing {
    pub fn proved(self) -> Option<Outcome> {
        match self {
            Self::Proved(outcome) => Some(outcome),
            Self::Estimated(_) => None,
        }
    }

    /// Puts proofs and estimates on one scale, from 0 for a loss to 100 for a win. That serves to draw
    /// the chart and to put moves in order, but is never told as the cost of a move.
    pub fn height(self) -> u8 {
        match self {
            Self::Proved(outcome) => outcome.per_cent(),
            Self::Estimated(chance) => chance,
        }
    }

    pub fn has_a_real_chance(self) -> bool {
        match self {
            Self::Proved(outcome) => outcome != Outcome::Loss,
            Self::Estimated(chance) => chance >= A_REAL_CHANCE,
        }
    }

    /// As in `47%` and `win`.
    pub fn in_a_word(self) -> String {
        match self {
            Self::Proved(Outcome::Win) => "win".to_owned(),
            Self::Proved(Outcome::Draw) => "draw".to_owned(),
            Self::Proved(Outcome::Loss) => "loss".to_owned(),
            Self::Estimated(chance) => format!("{chance}%"),
        }
    }
}

/// An estimate is neither above a proof nor below it: a move at 78% may well be a win.
impl PartialOrd for Standing {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Proved(one), Self::Proved(other)) => Some(one.cmp(other)),
            (Self::Estimated(one), Self::Estimated(other)) => Some(one.cmp(other)),
            (Self::Proved(_), Self::Estimated(_)) | (Self::Estimated(_), Self::Proved(_)) => None,
        }
    }
}

/// As in `47%` and `a win`.
impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Proved(_) => write!(f, "a {}", self.in_a_word()),
            Self::Estimated(_) => f.write_str(&self.in_a_word()),
        }
    }
}
