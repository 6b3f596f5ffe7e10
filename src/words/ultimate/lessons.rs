//! The course in ultimate. Each rule of thumb is held against the engine's own games by the
//! workshop's `lessons` subcommand.

use crate::coach::step::Step;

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

pub fn rule_of_thumb(step: Step) -> &'static str {
    match step {
        Step::First => {
            "Always know which board would finish your line of boards. \
             Get two in a line there first, and you will mostly win."
        }
        Step::Second => {
            "Before you play a cell, look at the board that it sends O to. \
             If that is closed, O picks any board, which is seldom worth allowing."
        }
        Step::Third => {
            "Once you threaten to win, count O's safe cells on each board. \
             Send O to the board that has fewest."
        }
        Step::Fourth => {
            "A board matters only in a line of boards. \
             If it is in no line that O can still make, it is cheap to give away."
        }
        Step::Fifth => {
            "Think first about the moves that leave O fewest safe answers. \
             They are quickest to follow, and half of all long wins begin with one."
        }
    }
}
