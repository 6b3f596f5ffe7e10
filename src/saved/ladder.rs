//! Where a player stands on the ladder. The history is its only memory.

use crate::game::{Record, Rung};
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder {
    /// The rung of the next game.
    pub rung: Rung,
    /// The highest rung that was beaten without assists.
    pub best: Option<Rung>,
    pub last_opener: Option<Mark>,
    /// How many ladder games have ended.
    pub games: usize,
}

impl Ladder {
    /// `history` must be in order of play.
    pub fn of(history: &[Record]) -> Self {
        history.iter().fold(Self::default(), Self::after)
    }

    /// A win without assists climbs a rung, and a loss drops one. Any other game changes nothing.
    pub fn after(self, record: &Record) -> Self {
        let Some(played) = record.opponent.rung() else {
            return self;
        };
        let mut rung = played;
        let mut best = self.best;
        if record.winner() == Some(Mark::X) && record.assists == 0 {
            rung = played.up();
            if best.is_none_or(|best| played > best) {
                best = Some(played);
            }
        } else if record.winner() == Some(Mark::O) {
            rung = played.down();
        }
        Self {
            rung,
            best,
            last_opener: Some(record.game.first()),
            games: self.games + 1,
        }
    }
}

pub const HOW_TO_CLIMB: &str = "To climb, win without a hint, undo, review or retry.";

/// Where `record` has taken the player from `before`.
pub fn what_next(before: Ladder, record: &Record) -> String {
    let after = before.after(record);
    let rung = after.rung.number();
    let top = Rung::TOP.number();
    let next = format!("Next: rung {rung} of {top}.");
    let has_a_new_best = after.best != before.best;
    if has_a_new_best && after.best == Some(Rung::TOP) {
        format!("{next} You have beaten the top!")
    } else if has_a_new_best {
        format!("{next} Your best yet!")
    } else if record.winner() == Some(Mark::X) && record.assists > 0 {
        format!("{next} {HOW_TO_CLIMB}")
    } else {
        next
    }
}
