//! Games that wait on disk: unfinished ones for `resume`, and finished ones for the history.
//!
//! A game only moves forward, and each step is safe to stop at:
//!
//! ```text
//! unfinished file  ->  finished file  ->  row in the history  ->  no file
//! ```

use std::cmp::Reverse;

use super::game_file::{GameFile, Shelf};
use super::game_state::GameState;
use crate::console::Console;
use crate::files::FileError;
use crate::files::disk::Folder;

/// An unfinished game, and where it waits.
pub struct Waiting {
    pub game: GameState,
    pub file: GameFile,
}

/// The unfinished games that no program is playing, with the one played last first, and an error
/// for each file that cannot be read.
pub fn unfinished(folder: &Folder) -> (Vec<Waiting>, Vec<FileError>) {
    read(folder, |file| !file.is_claimed())
}

/// The unfinished games that some program is playing, which may be this one.
pub fn being_played(folder: &Folder) -> Vec<Waiting> {
    let (games, _errors) = read(folder, GameFile::is_claimed);
    games
}

fn read(folder: &Folder, is_wanted: fn(&GameFile) -> bool) -> (Vec<Waiting>, Vec<FileError>) {
    let mut games = Vec::new();
    let (files, mut errors) = GameFile::all(folder, &[Shelf::Unfinished]);
    for file in files.into_iter().filter(is_wanted) {
        match file.read_unfinished() {
            Ok(Some(game)) => games.push(Waiting { game, file }),
            Ok(None) => {}
            Err(error) => errors.push(error),
        }
    }
    games.sort_by_key(|waiting| Reverse(waiting.game.record.played_at));
    (games, errors)
}

/// Like [`unfinished`], with a warning for each error.
pub fn unfinished_or_warn(console: &mut Console, folder: &Folder) -> Vec<Waiting> {
    let (games, errors) = unfinished(folder);
    console.warn(errors);
    console.warn(folder.broken_link(Shelf::Unfinished.folder()));
    games
}

/// Claims the first of `games` that is still there. No other program can play it while its file is
/// held.
pub fn claim_first(console: &mut Console, games: Vec<Waiting>) -> Option<Waiting> {
    for Waiting { mut file, .. } in games {
        if !file.claim() {
            continue;
        }
        // Another program may have played on before the claim, so the game is read again.
        match file.read_unfinished() {
            Ok(Some(game)) => return Some(Waiting { game, file }),
            Ok(None) => {}
            Err(error) => console.warn([error]),
        }
    }
    None
}
