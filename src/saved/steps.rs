//! The steps on disk that take one finished game into the history. The game gets just one row, even
//! if the program is killed between any two of them.
//!
//! ```text
//! add_row_once   1. The game's file moves among the finished ones.
//!                2. The file notes the history's length.
//!                3. The row is added.
//! sync_the_row   4. The history is synced.
//! clear_away     5. The file notes that the game is saved.
//!                6. Its copies are removed, and then the file itself.
//! ```
//!
//! A later run that finds the note of step 2, but not that of step 5, looks for the row. It adds the
//! row only if it is not there.

use super::game_file::{GameFile, Shelf};
use super::game_state::Finished;
use super::history;
use crate::files::FileError;
use crate::files::disk::Folder;
use crate::files::table::Saved;

/// Gives the game its row, or returns `None` if an earlier try has done that.
pub fn add_row_once(
    folder: &Folder,
    game: &mut Finished,
    file: Option<&mut GameFile>,
) -> Result<Option<Saved>, FileError> {
    if has_its_row(folder, game)? {
        return Ok(None);
    }
    let length = history::length(folder)?;
    let saved = match file {
        Some(file) if file.is_on_disk() => add_row_with_a_note(folder, game, file, length)?,
        // No later run can find this game, so none needs a note.
        Some(_) | None => history::append(folder, game)?,
    };
    Ok(Some(saved))
}

fn has_its_row(folder: &Folder, game: &Finished) -> Result<bool, FileError> {
    if game.state.is_saved {
        return Ok(true);
    }
    match game.state.saving_from {
        Some(length) => history::has_gained(folder, length, &game.state.record),
        None => Ok(false),
    }
}

fn add_row_with_a_note(
    folder: &Folder,
    game: &mut Finished,
    file: &mut GameFile,
    history_length: u64,
) -> Result<Saved, FileError> {
    finish_if_there_is_room(file, game)?;
    note_saving_from(file, game, Some(history_length))?;
    let appended = history::append(folder, game);
    if appended.is_err() {
        // The note is taken back, so that an equal game that is saved later cannot be taken for
        // this one.
        finish_if_there_is_room(file, game)?;
        note_saving_from(file, game, None)?;
    }
    appended
}

/// Moves the game among the finished ones, or it could be resumed and saved again. On a full disk
/// it may stay unfinished, as its row may still fit.
fn finish_if_there_is_room(file: &mut GameFile, game: &Finished) -> Result<(), FileError> {
    match file.finish(game) {
        Err(error) if error.cause.is_a_full_disk() => Ok(()),
        outcome => outcome,
    }
}

/// Only a finished file takes a note.
fn note_saving_from(
    file: &mut GameFile,
    game: &mut Finished,
    saving_from: Option<u64>,
) -> Result<(), FileError> {
    if !file.is_finished() {
        return Ok(());
    }
    let mut noted = game.state.clone();
    noted.saving_from = saving_from;
    file.rewrite(&noted)?;
    game.state = noted;
    Ok(())
}

/// A game that is noted as saved has been through this step already.
pub fn sync_the_row(folder: &Folder, game: &Finished) -> Result<(), FileError> {
    if game.state.is_saved {
        return Ok(());
    }
    history::sync(folder)
}

/// Removes the files of a game that has its row. It fails only if what stays could count twice.
pub fn clear_away(mut file: GameFile, game: &Finished) -> Result<(), FileError> {
    if file.is_finished() && !game.state.is_saved {
        let mut saved = game.state.clone();
        saved.is_saved = true;
        // If this fails, the first note still leads to the row.
        let _ = file.rewrite(&saved);
    }
    let copies_removed = file.remove_copies();
    if file.shelf == Some(Shelf::Unfinished) {
        // This file has no note, so it must go even if a copy stays.
        file.remove()?;
        return copies_removed;
    }
    // A file with a note does no harm if it stays, and keeps any copy from being saved again.
    if copies_removed.is_ok() {
        let _ = file.remove();
    }
    Ok(())
}
