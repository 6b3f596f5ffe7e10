//! A review of a game on one board.

use super::explain::Explanation;
use super::explain_words::{played, supposed};
use super::reason::Reason;
use super::review::{Mistake, ReviewedMove};
use crate::coach::passage::Passage;
use crate::coach::voice::Voice;
use crate::engine::Outcome;

pub const NO_MOVES: &str = "No moves to review yet.";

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
pub fn comment(reviewed: &ReviewedMove, voice: Voice) -> Option<Passage> {
    match (&reviewed.mistake, &reviewed.missed) {
        (Some(mistake), _) => Some(why(mistake, voice).headed("  Why:")),
        (None, Some(missed)) => Some(instead(missed, voice).headed("  Missed:")),
        (None, None) => None,
    }
}

/// What the move missed, what it allowed, or both.
fn why(mistake: &Mistake, voice: Voice) -> Passage {
    let allowed = played(&mistake.played, voice);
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

fn instead(better: &Explanation, voice: Voice) -> Passage {
    let mark = better.position.turn();
    let cell = better.cell;
    let heading = match better.outcome {
        Outcome::Win => format!("{mark} could have won with {cell}."),
        Outcome::Draw | Outcome::Loss => format!("{mark} could have played {cell}."),
    };
    let without_rule = Explanation {
        only: None,
        ..better.clone()
    };
    supposed(&without_rule, voice).headed(&heading)
}
