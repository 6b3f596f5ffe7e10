//! Games that wait on disk: unfinished ones for `resume`, and finished ones for the history.
//!
//! A game only moves forward, and each step is safe to stop at:
//!
//! ```text
//! unfinished file  ->  finished file  ->  row in the history  ->  no file
//! ```

use std::cmp::Reverse;

use super::game_file::{GameFile, Holds};
use super::game_state::GameState;
use crate::console::Console;
use crate::files::FileError;
use crate::files::disk::Folder;

/// The unfinished games that no program is playing, with the one played last first, and an error
/// for each file that cannot be read.
pub fn unfinished(folder: &Folder) -> (Vec<(GameFile, GameState)>, Vec<FileError>) {
    let mut games = Vec::new();
    let mut errors = Vec::new();
    for file in GameFile::all(folder, Holds::Unfinished, &mut errors) {
        if file.is_claimed() {
            continue;
        }
        match file.read_unfinished() {
            Ok(Some(game)) => games.push((file, game)),
            Ok(None) => {}
            Err(error) => errors.push(error),
        }
    }
    games.sort_by_key(|(_, game)| Reverse(game.record.played_at));
    (games, errors)
}

/// Whether some program is playing a game that is wanted.
pub fn is_being_played(folder: &Folder, is_wanted: impl Fn(&GameState) -> bool) -> bool {
    let files = GameFile::all(folder, Holds::Unfinished, &mut Vec::new());
    let mut claimed = files.iter().filter(|file| file.is_claimed());
    claimed.any(|file| matches!(file.read_unfinished(), Ok(Some(game)) if is_wanted(&game)))
}

/// An unfinished game that no other program can play, for as long as this `file` is held.
pub struct Claimed {
    pub game: GameState,
    pub file: GameFile,
    /// How many more wanted games are waiting.
    pub others: usize,
}

/// Claims the wanted game that was played last.
pub fn claim_latest(
    console: &mut Console,
    folder: &Folder,
    is_wanted: impl Fn(&GameState) -> bool,
) -> Option<Claimed> {
    let (games, errors) = unfinished(folder);
    console.warn(errors);
    let mut wanted = games.into_iter().filter(|(_, game)| is_wanted(game));
    while let Some((mut file, _)) = wanted.next() {
        if !file.claim() {
            continue;
        }
        // Another program may have played on before the claim, so the game is read again.
        match file.read_unfinished() {
            Ok(Some(game)) => {
                let others = wanted.count();
                return Some(Claimed { game, file, others });
            }
            Ok(None) => {}
            Err(error) => console.warn([error]),
        }
    }
    None
}
