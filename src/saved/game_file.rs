//! Where one waiting game lies on disk, and the lock that makes it one program's.
//!
//! A game has one file. A kill, a failure or an earlier release may still leave a copy behind, which
//! is removed before the file that counts. A folder that cannot be looked into may hold such a copy.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use rand::RngExt;

use super::game_state::{Finished, GameState, StateFault};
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
    /// Whether this program has made the name, so that no other can have left a copy.
    is_new: bool,
    /// The lock is on a file of its own, as the game's file is replaced at each move. The system
    /// unlocks it however the program ends.
    lock: Option<File>,
}

impl GameFile {
    /// The `file` of a game, which gets one first if it has none. Names begin with the time.
    pub fn get_or_create<'a>(
        file: &'a mut Option<Self>,
        folder: &Folder,
    ) -> Result<&'a mut Self, FileError> {
        if let Some(file) = file {
            return Ok(file);
        }
        let time = humantime::format_rfc3339_micros(disk::now()).to_string();
        let unique: u32 = random::generator(None).random();
        let file = file.insert(Self {
            data_folder: folder.file("")?,
            name: format!("{}-{unique:08x}", time.replace([':', '.'], "")),
            shelf: None,
            is_new: true,
            lock: None,
        });
        file.claim();
        Ok(file)
    }

    /// Lists the games on these `shelves`, from the oldest.
    pub(super) fn all(data: &Folder, shelves: &[Shelf], errors: &mut Vec<FileError>) -> Vec<Self> {
        let Some(data_folder) = &data.0 else {
            return Vec::new();
        };
        let mut names = BTreeSet::new();
        for shelf in shelves {
            match disk::list(&data_folder.join(shelf.folder())) {
                Ok(entries) => names.extend(entries.iter().filter_map(game_name)),
                Err(error) => errors.push(error),
            }
        }
        let files = names.into_iter().map(|name| Self {
            data_folder: data_folder.clone(),
            name,
            shelf: shelves.first().copied(),
            is_new: false,
            lock: None,
        });
        files.collect()
    }

    pub fn name(&self) -> &str {
        &self.name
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

    /// Tries for a shared lock, as NFS gives no exclusive one on a file that is only read.
    pub(super) fn is_claimed(&self) -> bool {
        let is_locked =
            |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
        self.lock_path().is_file() && File::open(self.lock_path()).is_ok_and(is_locked)
    }

    /// `None` if the game is gone, or is seen to be finished.
    pub(super) fn read_unfinished(&self) -> Result<Option<GameState>, FileError> {
        let is_seen = |shelf| matches!(disk::exists(&self.path(shelf)), Ok(true));
        if FINISHED.into_iter().any(is_seen) {
            return Ok(None);
        }
        self.read(Shelf::Unfinished, Ok)
    }

    /// `None` if no folder holds it. Of two files, the one that saving has come furthest with counts.
    pub(super) fn read_finished(&mut self) -> Result<Option<Finished>, FileError> {
        let finished = |game| Finished::new(game).ok_or(StateFault::Unfinished);
        let mut found = Vec::new();
        let mut errors = Vec::new();
        for shelf in FINISHED {
            match self.read(shelf, finished) {
                Ok(game) => found.extend(game.map(|game| (shelf, game))),
                Err(error) => errors.push(error),
            }
        }
        found.sort_by_key(|(_, game)| (game.state.is_saved, game.state.saving_from));
        if let Some((shelf, mut game)) = found.pop() {
            // A release that could not remove the copy may have added the row without a note.
            if matches!(disk::exists(&self.path(Shelf::Unfinished)), Ok(true)) {
                game.state.saving_from.get_or_insert(0);
            }
            self.shelf = Some(shelf);
            return Ok(Some(game));
        }
        errors.into_iter().next().map_or(Ok(None), Err)
    }

    fn read<T>(
        &self,
        shelf: Shelf,
        check: impl Fn(GameState) -> Result<T, StateFault>,
    ) -> Result<Option<T>, FileError> {
        let path = self.path(shelf);
        let read = disk::read_whole(BYTE_LIMIT, &path)
            .and_then(|bytes| Ok(check(GameState::from_text(&decode(&bytes))?)?));
        match read {
            Err(FileFault::Io(error)) if disk::is_absent(&error) => Ok(None),
            read => read.map(Some).map_err(|cause| cause.at(&path)),
        }
    }

    /// Writes the game where it lies. One that is not on disk yet must be unfinished.
    pub fn rewrite(&mut self, game: &GameState) -> Result<(), FileError> {
        self.write(self.shelf.unwrap_or(Shelf::Unfinished), game)
    }

    /// Moves the game among the finished ones. Once that has succeeded, it cannot be resumed.
    pub(super) fn finish(&mut self, game: &Finished) -> Result<(), FileError> {
        let (game, [usual, other]) = (&game.state, FINISHED);
        if !self.is_finished()
            && let Err(error) = self.write(usual, game)
        {
            // The first error is the one to tell, as it names the usual folder.
            self.write(other, game).or(Err(error))?;
        }
        // No other game is kept while it is unfinished.
        if game.record.game.rules() == Rules::Ultimate {
            disk::remove(&self.path(Shelf::Unfinished))?;
        }
        Ok(())
    }

    /// After a failure, the game is on disk as it was before.
    fn write(&mut self, shelf: Shelf, game: &GameState) -> Result<(), FileError> {
        let path = self.path(shelf);
        disk::replace(&path, game.to_text().as_bytes()).map_err(|cause| cause.at(&path))?;
        self.shelf = Some(shelf);
        Ok(())
    }

    /// Fails unless the game is known to have no file but the one that counts.
    pub(super) fn remove_copies(&self) -> Result<(), FileError> {
        let finished: &[_] = if self.is_new { &[] } else { &FINISHED };
        for &shelf in [Shelf::Unfinished].iter().chain(finished) {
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

/// Hidden files are another program's, as the `._NAME.txt` that macOS leaves.
fn game_name(entry: &fs::DirEntry) -> Option<String> {
    let file = entry.file_name().into_string().ok()?;
    let name = file.strip_suffix(".txt")?;
    (!file.starts_with('.')).then(|| name.to_owned())
}
