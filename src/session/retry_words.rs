//! Trying a move again: the offer, the way back, and the verdict.

use crate::coach::passage::Passage;
use crate::coach::small::explain::Explanation;
use crate::coach::small::explain_words::{played, reason};
use crate::coach::voice::Voice;
use crate::console::phrases::{NO_BREAK, list, move_name};
use crate::engine::Outcome;
use crate::rules::Move;

pub const GOOD: &str = "Good move.";
pub const MISTAKE: &str = "That is a mistake.";
pub const NO_MISTAKE: &str = "There is no mistake to go back to.";
pub const WAY_OUT: &str = "Type resume for your real game.";
pub const BACK_IN_THE_GAME: &str = "Back to your real game.";
pub const NOTHING_SET_ASIDE: &str = "That key leads from a retry back to an unfinished game.";

/// `mistakes` are move numbers, and `t` goes to the first.
pub fn offer(mistakes: &[usize]) -> Option<String> {
    let (first, others) = mistakes.split_first()?;
    let offer = format!("Type t to try move {first} again.");
    Some(match others.first() {
        Some(other) => format!("{offer} Move {other} cost you too: t{NO_BREAK}{other}."),
        None => offer,
    })
}

pub fn next_mistake(number: usize) -> String {
    format!("The next mistake was move {number}: type t{NO_BREAK}{number}.")
}

pub fn back(number: usize, played: Move) -> String {
    format!(
        "Back to move {number}, just before {} played {}.",
        played.mover(),
        move_name(played)
    )
}

/// `numbers` are those of the moves that people made.
pub fn no_such_move(numbers: &[usize]) -> String {
    let numbers: Vec<_> = numbers.iter().map(usize::to_string).collect();
    let choices = match &numbers[..] {
        [] => return "There is no move of yours to go back to yet.".to_owned(),
        [first, second, third, _, _, .., last] => {
            format!("{first}, {second}, {third} and so on, up to {last}")
        }
        _ => list(&numbers, "or"),
    };
    format!("After t, type the number of a move of yours: {choices}.")
}

pub fn good(explanation: &Explanation, voice: Voice) -> String {
    match explanation.outcome {
        Outcome::Loss => format!("{GOOD} But by then no move could save the game."),
        Outcome::Win | Outcome::Draw => format!("{GOOD} {}", reason(explanation, voice)),
    }
}

pub fn mistake(explanation: &Explanation, voice: Voice) -> Passage {
    played(explanation, voice).headed(MISTAKE)
}
