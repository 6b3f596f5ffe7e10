//! Brings each finished game into the history once, wherever the program is stopped, or else says
//! what became of it.
//!
//! Between two tries, a finished game is in its file or in the queue, and never in both. Its file
//! notes the history's length before the row is added, and that it is saved afterwards. Whoever finds
//! only the first note looks for the row, and adds it only if it is not there.

use std::collections::BTreeSet;
use std::mem;
use std::path::PathBuf;

use super::game_file::{FINISHED, GameFile, Shelf};
use super::game_state::Finished;
use super::history;
use crate::console::Console;
use crate::console::phrases::plural;
use crate::files::FileError;
use crate::files::disk::Folder;
use crate::files::table::Saved;
use crate::text::printable;

/// Saves what earlier runs have left, for a run that only reads the history.
pub fn save_what_waits(console: &mut Console, folder: &Folder) {
    console.warn(folder.broken_link(Shelf::Finished.folder()));
    Saver::new(folder).catch_up(console);
}

#[derive(Default)]
pub struct Saver {
    folder: Folder,
    /// The finished games that only this program knows of. Each comes with the file that held it
    /// while it was unfinished, if any did.
    queue: Vec<(Finished, Option<GameFile>)>,
    /// The unreadable files that were reported already.
    reported: BTreeSet<PathBuf>,
    /// Whether the player was last told that saving fails.
    is_failing: bool,
    /// The report on the game that has just ended, which waits until the result has been shown.
    untold: Option<Report>,
}

/// What one try to save has done.
#[derive(Default)]
struct Report {
    saved: usize,
    /// The history, if this try has created it.
    created: Option<PathBuf>,
    unreadable: Vec<FileError>,
    warnings: Vec<String>,
    /// Why some games are still unsaved.
    failure: Option<FileError>,
    /// How many unsaved games wait on disk for a later run.
    on_disk: usize,
}

impl Saver {
    pub fn new(folder: &Folder) -> Self {
        Self {
            folder: folder.clone(),
            ..Self::default()
        }
    }

    /// Saves a game that has just ended, and says nothing yet.
    pub fn save(&mut self, game: Finished, mut file: Option<GameFile>) {
        // A copy may have been resumed while the finished file was out of sight. That file counts.
        let first_result = file.as_mut().and_then(|file| file.read_finished().ok()?);
        self.queue.push((first_result.unwrap_or(game), file));
        self.untold = Some(self.save_all());
    }

    /// Says what is new about saving, if anything is.
    pub fn tell(&mut self, console: &mut Console) {
        let Some(report) = self.untold.take() else {
            return;
        };
        let was_failing = self.is_failing;
        self.is_failing = report.failure.is_some();
        console.warn(&report.warnings);
        match (&report.failure, &report.created) {
            (Some(failure), _) if !was_failing => console.warn([format!(
                "cannot save games in {failure}.{} Saving is tried again after each game, and when you leave.",
                failure.cause.advice()
            )]),
            (None, _) if was_failing => console.say(&saved_late(report.saved)),
            (None, Some(path)) => console.say(&format!(
                "Games are saved in {} unless you pass --no-history.",
                printable(&path.to_string_lossy())
            )),
            (Some(_), _) | (None, None) => {}
        }
    }

    /// Says whatever is still untold, and tries once more if the last try failed.
    pub fn close(&mut self, console: &mut Console) {
        self.tell(console);
        if self.is_failing {
            self.catch_up(console);
        }
    }

    /// Saves whatever waits, and says at once how that went.
    pub fn catch_up(&mut self, console: &mut Console) {
        let report = self.save_all();
        console.warn(&report.warnings);
        if report.saved > 0 {
            console.say(&saved_late(report.saved));
        }
        let Some(failure) = &report.failure else {
            return;
        };
        let shelf = |(_, file): &(_, Option<GameFile>)| file.as_ref()?.shelf;
        let unfinished = self.queue.iter().filter_map(shelf).count();
        let nothing_is_lost = ". Nothing is lost: a later run tries again.";
        for (games, fate) in [
            (report.on_disk, nothing_is_lost),
            (unfinished, ", and will come back unfinished."),
            (self.queue.len() - unfinished, ", nor kept for later."),
        ] {
            if games > 0 {
                let games = plural(games, "game");
                console.warn([format!("{games} could not be saved in {failure}{fate}")]);
            }
        }
    }

