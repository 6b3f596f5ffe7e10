//! Tries to save each finished game until that works, and tells the player what became of it.
//!
//! Between two tries, a finished game is in its file or in the queue, and never in both. `steps.rs`
//! has what one try does on disk.

use std::collections::BTreeSet;
use std::mem;
use std::path::{Path, PathBuf};

use super::game_file::{FINISHED, GameFile, Shelf};
use super::game_state::Finished;
use super::steps;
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
    /// The finished games that only this program knows of.
    queue: Vec<Unsaved>,
    /// The unreadable files that were reported already.
    reported: BTreeSet<PathBuf>,
    /// Whether the player was last told that saving fails.
    is_failing: bool,
    /// The report on the game that has just ended, which waits until the result has been shown.
    untold: Option<Report>,
}

/// A finished game that has yet to be saved.
struct Unsaved {
    game: Finished,
    /// The file that holds the game, or held it while it was unfinished.
    file: Option<GameFile>,
}

impl Unsaved {
    fn is_on_disk(&self) -> bool {
        self.file.as_ref().is_some_and(GameFile::is_on_disk)
    }

    fn has_a_finished_file(&self) -> bool {
        self.file.as_ref().is_some_and(GameFile::is_finished)
    }
}

/// What one try to save has done.
#[derive(Default)]
struct Report {
    saved: usize,
    /// The history, if this try has created it.
    created: Option<PathBuf>,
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
    pub fn save(&mut self, mut game: Finished, mut file: Option<GameFile>) {
        // A copy may have been resumed while the finished file was out of sight. That file counts.
        if let Some(file) = &mut file
            && let Ok(Some(first_result)) = file.read_finished()
        {
            game = first_result;
        }
        self.queue.push(Unsaved { game, file });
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
        if let Some(failure) = &report.failure {
            if !was_failing {
                console.warn([cannot_save(failure)]);
            }
        } else if was_failing {
            console.say(&saved_late(report.saved));
        } else if let Some(history) = &report.created {
            console.say(&where_games_are_saved(history));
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
        if let Some(failure) = &report.failure {
            console.warn(self.fates_of_the_unsaved(failure, report.on_disk));
        }
    }

    /// A sentence for each thing that can become of a game which `failure` has left unsaved.
    fn fates_of_the_unsaved(&self, failure: &FileError, finished_on_disk: usize) -> Vec<String> {
        let unfinished_on_disk = self.queue.iter().filter(|game| game.is_on_disk()).count();
        let lost = self.queue.len() - unfinished_on_disk;
        let not_saved =
            |games| format!("{} could not be saved in {failure}", plural(games, "game"));
        let mut sentences = Vec::new();
        if finished_on_disk > 0 {
            let not_saved = not_saved(finished_on_disk);
            sentences.push(format!(
                "{not_saved}. Nothing is lost: a later run tries again."
            ));
        }
        if unfinished_on_disk > 0 {
            let not_saved = not_saved(unfinished_on_disk);
            sentences.push(format!("{not_saved}, and will come back unfinished."));
        }
        if lost > 0 {
            let not_saved = not_saved(lost);
            sentences.push(format!("{not_saved}, nor kept for later."));
        }
        sentences
    }

    /// Saves the finished games on disk, and then the queue.
    fn save_all(&mut self) -> Report {
        let mut report = Report::default();
        let unreadable = save_files(&self.folder, &mut report);
        for error in unreadable {
            let is_new = self.reported.insert(error.path.clone());
            if is_new {
                report.warnings.push(error.to_string());
            }
        }
        self.save_the_queue(&mut report);
        report
    }

    /// What the history refuses goes to disk, and what the disk refuses too stays in the queue.
    fn save_the_queue(&mut self, report: &mut Report) {
        for unsaved in mem::take(&mut self.queue) {
            let Some(mut refused) = save_one(&self.folder, unsaved, report) else {
                continue;
            };
            if let Ok(file) = GameFile::get_or_create(&mut refused.file, &self.folder) {
                // The first failure is the one to tell.
                let _ = file.finish(&refused.game);
            }
            if refused.has_a_finished_file() {
                report.on_disk += 1;
            } else {
                self.queue.push(refused);
            }
        }
    }
}

/// Saves the finished games on disk that no program holds, and returns what could not be read.
fn save_files(folder: &Folder, report: &mut Report) -> Vec<FileError> {
    let (files, mut unreadable) = GameFile::all(folder, &FINISHED);
    for mut file in files {
        // `claim` would wait for a lock that is held, so `is_claimed` is asked first.
        if file.is_claimed() || !file.claim() {
            continue;
        }
        match file.read_finished() {
            Ok(Some(game)) => {
                let file = Some(file);
                let refused = save_one(folder, Unsaved { game, file }, report);
                if refused.is_some() {
                    report.on_disk += 1;
                }
            }
            // Another program has just saved it, and the claim has made its lock file again.
            Ok(None) => file.remove_the_lock(),
            Err(error) => unreadable.push(error),
        }
    }
    unreadable
}

/// Writes in `report` how saving went, and gives the game back if it is still unsaved.
fn save_one(folder: &Folder, mut unsaved: Unsaved, report: &mut Report) -> Option<Unsaved> {
    match steps::add_row_once(folder, &mut unsaved.game, unsaved.file.as_mut()) {
        Ok(Some(Saved::InNewFile(history))) => {
            report.saved += 1;
            report.created = Some(history);
        }
        Ok(Some(Saved::AtTheEnd)) => report.saved += 1,
        Ok(None) => {}
        Err(failure) => {
            report.failure = Some(failure);
            return Some(unsaved);
        }
    }
    if let Err(error) = steps::sync_the_row(folder, &unsaved.game) {
        report.warnings.push(format!(
            "the disk may not have stored the last row of {error}"
        ));
        // The file stays, so that a later try finds the row, or adds it again.
        if unsaved.has_a_finished_file() {
            return None;
        }
    }
    if let Some(file) = unsaved.file
        && let Err(error) = steps::clear_away(file, &unsaved.game)
    {
        report.warnings.push(cannot_remove(&error));
    }
    None
}

fn where_games_are_saved(history: &Path) -> String {
    let history = printable(&history.to_string_lossy());
    format!("Games are saved in {history} unless you pass --no-history.")
}

fn saved_late(games: usize) -> String {
    format!("Saving works again: {} saved.", plural(games, "game"))
}

fn cannot_save(failure: &FileError) -> String {
    let advice = failure.cause.advice();
    format!(
        "cannot save games in {failure}.{advice} \
         Saving is tried again after each game, and when you leave."
    )
}

fn cannot_remove(error: &FileError) -> String {
    format!("cannot remove {error}. Its game is saved, so delete it, or it may count twice.")
}
