//! Games that wait on disk: unfinished ones for `resume`, and finished ones for the history.
//!
//! A game only moves forward, and each step is safe to stop at:
//!
//! ```text
//! unfinished file  ->  finished file  ->  row in the history  ->  no file
//! ```

use std::cmp::Reverse;

pub use super::game_file::GameFile;
pub use super::saver::{Report, SaveQueue};
use crate::error::FileError;
use crate::files::Folder;
use crate::game::Record;

#[derive(Clone, Debug)]
pub struct WaitingGame {
    pub record: Record,
    /// A game that was reopened after its end never reaches the history again.
    pub is_reopened: bool,
    /// As `--background` takes it.
    pub background: Option<String>,
    /// On the ladder: how many ladder games had ended when this one was last played.
    pub ladder_games: Option<usize>,
    /// The length of the history when a program began to add this game.
    pub saving_from: Option<u64>,
}

/// The unfinished games that no program is playing, from the one played last, and what is wrong
/// with the others.
pub fn unfinished(folder: &Folder) -> (Vec<(GameFile, WaitingGame)>, Vec<FileError>) {
    let mut games = Vec::new();
    let mut errors = Vec::new();
    for file in GameFile::all_unfinished(folder, &mut errors) {
        match file.read() {
            Ok(game) => games.extend(game.map(|game| (file, game))),
            Err(error) => errors.push(error),
        }
    }
    games.sort_by_key(|(_, game)| Reverse(game.record.played_at));
    (games, errors)
}
