//! What a course is about.

use super::step::Step;
use super::strategy::Lesson;
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    /// Finding wins and avoiding losses, under these rules.
    Tactics(Rules),
    /// The middle game of ultimate.
    Strategy,
}

impl Subject {
    pub fn rules(self) -> Rules {
        match self {
            Self::Tactics(rules) => rules,
            Self::Strategy => Rules::Ultimate,
        }
    }

    pub fn steps(self) -> &'static [Step] {
        match self {
            Self::Tactics(_) => &Step::ALL,
            Self::Strategy => &Step::ALL[..Lesson::ALL.len()],
        }
    }
}
