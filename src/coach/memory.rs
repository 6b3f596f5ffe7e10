//! What practice remembers of one course, from run to run.

use std::collections::BTreeSet;

use super::step::Step;
use super::subject::Subject;
use crate::game::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Achievement {
    Begun,
    Passed(Step),
    /// A puzzle from one of the player's own games was solved at the first try.
    Mended(Game),
}

#[derive(Default)]
pub struct Memory {
    pub is_begun: bool,
    pub passed: BTreeSet<Step>,
    pub mended: Vec<Game>,
}

impl Memory {
    pub fn add(&mut self, achievement: Achievement) {
        self.is_begun = true;
        match achievement {
            Achievement::Begun => {}
            Achievement::Passed(step) => {
                self.passed.insert(step);
            }
            Achievement::Mended(game) => self.mended.push(game),
        }
    }

    pub fn has(&self, achievement: &Achievement) -> bool {
        match achievement {
            Achievement::Begun => self.is_begun,
            Achievement::Passed(step) => self.passed.contains(step),
            Achievement::Mended(game) => self.mended.contains(game),
        }
    }

    pub fn has_passed_all(&self, subject: Subject) -> bool {
        self.passed.len() == subject.steps().len()
    }
}
