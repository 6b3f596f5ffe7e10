//! The tasks and examples of the course on the endgame of ultimate.

use super::step::Step;

pub fn task(step: Step) -> &'static str {
    match step {
        Step::First => "win the game now",
        Step::Second => "do not send O to a win",
        Step::Third => "send O where every move loses",
        Step::Fourth => "give up a board to win",
        Step::Fifth => "win in three moves",
    }
}

/// Stands above the example.
pub fn example(step: Step) -> &'static str {
    match step {
        Step::First => "For example, one move takes the third board of a line.",
        Step::Second => "For example, a careless move sends O to a win.",
        Step::Third => "For example, every answer of O's sends you to a win.",
        Step::Fourth => "For example, O may take a board, and you get the game.",
        Step::Fifth => "For example, each move leaves O fewer ways out.",
    }
}
