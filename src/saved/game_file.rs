//! Where one waiting game lies on disk, and the lock that makes it one program's.
//!
//! A game has one file. A kill, a failure or an earlier release may still leave a copy behind, which
//! is removed before the file that counts. A folder that cannot be looked into may hold such a copy.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use rand::RngExt;

use super::game_state::{Finished, GameState};
use super::game_text::{self, StateFault};
use crate::files::disk::{self, Folder};
use crate::files::encoding::decode;
use crate::files::{FileError, FileFault, KIB};
use crate::random;
use crate::rules::Rules;

/// Finished games lie apart, so that every run can look for them without reading the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shelf {
    Unfinished,
    Finished,
    /// This serves only where the usual folder of finished games cannot be written.
    Spare,
}

/// The shelves of finished games, with the usual one first.
pub(super) const FINISHED: [Shelf; 2] = [Shelf::Finished, Shelf::Spare];

impl Shelf {
    pub(super) fn folder(self) -> &'static str {
        match self {
            Self::Unfinished => "waiting",
            Self::Finished => "waiting/finished",
            Self::Spare => "finished",
        }
    }
}

const BYTE_LIMIT: usize = 16 * KIB;

pub struct GameFile {
    data_folder: PathBuf,
    name: String,
    /// Where this program has last found or put the game, if it is on disk at all.
    /// The program remembers that, as a failing disk could not be asked.
    pub(super) shelf: Option<Shelf>,
    /// Whether this program has made up the name, in which case no other can have left a copy.
    is_new: bool,
    /// The lock is on a file of its own, as the game's file is replaced at each move. The system
    /// unlocks it however the program ends.
    lock: Option<File>,
}

