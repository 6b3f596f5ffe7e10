//! Where a player is when a screen suggests practice, which decides what they must type.

use super::subject::Subject;
use crate::console::phrases::{after_quitting, command};
use crate::rules::Rules;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// The program is about to end.
    Shell,
    /// At a prompt of a game under these rules.
    Game(Rules),
}

impl Place {
    /// What to do here to run the program with these `arguments`.
    pub fn way_to_run(self, arguments: &str) -> String {
        match self {
            Self::Shell => command(arguments),
            Self::Game(_) => after_quitting(arguments),
        }
    }

    pub fn way_to_practise(self, subject: Subject) -> String {
        match self {
            Self::Game(rules) if subject == Subject::Tactics(rules) => "type practice".to_owned(),
            _ => self.way_to_run(&subject.arguments()),
        }
    }
}
