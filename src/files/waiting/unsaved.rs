//! Brings each finished game into the history exactly once, wherever the program is stopped.
//!
//! A game that waits on disk goes in three steps: its file notes how long the history is, the row
//! is added, and the file is removed. Whoever finds such a note looks past that length for the row,
//! and adds it only if it is not there.

use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;

use super::slot::{self, Stage};
use super::{Kept, Slot};
use crate::error::FileError;
use crate::files::table::Saved;
use crate::files::{Folder, history};

#[derive(Default)]
pub struct Unsaved {
    /// This run's finished games that are neither in the history nor left to a later run.
    games: VecDeque<(Kept, Option<Slot>)>,
    /// The names of the damaged files that were reported already.
    damaged: BTreeSet<String>,
}

/// What one try to save has done.
#[derive(Default)]
pub struct Report {
    pub saved: usize,
    /// The history, if this try has created it.
    pub created: Option<PathBuf>,
    pub damaged: Vec<FileError>,
    /// Why some games are still unsaved.
    pub failure: Option<FileError>,
    /// How many of those a later run can save.
    pub on_disk: usize,
    pub only_in_memory: usize,
}

impl Unsaved {
    /// `slot` is where the game was kept while it was played, if anywhere.
    pub fn add(&mut self, kept: Kept, slot: Option<Slot>) {
        self.games.push_back((kept, slot));
    }

    /// Saves the games that wait on disk, and then this run's. After a failure it leaves those on
    /// disk too, if it can.
    pub fn save(&mut self, folder: &Folder) -> Report {
        let mut report = Report::default();
        let outcome = self
            .save_earlier(folder, &mut report)
            .and_then(|()| self.save_own(folder, &mut report));
        if let Err(failure) = outcome {
            self.games
                .retain_mut(|(kept, slot)| leave_on_disk(folder, kept, slot).is_err());
            report.failure = Some(failure);
            let names = slot::names(folder, Stage::Finished);
            report.on_disk = names
                .iter()
                .filter(|&name| !self.damaged.contains(name))
                .count();
            report.only_in_memory = self.games.len();
        }
        report
    }

    fn save_earlier(&mut self, folder: &Folder, report: &mut Report) -> Result<(), FileError> {
        for name in slot::names(folder, Stage::Finished) {
            if self.damaged.contains(&name) || slot::is_claimed(folder, &name) {
                continue;
            }
            // A game that cannot be claimed must not hold up the others.
            let Ok(slot) = Slot::claim(folder, &name) else {
                continue;
            };
            match slot::read(folder, &name, Stage::Finished) {
                Ok(Some(kept)) => save_one(folder, &kept, &mut Some(slot), report)?,
                // Another program has just saved it, and the claim has made its lock file again.
                Ok(None) => drop(slot.remove()),
                Err(error) => {
                    self.damaged.insert(name);
                    report.damaged.push(error);
                }
            }
        }
        Ok(())
    }

    fn save_own(&mut self, folder: &Folder, report: &mut Report) -> Result<(), FileError> {
        while let Some((kept, slot)) = self.games.front_mut() {
            save_one(folder, kept, slot, report)?;
            self.games.pop_front();
        }
        Ok(())
    }
}

/// Empties `slot` if it succeeds.
fn save_one(
    folder: &Folder,
    kept: &Kept,
    slot: &mut Option<Slot>,
    report: &mut Report,
) -> Result<(), FileError> {
    let is_saved_already = match kept.saving_from {
        Some(length) => history::holds_after(folder, length, &kept.record, kept.played_at)?,
        None => false,
    };
    if !is_saved_already {
        let on_disk = slot.as_ref().filter(|slot| slot.is_finished());
        let note = |saving_from| match on_disk {
            Some(slot) => slot.write(&Kept {
                saving_from,
                ..kept.clone()
            }),
            None => Ok(()),
        };
        note(Some(history::length(folder)))?;
        match history::append(folder, &kept.record, kept.played_at) {
            Ok(Saved::InNewFile(path)) => report.created = Some(path),
            Ok(Saved::AtTheEnd) => {}
            // Without the note, an equal game that is saved later cannot be taken for this one.
            Err(failure) => return note(None).and(Err(failure)),
        }
        report.saved += 1;
    }
    // If the file stays, so does its note, and the game is not saved again.
    drop(slot.take().map(Slot::remove));
    Ok(())
}

fn leave_on_disk(folder: &Folder, kept: &Kept, slot: &mut Option<Slot>) -> Result<(), FileError> {
    match slot {
        Some(slot) if slot.is_finished() => Ok(()),
        Some(slot) => slot.write(kept),
        None => slot.insert(Slot::create(folder, kept)?).write(kept),
    }
}
