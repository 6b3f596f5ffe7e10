//! Where a player stands on the ladder. The history is its only memory.

use crate::game::{Record, Rung};
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    /// For the next game.
    pub rung: Rung,
    /// The highest that was beaten without assists.
    pub best: Option<Rung>,
    pub last_opener: Option<Mark>,
    /// How many ladder games have ended.
    pub games: usize,
}

impl Ladder {
    pub const UNTRIED: Self = Self {
        rung: Rung::BOTTOM,
        best: None,
        last_opener: None,
        games: 0,
    };

    /// `history` must be in order of play.
    pub fn of(history: &[Record]) -> Self {
        history.iter().fold(Self::UNTRIED, Self::after)
    }

    /// A win without assists climbs a rung, and a loss drops one. Any other game changes nothing.
    pub fn after(self, record: &Record) -> Self {
        let Some(played) = record.opponent.rung() else {
            return self;
        };
        let has_beaten_it = record.winner() == Some(Mark::X) && record.assists == 0;
        let rung = match record.winner() {
            _ if has_beaten_it => played.up(),
            Some(Mark::O) => played.down(),
            Some(Mark::X) | None => played,
        };
        Self {
            rung,
            best: self.best.max(has_beaten_it.then_some(played)),
            last_opener: Some(record.game.first()),
            games: self.games + 1,
        }
    }
}
