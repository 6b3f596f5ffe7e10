//! What a player has achieved in one course. Practice remembers it from run to run.

use std::collections::BTreeSet;

use super::step::Step;
use super::subject::Subject;
use crate::game::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Achievement {
    Begun,
    Passed(Step),
    /// A puzzle from one of the player's own games was solved at the first try.
    Corrected(Game),
}

#[derive(Default)]
pub struct Achievements {
    pub is_begun: bool,
    pub passed: BTreeSet<Step>,
    pub corrected: Vec<Game>,
}

impl Achievements {
    pub fn add(&mut self, achievement: Achievement) {
        self.is_begun = true;
        match achievement {
            Achievement::Begun => {}
            Achievement::Passed(step) => {
                self.passed.insert(step);
            }
            Achievement::Corrected(game) => self.corrected.push(game),
        }
    }

    pub fn has(&self, achievement: &Achievement) -> bool {
        match achievement {
            Achievement::Begun => self.is_begun,
            Achievement::Passed(step) => self.passed.contains(step),
            Achievement::Corrected(game) => self.corrected.contains(game),
        }
    }

    pub fn has_passed_all(&self, subject: Subject) -> bool {
        self.passed.len() == subject.steps().len()
    }
}
