//! Why one move is worse than another: a proof, or two moves that can be seen, or no reason.

use super::exchange::{Exchange, Gain};
use super::judge::{Judgement, MISTAKE, RatedMove, Standing};
use crate::engine::Outcome;
use crate::rules::Square;

/// The count explains a mistake only if it favours the better move by this much.
pub const CLEAR_DIFFERENCE: i32 = 2;

/// A move that the judge calls a mistake, and a right move to compare it with.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub played: RatedMove,
    pub better: RatedMove,
    /// Where the best move would have left the player.
    pub best: Standing,
}

#[derive(Clone, Debug)]
pub enum Reason {
    /// Proved: the move loses.
    Loses,
    /// Proved: the better move wins.
    MissesAWin,
    /// Proved: the other side can now hold a draw.
    AllowsADraw,
    /// Seen: its best answer does harm, which that of the better move does not.
    Allows(Exchange),
    /// Seen: the better move gets this, and the mistake less.
    Misses(Gain),
    /// Seen: the best answer to the better move gives the player a free choice.
    MissesAFreeChoice,
}

impl Reason {
    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Loses | Self::MissesAWin | Self::AllowsADraw)
    }
}

impl Mistake {
    /// Compares `square` with the best move.
    pub fn of(judgement: &Judgement, square: Square) -> Option<Self> {
        judgement.is_mistake(square).then(|| Self {
            played: judgement.rated(square),
            better: judgement.best(),
            best: judgement.best().standing,
        })
    }

    /// The same, but where the best move gives no reason, another right move may. That one, too,
    /// must be so much better that `square` would be a mistake beside it.
    pub fn clearest(judgement: &Judgement, square: Square) -> Option<Self> {
        let mistake = Self::of(judgement, square)?;
        let (right, _) = judgement.right_and_wrong();
        let with_a_reason = right
            .iter()
            .filter(|rated| rated.standing.chance() >= mistake.played.standing.chance() + MISTAKE)
            .map(|&better| Self { better, ..mistake })
            .find(|compared| compared.reason().is_some());
        Some(with_a_reason.unwrap_or(mistake))
    }

    pub fn cost(&self) -> u8 {
        self.best.chance() - self.played.standing.chance()
    }

    /// `None` where nothing is proved, and the count does not agree with the judge.
    pub fn reason(&self) -> Option<Reason> {
        match (self.played.standing.proved(), self.better.standing.proved()) {
            (Some(Outcome::Loss), _) => Some(Reason::Loses),
            (_, Some(Outcome::Win)) => Some(Reason::MissesAWin),
            (Some(_), _) => Some(Reason::AllowsADraw),
            (None, _) => seen(exchange(self.played)?, exchange(self.better)?),
        }
    }
}

/// A move and its best answer, if it has one.
pub fn exchange(rated: RatedMove) -> Option<Exchange> {
    Some(Exchange::of(rated.start, rated.square, rated.answer?))
}

fn seen(played: Exchange, better: Exchange) -> Option<Reason> {
    let is_the_same_answer =
        played.answer.looks_like(&better.answer) && played.tempo == better.tempo;
    let extra_harm = played.harm() - better.harm();
    let missed = better.own.points - played.own.points;
    let allows = played.harm() > 0 && extra_harm > 0 && !is_the_same_answer;
    let misses = missed > 0 && better.own.points > 0 && !better.own.looks_like(&played.own);

    if better.balance() - played.balance() < CLEAR_DIFFERENCE {
        None
    } else if allows && (extra_harm >= missed || !misses) {
        Some(Reason::Allows(played))
    } else if misses {
        Some(Reason::Misses(better.own))
    } else {
        (better.tempo > 0 && played.tempo <= 0).then_some(Reason::MissesAFreeChoice)
    }
}
