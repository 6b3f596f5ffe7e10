//! The course on the endgame of ultimate. The workshop's pupil plays by each of these rules.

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

pub fn rule(step: Step) -> &'static str {
    match step {
        Step::First => {
            "Know which board would finish your line of boards. \
             Whenever you may play there, see if you can take it."
        }
        Step::Second => {
            "Before you play a cell, look at the board that it sends O to. \
             Can O win the game there? If that board is closed, look at them all."
        }
        Step::Third => {
            "Look for a board where every free cell sends you to a win, and send O there. \
             Check that O's answer cannot do the same to you."
        }
        Step::Fourth => {
            "A board that O takes does not matter, if you then win the game. \
             So try the moves that give one away, too."
        }
        Step::Fifth => {
            "Near the end, look one move further. \
             A move wins if, after each answer, you can win or send O where every move loses."
        }
    }
}
