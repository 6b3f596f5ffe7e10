//! Where a player stands on the ladder. The history is its only memory.

use crate::game::{Record, Rung};
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// `history` must be in order of play.
    pub fn of(history: &[Record]) -> Self {
        history.iter().fold(Self::default(), Self::after)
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

pub const HOW_TO_CLIMB: &str = "To climb, win without a hint, undo or review.";
pub const CLIMB: &str = "Your climb, game by game:";

/// Where `record` has taken the player from `before`.
pub fn what_next(before: Ladder, record: &Record) -> String {
    let after = before.after(record);
    let next = format!(
        "Next: rung {} of {}.",
        after.rung.number(),
        Rung::TOP.number()
    );
    if after.best > before.best && after.best == Some(Rung::TOP) {
        format!("{next} You have beaten the top!")
    } else if after.best > before.best {
        format!("{next} Your best yet!")
    } else if record.winner() == Some(Mark::X) && record.assists > 0 {
        format!("{next} {HOW_TO_CLIMB}")
    } else {
        next
    }
}

pub fn standing(ladder: Ladder) -> String {
    let best = ladder
        .best
        .map_or("none yet".to_owned(), |rung| rung.number().to_string());
    format!(
        "Highest rung beaten: {best}\nNext rung: {}",
        ladder.rung.number()
    )
}

/// In place of the chart, for a screen reader.
pub fn last_rungs(rungs: &[Rung]) -> String {
    let last = &rungs[rungs.len().saturating_sub(10)..];
    let numbers: Vec<_> = last.iter().map(|rung| rung.number().to_string()).collect();
    format!("The rungs of your last games: {}.", numbers.join(", "))
}
