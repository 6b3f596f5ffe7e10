//! Remembers what a run has said, as whatever is said again and again stops being read.

use std::collections::BTreeMap;

use super::Console;

/// The help repeats each of these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reminder {
    LegendOfAHint,
    LegendOfTheMap,
    /// Where a cell sends the other side, or which marks go next.
    RuleOfTheTurn,
    WhatToDoAfterALoss,
    HowToPass,
}

const TIMES_TO_REMIND: usize = 2;

#[derive(Default)]
pub struct Repeats {
    reminded: BTreeMap<Reminder, usize>,
    last_read_out: Vec<String>,
}

impl Console {
    /// Whether to give `reminder` now. To ask counts as giving it.
    pub fn is_due(&mut self, reminder: Reminder) -> bool {
        let times = self.repeats.reminded.entry(reminder).or_default();
        *times += 1;
        *times <= TIMES_TO_REMIND
    }

    /// Whether `lines` need reading out: a person has no need of the last ones again, but a script
    /// counts on them.
    pub fn is_news(&mut self, lines: &[String]) -> bool {
        let is_the_same = self.repeats.last_read_out == lines;
        self.repeats.last_read_out = lines.to_vec();
        !is_the_same || !self.is_on_screen()
    }
}
