//! Sums up saved games, from X's side.

use std::collections::BTreeMap;

use super::review::review;
use crate::game::{Opponent, Record, Score};
use crate::rules::{Mark, Rules};

#[derive(Default)]
pub struct Stats {
    pub groups: BTreeMap<(Rules, Opponent), Summary>,
}

#[derive(Default)]
pub struct Summary {
    pub score: Score,
    /// The most games in a row with neither a loss nor an assist.
    pub longest_run: usize,
    current_run: usize,
    pub moves: usize,
    pub sound_moves: usize,
}

impl Stats {
    /// `records` must be in order of play.
    pub fn of(records: &[Record]) -> Self {
        let mut stats = Self::default();
        for record in records {
            stats.add(record);
        }
        stats
    }

    pub fn games(&self) -> usize {
        self.groups
            .values()
            .map(|summary| summary.score.games())
            .sum()
    }

    fn add(&mut self, record: &Record) {
        let summary = self
            .groups
            .entry((record.game.rules(), record.opponent))
            .or_default();
        let winner = record.winner();
        summary.score.add(winner);

        let run_goes_on = winner != Some(Mark::O) && record.assists == 0;
        summary.current_run = if run_goes_on {
            summary.current_run + 1
        } else {
            0
        };
        summary.longest_run = summary.longest_run.max(summary.current_run);

        for step in review(&record.game).filter(|step| step.mark == Mark::X) {
            summary.moves += 1;
            summary.sound_moves += usize::from(step.mistake.is_none());
        }
    }
}