impl GameFile {
    /// Returns what is in `file`. If that is `None`, a new one is put there first, and claimed.
    pub fn get_or_create<'a>(
        file: &'a mut Option<Self>,
        folder: &Folder,
    ) -> Result<&'a mut Self, FileError> {
        if let Some(file) = file {
            return Ok(file);
        }
        let file = file.insert(Self {
            data_folder: folder.file("")?,
            name: new_name(),
            shelf: None,
            is_new: true,
            lock: None,
        });
        file.claim();
        Ok(file)
    }

    /// Lists the games on these `shelves`, from the oldest, and gives an error for each shelf that
    /// cannot be listed.
    pub(super) fn all(folder: &Folder, shelves: &[Shelf]) -> (Vec<Self>, Vec<FileError>) {
        let Some(data_folder) = &folder.0 else {
            return (Vec::new(), Vec::new());
        };
        let mut names = BTreeSet::new();
        let mut errors = Vec::new();
        for shelf in shelves {
            match disk::list(&data_folder.join(shelf.folder())) {
                Ok(entries) => names.extend(entries.iter().filter_map(game_name)),
                Err(error) => errors.push(error),
            }
        }
        let files = names.into_iter().map(|name| Self {
            data_folder: data_folder.clone(),
            name,
            // Among several shelves, `read_finished` finds the true one.
            shelf: shelves.first().copied(),
            is_new: false,
            lock: None,
        });
        (files.collect(), errors)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn is_on_disk(&self) -> bool {
        self.shelf.is_some()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.shelf.is_some_and(|shelf| shelf != Shelf::Unfinished)
    }

    /// Keeps other programs away until this is dropped, or gives `false` if one was quicker. Where
    /// no lock can be had, the game is played without.
    pub(super) fn claim(&mut self) -> bool {
        self.lock = disk::open_to_write(&self.lock_path(), File::options().write(true)).ok();
        match &self.lock {
            Some(file) => disk::lock(file),
            None => true,
        }
    }

    /// Whether some program holds the lock, which may be this one.
    pub(super) fn is_claimed(&self) -> bool {
        let path = self.lock_path();
        if !path.is_file() {
            return false;
        }
        let Ok(file) = File::open(path) else {
            return false;
        };
        // The lock that is tried is shared, as NFS gives no exclusive one on a file that is only read.
        matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock))
    }

    /// Returns `None` if the game is gone, or is seen to be finished.
    pub(super) fn read_unfinished(&self) -> Result<Option<GameState>, FileError> {
        if FINISHED.into_iter().any(|shelf| self.is_seen_on(shelf)) {
            return Ok(None);
        }
        self.read(Shelf::Unfinished)
    }

    /// Returns `None` if neither shelf of finished games holds it. Of two files, the one that saving
    /// has come further with counts. An error counts only if no file can be read.
    pub(super) fn read_finished(&mut self) -> Result<Option<Finished>, FileError> {
        let usual = self.read_finished_on(Shelf::Finished);
        let spare = self.read_finished_on(Shelf::Spare);
        let (shelf, mut game) = match (usual, spare) {
            (Ok(Some(usual)), Ok(Some(spare))) => {
                if usual.is_further_in_saving_than(&spare) {
                    (Shelf::Finished, usual)
                } else {
                    (Shelf::Spare, spare)
                }
            }
            (Ok(Some(usual)), _) => (Shelf::Finished, usual),
            (_, Ok(Some(spare))) => (Shelf::Spare, spare),
            (Err(error), _) | (_, Err(error)) => return Err(error),
            (Ok(None), Ok(None)) => return Ok(None),
        };
        // A release that could not remove the unfinished copy may have added the row without a
        // note. So the game is taken to have one, and the history is searched for the row.
        if self.is_seen_on(Shelf::Unfinished) && game.state.saving_from.is_none() {
            game.state.saving_from = Some(0);
        }
        self.shelf = Some(shelf);
        Ok(Some(game))
    }

    /// A file on a shelf that cannot be looked into is not seen.
    fn is_seen_on(&self, shelf: Shelf) -> bool {
        disk::exists(&self.path(shelf)).unwrap_or(false)
    }

    fn read_finished_on(&self, shelf: Shelf) -> Result<Option<Finished>, FileError> {
        let Some(state) = self.read(shelf)? else {
            return Ok(None);
        };
        match Finished::new(state) {
            Some(game) => Ok(Some(game)),
            None => Err(FileFault::from(StateFault::Unfinished).at(&self.path(shelf))),
        }
    }

    /// Returns `None` if the game has no file on this `shelf`.
    fn read(&self, shelf: Shelf) -> Result<Option<GameState>, FileError> {
        let path = self.path(shelf);
        let bytes = match disk::read_whole(BYTE_LIMIT, &path) {
            Ok(bytes) => bytes,
            Err(FileFault::Io(error)) if disk::is_absent(&error) => return Ok(None),
            Err(cause) => return Err(cause.at(&path)),
        };
        match game_text::parse(&decode(&bytes)) {
            Ok(game) => Ok(Some(game)),
            Err(fault) => Err(FileFault::from(fault).at(&path)),
        }
    }

    /// Writes the game where it lies. One that is not on disk yet must be unfinished.
    pub fn rewrite(&mut self, game: &GameState) -> Result<(), FileError> {
        self.write(self.shelf.unwrap_or(Shelf::Unfinished), game)
    }

    /// Moves the game among the finished ones. Once that has succeeded, it cannot be resumed.
    pub(super) fn finish(&mut self, game: &Finished) -> Result<(), FileError> {
        // A game on one board has an unfinished file only if a person has typed one.
        let may_have_a_copy = game.state.record.game.rules() == Rules::Ultimate
            || self.shelf == Some(Shelf::Unfinished);
        if !self.is_finished() {
            self.write_among_the_finished(&game.state)?;
        }
        if may_have_a_copy {
            disk::remove(&self.path(Shelf::Unfinished))?;
        }
        Ok(())
    }

    /// If both shelves fail, the first error is the one to tell, as it names the usual folder.
    fn write_among_the_finished(&mut self, game: &GameState) -> Result<(), FileError> {
        let Err(first_error) = self.write(Shelf::Finished, game) else {
            return Ok(());
        };
        self.write(Shelf::Spare, game).map_err(|_| first_error)
    }

    /// After a failure, the game is on disk as it was before.
    fn write(&mut self, shelf: Shelf, game: &GameState) -> Result<(), FileError> {
        let path = self.path(shelf);
        let text = game_text::of(game);
        disk::replace(&path, text.as_bytes()).map_err(|cause| cause.at(&path))?;
        self.shelf = Some(shelf);
        Ok(())
    }

    /// Fails unless the game is known to have no file but the one that counts.
    pub(super) fn remove_copies(&self) -> Result<(), FileError> {
        let mut shelves = vec![Shelf::Unfinished];
        if !self.is_new {
            shelves.extend(FINISHED);
        }
        for shelf in shelves {
            if self.shelf != Some(shelf) {
                disk::remove(&self.path(shelf))?;
            }
        }
        Ok(())
    }

    /// Removes the file that counts.
    pub fn remove(self) -> Result<(), FileError> {
        if let Some(shelf) = self.shelf {
            disk::remove(&self.path(shelf))?;
        }
        self.remove_the_lock();
        Ok(())
    }

    /// The game must be gone. It does no harm if its lock file stays.
    pub(super) fn remove_the_lock(mut self) {
        self.lock = None;
        let _ = fs::remove_file(self.lock_path());
    }

    fn path(&self, shelf: Shelf) -> PathBuf {
        let folder = self.data_folder.join(shelf.folder());
        folder.join(format!("{}.txt", self.name))
    }

    fn lock_path(&self) -> PathBuf {
        self.path(Shelf::Unfinished).with_extension("lock")
    }
}

/// A name begins with the time, so that names sort from the oldest game.
fn new_name() -> String {
    let time = humantime::format_rfc3339_micros(disk::now()).to_string();
    let unique: u32 = random::generator(None).random();
    format!("{}-{unique:08x}", time.replace([':', '.'], ""))
}

/// Hidden files are another program's, as the `._NAME.txt` that macOS leaves.
fn game_name(entry: &fs::DirEntry) -> Option<String> {
    let file = entry.file_name().into_string().ok()?;
    if file.starts_with('.') {
        return None;
    }
    file.strip_suffix(".txt").map(str::to_owned)
}
