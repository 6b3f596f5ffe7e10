//! A review, and the lesson of a loss.

use crate::coach::review::{Mistake, Step};
use crate::engine::solver::Outcome;
use crate::rules::Cells;

pub const NO_MOVES: &str = "No moves to review yet.";

pub fn step(step: Step) -> String {
    let played = format!("{}. {} plays {}.", step.number, step.mark, step.cell);
    let Some(Mistake {
        before,
        after,
        better,
    }) = step.mistake
    else {
        return played;
    };
    let [before, after] = [before, after].map(|outcome| match outcome {
        Outcome::Win => "a win",
        Outcome::Draw => "a draw",
        Outcome::Loss => "a loss",
    });
    format!("{played} Mistake: {before} became {after}. Better: {better}.")
}

/// Tells X why the computer has won.
pub fn after_loss(last_mistake: Option<(Step, Mistake)>) -> String {
    let Some((Step { number, cell, .. }, mistake)) = last_mistake else {
        return "You made no mistake. The opening had already decided the game.".to_owned();
    };
    let better = mistake.better.iter().take(1).collect::<Cells>();
    let done = if mistake.before == Outcome::Win {
        "won"
    } else {
        "held"
    };
    format!(
        "Your last mistake was {cell} (move {number}); {better} would have {done}. Type u to go back."
    )
}
