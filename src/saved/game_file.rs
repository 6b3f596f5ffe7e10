//! Where one waiting game lies on disk, and the lock that makes it one program's.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use rand::RngExt;

use super::game_state::{GameState, StateFault};
use crate::files::disk::{self, Folder};
use crate::files::encoding::decode;
use crate::files::{FileError, FileFault, KIB};
use crate::random;

/// The folders that a game passes through. Of its files, the one that is furthest on counts.
///
/// Finished games lie apart, so that every run can look for them without reading the others. The
/// last folder serves only where the one before it cannot be written.
const STAGES: [&str; 3] = ["waiting", "waiting/finished", "finished"];
const UNFINISHED: usize = 0;
const FINISHED: usize = 1;
const FALLBACK: usize = 2;

const BYTE_LIMIT: usize = 16 * KIB;

/// What this program last found or left in a game's files. The program remembers this, because
/// a failing disk could not tell it just when it needs to say what became of the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holds {
    /// No write has succeeded yet.
    Nothing,
    /// The game would be resumed.
    Unfinished,
    /// The game would be added to the history.
    Finished,
}

pub struct GameFile {
    data_folder: PathBuf,
    name: String,
    pub(super) holds: Holds,
    /// The lock is on a file of its own, as the game's file is replaced at each move. The system
    /// unlocks it however the program ends.
    lock: Option<File>,
}

impl GameFile {
    /// Writes `game` to its `file`, which is made first if it has none.
    pub fn write_or_create(
        file: &mut Option<Self>,
        folder: &Folder,
        game: &GameState,
    ) -> Result<(), FileError> {
        match file {
            Some(file) => file.write(game),
            None => file.insert(Self::create(folder)?).write(game),
        }
    }

    /// Names begin with the time, so they sort by age.
    fn create(folder: &Folder) -> Result<Self, FileError> {
        let time = humantime::format_rfc3339_micros(disk::now()).to_string();
        let unique: u32 = random::generator(None).random();
        let mut file = Self {
            data_folder: folder.file("")?,
            name: format!("{}-{unique:08x}", time.replace([':', '.'], "")),
            holds: Holds::Nothing,
            lock: None,
        };
        file.claim();
        Ok(file)
    }

    /// Lists the unfinished or the finished games, from the oldest. A game that is listed as
    /// unfinished may have a finished file as well.
    pub(super) fn all(folder: &Folder, holds: Holds, errors: &mut Vec<FileError>) -> Vec<Self> {
        let (unfinished, finished) = STAGES.split_at(FINISHED);
        let stages = if holds == Holds::Finished {
            finished
        } else {
            unfinished
        };
        let Some(data_folder) = &folder.0 else {
            return Vec::new();
        };
        let mut names = BTreeSet::new();
        for path in stages.iter().map(|stage| data_folder.join(stage)) {
            match fs::read_dir(&path).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
                Ok(entries) => names.extend(entries.iter().filter_map(game_name)),
                // Systems differ in the error for a file that stands in a folder's place.
                Err(error) if disk::is_absent(&error) || path.is_file() => {}
                Err(error) => errors.push(FileFault::from(error).at(&path)),
            }
        }
        let files = names.into_iter().map(|name| Self {
            data_folder: data_folder.clone(),
            name,
            holds,
            lock: None,
        });
        files.collect()
    }

    pub fn name(&self) -> &str {
        &self.name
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

    /// `None` if the game is gone or finished.
    pub(super) fn read_unfinished(&self) -> Result<Option<GameState>, FileError> {
        match self.stage()? {
            Some(FINISHED..) => Ok(None),
            _ => self.read_at(UNFINISHED),
        }
    }

    /// `None` if the game is gone.
    pub(super) fn read(&self) -> Result<Option<GameState>, FileError> {
        // A game that was listed but is not found may lie in a folder that cannot be entered.
        self.read_at(self.stage()?.unwrap_or(FINISHED))
    }

    fn read_at(&self, stage: usize) -> Result<Option<GameState>, FileError> {
        let path = self.path(stage);
        let read = disk::read_whole(BYTE_LIMIT, &path).and_then(|bytes| {
            let game = GameState::from_text(&decode(&bytes))?;
            if stage >= FINISHED && game.record.game.ending().is_none() {
                return Err(StateFault::Unfinished.into());
            }
            Ok(game)
        });
        match read {
            Err(FileFault::Io(error)) if disk::is_absent(&error) => Ok(None),
            read => read.map(Some).map_err(|cause| cause.at(&path)),
        }
    }

    /// After a failure, the game is on disk as it was before.
    pub fn write(&mut self, game: &GameState) -> Result<(), FileError> {
        if game.record.game.ending().is_none() {
            self.write_at(UNFINISHED, game)?;
            self.holds = Holds::Unfinished;
            return Ok(());
        }
        let first_try = if self.is_at(FALLBACK)? {
            FALLBACK
        } else {
            FINISHED
        };
        if let Err(error) = self.write_at(first_try, game) {
            // The first error is the one to tell, as it names the usual folder.
            self.write_at(FALLBACK, game).or(Err(error))?;
        }
        self.holds = Holds::Finished;
        Ok(())
    }

    fn write_at(&self, stage: usize, game: &GameState) -> Result<(), FileError> {
        let path = self.path(stage);
        disk::replace(&path, game.to_text().as_bytes()).map_err(|cause| cause.at(&path))
    }

    /// Removes the files from the earliest stage on, and stops at a failure. In any other order, a
    /// game could fall back a stage, and be saved twice.
    pub fn remove(mut self) -> Result<(), FileError> {
        disk::remove(&self.path(UNFINISHED))?;
        for stage in FINISHED..STAGES.len() {
            if self.is_at(stage)? {
                disk::remove(&self.path(stage))?;
            }
        }
        self.lock = None;
        // The game is gone, even if its lock file stays.
        let _ = fs::remove_file(self.lock_path());
        Ok(())
    }

    /// The furthest stage that has a file, or `None` if the game is not on disk.
    fn stage(&self) -> Result<Option<usize>, FileError> {
        for stage in (0..STAGES.len()).rev() {
            if self.is_at(stage)? {
                return Ok(Some(stage));
            }
        }
        Ok(None)
    }

    /// A folder that cannot be entered counts as empty, so that the others still serve.
    fn is_at(&self, stage: usize) -> Result<bool, FileError> {
        match disk::exists(&self.path(stage)) {
            Err(error) if error.cause.is_io(ErrorKind::PermissionDenied) => Ok(false),
            answer => answer,
        }
    }

    fn path(&self, stage: usize) -> PathBuf {
        let folder = self.data_folder.join(STAGES[stage]);
        folder.join(format!("{}.txt", self.name))
    }

    fn lock_path(&self) -> PathBuf {
        self.path(UNFINISHED).with_extension("lock")
    }
}

/// Hidden files are another program's, as the `._NAME.txt` that macOS leaves.
fn game_name(entry: &fs::DirEntry) -> Option<String> {
    let file = entry.file_name().into_string().ok()?;
    let name = file.strip_suffix(".txt")?;
    (!file.starts_with('.')).then(|| name.to_owned())
}
