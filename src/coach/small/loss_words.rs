//! What the player hears after losing on one board. It is all true of the game just played.

use super::loss::Cause;
use crate::coach::voice::Voice;
use crate::console::phrases::{line_name, threats_name};
use crate::game::SmallGame;

pub const BLAMELESS: &str = "No move could save you. The opening had already decided the game.";
pub const TRY_AGAIN: &str = "Type t to try that move again.";

pub fn cause(cause: Cause, voice: Voice) -> String {
    match cause {
        Cause::MissedAWin(cell) if voice.has_pictures => {
            format!("You missed your win at {cell} (!).")
        }
        Cause::MissedAWin(cell) => format!("You missed your win at {cell}."),
        Cause::DidNotBlock(line) => format!("You did not block O's line {}.", line_name(line)),
        Cause::TwoThreats(cells) => format!(
            "O had {} {}, and you could block only one.",
            threats_name(cells),
            voice.pointing_at(cells)
        ),
        Cause::Lifted { cell, line } => format!(
            "Your mark on {cell} had to go, and O finished {} there.",
            line_name(line)
        ),
        Cause::Finished {
            line,
            had_a_safe_cell: true,
        } => format!(
            "You finished {}, although another cell was safe.",
            line_name(line)
        ),
        Cause::Finished { line, .. } => format!(
            "You had no safe cell left, and finished {}.",
            line_name(line)
        ),
    }
}

/// Names the mistake with this `number`, unless it is X's last move, which [`cause`] has told.
pub fn trouble(game: &SmallGame, number: usize) -> Option<String> {
    let (earlier, later) = game.moves().split_at(number);
    let cell = *earlier.last()?;
    let times_played = game
        .moves()
        .iter()
        .filter(|&&played| played == cell)
        .count();
    match (later.len(), times_played) {
        (..=1, _) => None,
        (_, 1) => Some(format!("The trouble began when you played {cell}.")),
        _ => Some(format!(
            "The trouble began at move {number}, when you played {cell}."
        )),
    }
}
