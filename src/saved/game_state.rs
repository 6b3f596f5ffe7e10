//! All that is known of a game while it is played.

use std::time::SystemTime;

use crate::files::disk;
use crate::game::Record;

#[derive(Clone, Debug)]
pub struct GameState {
    pub record: Record,
    /// A game that was reopened after its end never reaches the history again.
    pub is_reopened: bool,
    /// The background's index or path, as `--background` takes it.
    pub background: Option<String>,
    /// On the ladder: how many ladder games had ended when this one was last played.
    pub ladder_games: Option<usize>,
    /// The length of the history, in bytes, when a program began to add this game's row.
    pub saving_from: Option<u64>,
    /// Whether its row has been added. It is never added again, whatever becomes of the history.
    pub is_saved: bool,
}

/// A game that has ended. No other can become a row of the history.
pub struct Finished {
    pub(super) state: GameState,
}

impl Finished {
    pub fn new(state: GameState) -> Option<Self> {
        let has_ended = state.record.game.ending().is_some();
        has_ended.then_some(Self { state })
    }

    /// Compares two files of one game. A game that is saved is further than one that is not. After
    /// that, any note of the history's length is further than none, and a greater length is later.
    pub(super) fn is_further_in_saving_than(&self, other: &Self) -> bool {
        if self.state.is_saved != other.state.is_saved {
            return self.state.is_saved;
        }
        match (self.state.saving_from, other.state.saving_from) {
            (Some(length), Some(other_length)) => length > other_length,
            (Some(_), None) => true,
            (None, _) => false,
        }
    }
}

impl GameState {
    pub fn new(record: Record) -> Self {
        Self {
            record,
            is_reopened: false,
            background: None,
            ladder_games: None,
            saving_from: None,
            is_saved: false,
        }
    }

    /// Whether it counts on the ladder, and no ladder game has ended since it was last played.
    pub fn is_latest_ladder_game(&self, history: &[Record]) -> bool {
        if self.is_reopened {
            return false;
        }
        let Some(ended_before) = self.ladder_games_before(history) else {
            return false;
        };
        let ended = ladder_rows(history).count();
        if ended_before > ended {
            // The history has lost rows since, so only the times can tell.
            let now = disk::now();
            return !ladder_rows(history).any(|row| is_known_to_follow(row, &self.record, now));
        }
        ended_before == ended
    }

    /// How many ladder games had ended when it was last played, or `None` if it is not on the ladder.
    pub fn ladder_games_before(&self, history: &[Record]) -> Option<usize> {
        if !self.record.opponent.is_on_the_ladder() {
            return None;
        }
        if let Some(count) = self.ladder_games {
            return Some(count);
        }
        // The first format of a game's file has no count, but only a time to go by.
        let now = disk::now();
        let earlier =
            ladder_rows(history).filter(|row| !is_known_to_follow(row, &self.record, now));
        Some(earlier.count())
    }
}

fn ladder_rows(history: &[Record]) -> impl Iterator<Item = &Record> {
    history.iter().filter(|row| row.opponent.is_on_the_ladder())
}

/// Whether the times show that `row` ended after `game` was last played. A row without a time proves
/// nothing. Nor does a row from the future, unless the game is from the future too.
fn is_known_to_follow(row: &Record, game: &Record, now: SystemTime) -> bool {
    let Some(row_time) = row.played_at else {
        return false;
    };
    let row_is_from_the_future = row_time > now;
    let Some(game_time) = game.played_at else {
        // A game without a time is taken to be older than any row.
        return !row_is_from_the_future;
    };
    let row_is_misdated = row_is_from_the_future && game_time <= now;
    row_time > game_time && !row_is_misdated
}
