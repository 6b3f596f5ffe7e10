//! Brings each finished game into the history exactly once, wherever the program is stopped.
//!
//! Between two tries, a finished game is in its file or in the queue, and never in both. No lock is
//! needed for that. Before its row is added, its file notes how long the history is. Whoever finds
//! such a note looks for the row past that length, and adds it only if it is not there.

use std::collections::BTreeSet;
use std::mem;
use std::path::PathBuf;

use super::waiting::{GameFile, WaitingGame};
use super::{history, words};
use crate::console::Console;
use crate::error::{FileError, Stop, Warning};
use crate::files::Folder;
use crate::files::table::Saved;
use crate::game::Record;

#[derive(Default)]
pub struct SaveQueue {
    /// Each with the file that held it while it was unfinished, if any did.
    games: Vec<(WaitingGame, Option<GameFile>)>,
    /// The unreadable files that were reported already.
    reported: BTreeSet<PathBuf>,
}

/// What one try to save has done.
#[derive(Default)]
pub struct Report {
    pub saved: usize,
    /// The history, if this try has created it.
    pub created: Option<PathBuf>,
    pub unreadable: Vec<FileError>,
    /// Why some games are still unsaved.
    pub failure: Option<FileError>,
    /// How many of those a later run can save.
    pub on_disk: usize,
    pub only_in_memory: usize,
}

impl SaveQueue {
    pub fn add(&mut self, game: WaitingGame, file: Option<GameFile>) {
        self.games.push((game, file));
    }

    /// Saves the finished games on disk, and then the queue. What the history refuses goes to disk.
    pub fn save(&mut self, folder: &Folder) -> Report {
        let mut report = Report::default();
        save_files(folder, &mut report);
        report
            .unreadable
            .retain(|error| self.reported.insert(error.path.clone()));

        for (game, mut file) in mem::take(&mut self.games) {
            let Err(failure) = save_one(folder, &game, &mut file, &mut report) else {
                continue;
            };
            report.failure = Some(failure);
            if leave_on_disk(folder, &game, &mut file).is_ok() {
                report.on_disk += 1;
            } else {
                self.games.push((game, file));
            }
        }
        report.only_in_memory = self.games.len();
        report
    }
}

fn save_files(folder: &Folder, report: &mut Report) {
    for mut file in GameFile::all_finished(folder, &mut report.unreadable) {
        if report.failure.is_none() && file.claim() {
            match file.read() {
                Ok(Some(game)) => {
                    report.failure = save_one(folder, &game, &mut Some(file), report).err();
                }
                // Another program has just saved it, and the claim has made its lock file again.
                Ok(None) => drop(file.remove()),
                Err(error) => report.unreadable.push(error),
            }
        }
        report.on_disk += usize::from(report.failure.is_some());
    }
}

/// A game that has a file gets its row only once the file says so. Else it could be resumed, and
/// saved again.
fn save_one(
    folder: &Folder,
    game: &WaitingGame,
    file: &mut Option<GameFile>,
    report: &mut Report,
) -> Result<(), FileError> {
    let is_saved_already = match game.saving_from {
        Some(length) => history::holds_after(folder, length, &game.record)?,
        None => false,
    };
    if !is_saved_already {
        let on_disk = file.as_ref().filter(|file| file.exists());
        let note = |saving_from| {
            let noted = WaitingGame {
                saving_from,
                ..game.clone()
            };
            on_disk.map_or(Ok(()), |file| file.write(&noted))
        };
        note(Some(history::length(folder)))?;
        match history::append(folder, &game.record) {
            Ok(Saved::InNewFile(path)) => report.created = Some(path),
            Ok(Saved::AtTheEnd) => {}
            // Without the note, an equal game that is saved later cannot be taken for this one.
            Err(failure) => return note(None).and(Err(failure)),
        }
        report.saved += 1;
    }
    // If the file stays, so does its note, and the game is not saved again.
    drop(file.take().map(GameFile::remove));
    Ok(())
}

fn leave_on_disk(
    folder: &Folder,
    game: &WaitingGame,
    file: &mut Option<GameFile>,
) -> Result<(), FileError> {
    match file {
        Some(file) if file.is_finished() => Ok(()),
        Some(file) => file.write(game),
        None => file.insert(GameFile::create(folder)?).write(game),
    }
}

#[derive(Default)]
pub struct Saver {
    queue: SaveQueue,
    /// Whether the last try failed. The player has then been told.
    is_failing: bool,
}

impl Saver {
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Saves a game that has just ended. Nothing is said until the report is [told](Self::tell).
    pub fn save(&mut self, folder: &Folder, game: WaitingGame, file: Option<GameFile>) -> Report {
        self.queue.add(game, file);
        self.queue.save(folder)
    }

    pub fn tell(&mut self, console: &mut Console, report: &Report) -> Result<(), Stop> {
        let was_failing = self.is_failing;
        self.is_failing = report.failure.is_some();
        console.warn(&report.unreadable)?;
        match (&report.failure, &report.created) {
            (Some(failure), _) if !was_failing => console.warn([words::not_saved(failure)]),
            (None, _) if was_failing => console.say(&words::saved_late(report.saved)),
            (None, Some(path)) => console.say(&words::history_created(path)),
            (Some(_), _) | (None, None) => Ok(()),
        }
    }

    /// Saves what earlier runs or tries have left, at the start or the end of a run.
    pub fn catch_up(&mut self, console: &mut Console, folder: &Folder) -> Result<(), Stop> {
        let report = self.queue.save(folder);
        console.warn(&report.unreadable)?;
        if report.saved > 0 {
            console.say(&words::saved_late(report.saved))?;
        }
        let Some(failure) = &report.failure else {
            return Ok(());
        };
        if report.on_disk > 0 {
            console.warn([words::left_on_disk(report.on_disk, failure)])?;
        }
        if report.only_in_memory > 0 {
            console.warn([words::lost(report.only_in_memory, failure)])?;
        }
        Ok(())
    }
}

/// The saved games, for what can do without them: a history that is of no use costs a warning.
pub fn history_or_nothing(console: &mut Console, folder: &Folder) -> Result<Vec<Record>, Stop> {
    let unread = |error| (Vec::new(), vec![Warning::File(error)]);
    let (records, warnings) = history::read(folder).unwrap_or_else(unread);
    console.warn(warnings)?;
    Ok(records)
}
