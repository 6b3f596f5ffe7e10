//! Suggests something harder when the player is ready for it, and each thing only once in a run.

use std::collections::BTreeSet;

use crate::board::{ending, rule_sets};
use crate::game::Level;
use crate::rules::{Mark, Rules};
use crate::saved::ladder_words;

/// After this many draws in a row with the strongest level, it is time for something new.
const DRAWS_BEFORE_ADVICE: usize = 3;

#[derive(Default)]
pub struct Advice {
    beaten: BTreeSet<(Rules, Level)>,
    draws_in_a_row: usize,
    has_suggested_more: bool,
}

impl Advice {
    /// Takes note of a game that counts, and says what to try next, if anything.
    pub fn after(&mut self, winner: Option<Mark>, level: Level, rules: Rules) -> Option<String> {
        let Some(winner) = winner else {
            return self.after_a_draw(level, rules);
        };
        self.forget_draws();
        if winner != Mark::X || !self.beaten.insert((rules, level)) {
            None
        } else if rules == Rules::Ultimate && level >= Level::Difficult {
            Some(ladder_words::invitation())
        } else {
            level.next().map(ending::next_level)
        }
    }

    pub fn forget_draws(&mut self) {
        self.draws_in_a_row = 0;
    }

    fn after_a_draw(&mut self, level: Level, rules: Rules) -> Option<String> {
        self.draws_in_a_row += 1;
        let is_a_master = level == Level::Strongest && self.draws_in_a_row >= DRAWS_BEFORE_ADVICE;
        if !is_a_master || self.has_suggested_more {
            return None;
        }
        self.has_suggested_more = true;
        Some(rule_sets::wording(rules).next_challenge.to_owned())
    }
}