    /// Saves the finished games on disk, and then the queue. What the history refuses goes to disk.
    fn save_all(&mut self) -> Report {
        let mut report = Report::default();
        save_files(&self.folder, &mut report);
        for error in mem::take(&mut report.unreadable) {
            let is_new = self.reported.insert(error.path.clone());
            if is_new {
                report.warnings.push(error.to_string());
            }
        }

        for (game, mut file) in mem::take(&mut self.queue) {
            let Err(failure) = save_one(&self.folder, &game, &mut file, &mut report) else {
                continue;
            };
            report.failure = Some(failure);
            if let Ok(file) = GameFile::get_or_create(&mut file, &self.folder) {
                // The first failure is the one to tell.
                let _ = file.finish(&game);
            }
            if file.as_ref().is_some_and(GameFile::is_finished) {
                report.on_disk += 1;
            } else {
                self.queue.push((game, file));
            }
        }
        report
    }
}

fn saved_late(games: usize) -> String {
    format!("Saving works again: {} saved.", plural(games, "game"))
}

fn save_files(folder: &Folder, report: &mut Report) {
    for mut file in GameFile::all(folder, &FINISHED, &mut report.unreadable) {
        if file.is_claimed() || !file.claim() {
            continue;
        }
        match file.read_finished() {
            Ok(Some(game)) => {
                if let Err(failure) = save_one(folder, &game, &mut Some(file), report) {
                    report.failure = Some(failure);
                    report.on_disk += 1;
                }
            }
            // Another program has just saved it, and the claim has made its lock file again.
            Ok(None) => file.remove_the_lock(),
            Err(error) => report.unreadable.push(error),
        }
    }
}

fn save_one(
    folder: &Folder,
    game: &Finished,
    file: &mut Option<GameFile>,
    report: &mut Report,
) -> Result<(), FileError> {
    let state = &game.state;
    let is_saved_already = match state.saving_from {
        Some(length) if !state.is_saved => history::has_gained(folder, length, &state.record)?,
        _ => state.is_saved,
    };
    if !is_saved_already {
        note(file, game, Some(history::length(folder)?))?;
        match history::append(folder, game) {
            Ok(Saved::InNewFile(path)) => report.created = Some(path),
            Ok(Saved::AtTheEnd) => {}
            Err(failure) => {
                // Without the note, an equal game that is saved later cannot be taken for this one.
                note(file, game, None)?;
                return Err(failure);
            }
        }
        report.saved += 1;
    }
    let Some(mut file) = file.take() else {
        return Ok(());
    };
    if file.is_finished() && !state.is_saved {
        let mut saved = state.clone();
        saved.is_saved = true;
        // If this fails, the first note still leads to the row.
        let _ = file.rewrite(&saved);
    }
    let copies_removed = file.remove_copies();
    if file.shelf == Some(Shelf::Unfinished) {
        if let Err(error) = file.remove().and(copies_removed) {
            let advice = "Its game is saved, so delete it, or it may count twice.";
            let warning = format!("cannot remove {error}. {advice}");
            report.warnings.push(warning);
        }
    } else if copies_removed.is_ok() {
        // A file with a note does no harm if it stays, and keeps any copy from being saved again.
        let _ = file.remove();
    }
    Ok(())
}

/// Moves a game that is on disk among the finished ones, or it could be resumed and saved again, and
/// notes the history's length there. On a full disk it may stay unfinished, as its row may still fit.
fn note(
    file: &mut Option<GameFile>,
    game: &Finished,
    saving_from: Option<u64>,
) -> Result<(), FileError> {
    let Some(file) = file.as_mut().filter(|file| file.shelf.is_some()) else {
        return Ok(());
    };
    match file.finish(game) {
        Err(error) if !error.cause.is_a_full_disk() => return Err(error),
        _ if !file.is_finished() => return Ok(()),
        _ => {}
    }
    let mut noted = game.state.clone();
    noted.saving_from = saving_from;
    file.rewrite(&noted)
}
