//! A review, and the lesson of a loss.

use super::explain::explain;
use super::line_name;
use super::strip::Telling;
use super::voice::Voice;
use crate::coach::explain::Explanation;
use crate::coach::reason::Reason;
use crate::coach::review::{Mistake, ReviewedMove, Slip};
use crate::engine::Outcome;

pub const NO_MOVES: &str = "No moves to review yet.";
pub const NO_MISTAKE: &str = "There is no mistake to go back to.";
pub const BLAMELESS: &str = "No move could save you. The opening had already decided the game.";
pub const WHAT_NEXT: &str = "Type t to try that move again, or practice for puzzles.";

pub fn reviewed_move(reviewed: &ReviewedMove) -> String {
    let mark = reviewed.position.turn();
    let mut parts = vec![format!(
        "{}. {mark} plays {}.",
        reviewed.number, reviewed.cell
    )];
    if let Some(mistake) = &reviewed.mistake {
        let before = a_result(mistake.before);
        let after = a_result(mistake.played.outcome);
        parts.push(format!(
            "Mistake: {before} became {after}. Better: {}.",
            mistake.better
        ));
    }
    if let Some(cell) = reviewed.position.next_to_go(mark) {
        parts.push(format!("{mark}'s mark on {cell} goes."));
    }
    parts.join(" ")
}

fn a_result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "a win",
        Outcome::Draw => "a draw",
        Outcome::Loss => "a loss",
    }
}

/// What stands below a move, if there is anything to learn from it.
pub fn comment(reviewed: &ReviewedMove, voice: Voice) -> Option<Telling> {
    match (&reviewed.mistake, &reviewed.missed) {
        (Some(mistake), _) => Some(why(mistake, voice).headed("  Why:")),
        (None, Some(missed)) => Some(instead(missed, voice).headed("  Missed:")),
        (None, None) => None,
    }
}

/// What the move missed, what it allowed, or both.
fn why(mistake: &Mistake, voice: Voice) -> Telling {
    let allowed = explain(&mistake.played, voice);
    let missed = instead(&mistake.advised, voice);
    match (mistake.played.outcome, &mistake.advised.reason) {
        (Outcome::Draw, _) => missed,
        (_, Reason::Finishes(_)) => {
            let Explanation { position, cell, .. } = mistake.advised;
            allowed.headed(&format!("{} missed the win at {cell}.", position.turn()))
        }
        _ => allowed,
    }
}

fn instead(better: &Explanation, voice: Voice) -> Telling {
    let mark = better.position.turn();
    let cell = better.cell;
    let heading = match better.outcome {
        Outcome::Win => format!("{mark} could win with {cell}."),
        Outcome::Draw | Outcome::Loss => format!("{mark} could play {cell}."),
    };
    let without_rule = Explanation {
        only: None,
        ..better.clone()
    };
    explain(&without_rule, voice).headed(&heading)
}

/// It does not name the better move: the player is to find that.
pub fn slip(slip: Slip) -> String {
    match slip {
        Slip::MissedAWin => "You missed a chance to finish a line.".to_owned(),
        Slip::DidNotBlock(line) => format!("You did not block O's line {}.", line_name(line)),
        Slip::Finished(line) => format!(
            "You finished {}, although another cell was safe.",
            line_name(line)
        ),
    }
}

/// How X's mistake has lost the game. If that `was_the_slip`, words for it were said already.
pub fn trouble(mistake: &Mistake, was_the_slip: bool, voice: Voice) -> Telling {
    let played = &mistake.played;
    let explained = explain(played, voice);
    match (was_the_slip, voice.has_pictures) {
        (true, true) => Telling::words(voice, String::new()).showing(played.strip(), String::new()),
        (true, false) => Telling::words(voice, String::new()),
        (false, _) => Telling {
            lead: format!("The trouble began when you played {}.", played.cell),
            ..explained
        },
    }
}

pub fn try_again(Mistake { played, .. }: &Mistake) -> String {
    format!(
        "Back to just before {} played {}.",
        played.position.turn(),
        played.cell
    )
}
