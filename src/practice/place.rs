//! Where a player is when a screen suggests practice, which decides what they must type.

use super::step::Step;
use super::subject::Subject;
use crate::console::figure::Look;
use crate::console::phrases::{NO_BREAK, command};
use crate::game::notation::rules_name;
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
    pub fn way_to_run(self, arguments: &str, look: Look) -> String {
        match self {
            Self::Shell => command(arguments, look),
            Self::Game(_) => format!("quit, then run {}", command(arguments, look)),
        }
    }

    /// What to do here to start the course on `subject`. Within a game, typing `practice` starts only
    /// the tactics for that game's rules.
    pub fn way_to_practise(self, subject: Subject, step: Option<Step>, look: Look) -> String {
        let step = match step {
            Some(step) => format!("{NO_BREAK}{}", step.number()),
            None => String::new(),
        };
        if let Self::Game(rules) = self
            && subject == Subject::Tactics(rules)
        {
            return format!("type practice{step}");
        }
        let arguments = match subject {
            Subject::Tactics(Rules::CLASSIC) => format!("practice{step}"),
            Subject::Tactics(rules) => format!("practice{step} --rules {}", rules_name(rules)),
            Subject::Strategy => format!("practice strategy{step}"),
        };
        self.way_to_run(&arguments, look)
    }
}
