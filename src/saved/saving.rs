//! Saves finished games, and tells the player when that fails or works again.

use super::waiting::{GameFile, Report, SaveQueue, WaitingGame};
use super::{history, words};
use crate::console::Console;
use crate::error::{Stop, Warning};
use crate::files::Folder;
use crate::game::Record;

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
