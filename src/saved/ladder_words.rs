//! The words of the ladder.

use super::ladder::Ladder;
use crate::console::phrases::command;
use crate::game::{Record, Rung};
use crate::rules::Mark;

pub const HOW_TO_CLIMB: &str = "To climb, win without a hint, undo or review.";
pub const CLIMB: &str = "Your climb, game by game:";

/// Where `record` has taken the player from `before`.
pub fn next(before: Ladder, record: &Record) -> String {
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

pub fn invitation() -> String {
    format!(
        "For an opponent that follows your strength: {}",
        command("ladder")
    )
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
