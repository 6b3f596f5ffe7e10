//! A review in ultimate: the moves, the chances, and the moves that cost most.

use super::reason::{Mistake, Reason};
use super::reason_words::{comes_to, fall, why};
use crate::coach::voice::Voice;
use crate::console::phrases::{command, square_name};
use crate::game::notation::rules_name;
use crate::practice::step::Step;
use crate::practice::subject::Subject;
use crate::rules::{Square, UltimatePosition};

pub const THINKING: &str = "Thinking";
pub const CHART_TITLE: &str = "X's chances, move by move (estimated):";
/// For the top, the middle and the bottom of the chart.
pub const CHART_LABELS: [&str; 3] = ["X wins", "even", "O wins"];
pub const AS_IT_STANDS: &str = "The game as it stands:";
pub const NO_MISTAKE: &str = "No move of yours was a mistake.";
pub const AFTER_LOSS: &str = "Type r to see where the game turned, or t to play on from there.";

pub fn listed_move(number: usize, position: UltimatePosition, square: Square) -> String {
    let line = format!(
        "{number}. {} plays {}.",
        position.turn(),
        square_name(square)
    );
    if position.takes_a_board(square) {
        format!("{line} It takes the board.")
    } else {
        line
    }
}

/// In place of the chart, for a screen reader.
pub fn chances(chances: &[u8]) -> String {
    let every_fifth = chances
        .iter()
        .enumerate()
        .filter(|&(moves, _)| moves % 5 == 0 || moves + 1 == chances.len());
    let parts: Vec<_> = every_fifth
        .map(|(moves, chance)| format!("{chance}% after {moves}"))
        .collect();
    format!("{CHART_TITLE} {}.", parts.join(", "))
}

pub fn before_the_costliest(number: usize) -> String {
    format!("The game turned most here, at move {number}:")
}

/// The move, its cost, and the reason if there is one.
pub fn mistake(number: usize, mistake: &Mistake, voice: Voice) -> String {
    let what = format!(
        "Move {number}: {} played {}, and fell {}.",
        mistake.played.start.turn(),
        square_name(mistake.played.square),
        fall(mistake)
    );
    match why(mistake, voice) {
        Some(why) => format!("{what}\n  Why: {why}"),
        None => what,
    }
}

/// With what it comes to, where that is a part of the reason.
pub fn better(mistake: &Mistake, voice: Voice) -> String {
    let better = format!("  Better: {}.", square_name(mistake.better.square));
    let is_worth_telling = match mistake.reason() {
        Some(Reason::MissesAWin | Reason::Allows(_) | Reason::MissesAFreeChoice) => true,
        Some(Reason::Loses) => mistake.better.standing.proved().is_some(),
        _ => false,
    };
    match comes_to(mistake.better, voice) {
        Some(result) if is_worth_telling => format!("{better} {result}"),
        _ => better,
    }
}

/// Points to the step that teaches what move `number` overlooked.
pub fn remedy(number: usize, subject: Subject, step: Step) -> String {
    format!(
        "To practise for move {number}: {}",
        step_command(subject, step)
    )
}

fn step_command(subject: Subject, step: Step) -> String {
    let step = step.number();
    command(&match subject {
        Subject::Tactics(rules) => format!("practice {step} --rules {}", rules_name(rules)),
        Subject::Strategy => format!("practice strategy {step}"),
    })
}
