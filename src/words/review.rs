//! A review, and the lesson of a loss.

use super::explain::{clauses, one_sentence, sentences};
use super::practice_command;
use crate::coach::explain::{Explanation, Reason};
use crate::coach::review::{Mistake, ReviewedMove};
use crate::engine::Outcome;
use crate::rules::{Mark, SmallRules};

pub const NO_MOVES: &str = "No moves to review yet.";
pub const NO_MISTAKE: &str = "There is no mistake to go back to.";

pub fn reviewed_move(reviewed: &ReviewedMove) -> String {
    let mark = reviewed.position.turn();
    let mut parts = vec![format!(
        "{}. {mark} plays {}.",
        reviewed.number, reviewed.cell
    )];
    if let Some(Mistake {
        before,
        better,
        played,
        ..
    }) = &reviewed.mistake
    {
        let [before, after] = [*before, played.outcome].map(|outcome| match outcome {
            Outcome::Win => "a win",
            Outcome::Draw => "a draw",
            Outcome::Loss => "a loss",
        });
        parts.push(format!(
            "Mistake: {before} became {after}. Better: {better}."
        ));
    }
    parts.extend(
        reviewed
            .position
            .next_to_go(mark)
            .map(|cell| format!("{mark}'s mark on {cell} goes.")),
    );

    let line = parts.join(" ");
    match (&reviewed.mistake, &reviewed.missed) {
        (Some(mistake), _) => format!("{line}\n  Why: {}", why(mistake)),
        (None, Some(missed)) => format!("{line}\n  Missed: {}", sentences(&instead(missed))),
        (None, None) => line,
    }
}

/// What the move missed, what it allowed, or both.
fn why(mistake: &Mistake) -> String {
    let missed = instead(&mistake.advised);
    let allowed = allowed(&mistake.played, None);
    match (mistake.before, mistake.played.outcome) {
        (Outcome::Win, Outcome::Draw) => sentences(&missed),
        (Outcome::Win, _) if !mistake.played.position.wins().is_empty() => {
            format!("{} {}", one_sentence(&missed), one_sentence(&allowed))
        }
        _ => sentences(&allowed),
    }
}

fn allowed(played: &Explanation, you: Option<Mark>) -> Vec<String> {
    let mut clauses = clauses(played, you);
    if let Reason::Decides(_) = played.reason {
        clauses[0].insert_str(0, "after it, ");
    }
    clauses
}

fn instead(better: &Explanation) -> Vec<String> {
    let mut clauses = clauses(
        &Explanation {
            only: None,
            ..better.clone()
        },
        None,
    );
    let could = if better.outcome == Outcome::Win {
        "could win with"
    } else {
        "could play"
    };
    clauses[0] = format!(
        "{} {could} {}: {}",
        better.position.turn(),
        better.cell,
        clauses[0]
    );
    clauses
}

/// Tells X why the computer has won.
pub fn after_loss(mistake: Option<&Mistake>, rules: SmallRules) -> String {
    let practice = practice_command(rules);
    let Some(Mistake {
        played, advised, ..
    }) = mistake
    else {
        return format!(
            "You made no mistake: the opening had already decided the game. For puzzles, run {practice}."
        );
    };
    format!(
        "Playing {} was the mistake: {}. Type t to go back and try {}, or learn with {practice}.",
        played.cell,
        allowed(played, Some(Mark::X)).join("; "),
        advised.cell
    )
}

pub fn try_again(Mistake { played, .. }: &Mistake) -> String {
    format!(
        "Back to just before {} played {}.",
        played.position.turn(),
        played.cell
    )
}
