//! Where one waiting game lies on disk, and the lock that makes it one program's.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use rand::RngExt;

use super::waiting::{WaitingFault, WaitingGame};
use crate::files::disk::{self, Folder};
use crate::files::encoding::decode;
use crate::files::{FileError, FileFault, KIB};
use crate::random;

/// The folders that a game passes through. Of its files, the one that is furthest on counts.
///
/// Finished games lie apart, so that every run can look for them without reading the others. The
/// last folder serves only where `waiting` is read-only.
const STAGES: [&str; 3] = ["waiting", "waiting/finished", "finished"];
const UNFINISHED: usize = 0;
const FINISHED: usize = 1;

const BYTE_LIMIT: usize = 16 * KIB;

pub struct GameFile {
    data_folder: PathBuf,
    name: String,
    /// A file of its own, as the game's is replaced at each move. The system unlocks it however the
    /// program ends.
    lock: Option<File>,
}

impl GameFile {
    /// Writes `game` to its `file`, which is made first if it has none.
    pub fn write_or_create(
        file: &mut Option<Self>,
        folder: &Folder,
        game: &WaitingGame,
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
            lock: None,
        };
        file.claim();
        Ok(file)
    }

    pub(super) fn all_unfinished(folder: &Folder, errors: &mut Vec<FileError>) -> Vec<Self> {
        let mut files = Self::all_in(folder, &STAGES[..FINISHED], errors);
        files.retain(|file| !file.is_finished());
        files
    }

    pub(super) fn all_finished(folder: &Folder, errors: &mut Vec<FileError>) -> Vec<Self> {
        Self::all_in(folder, &STAGES[FINISHED..], errors)
    }

    /// Those that no program has claimed, from the oldest.
    fn all_in(folder: &Folder, stages: &[&str], errors: &mut Vec<FileError>) -> Vec<Self> {
        let Some(data_folder) = &folder.0 else {
            return Vec::new();
        };
        let mut names = BTreeSet::new();
        for path in stages.iter().map(|stage| data_folder.join(stage)) {
            match fs::read_dir(&path) {
                Ok(entries) => names.extend(entries.flatten().filter_map(|one| game_name(&one))),
                // Systems differ in the error for a file that stands in a folder's place.
                Err(error) if is_absent(&error) || path.is_file() => {}
                Err(error) => errors.push(FileFault::from(error).at(&path)),
            }
        }
        let files = names.into_iter().map(|name| Self {
            data_folder: data_folder.clone(),
            name,
            lock: None,
        });
        files.filter(|file| !file.is_claimed()).collect()
    }

    /// Keeps other programs away until this is dropped, or gives `false` if one was quicker. Where
    /// no lock can be had, the game is played without.
    pub(super) fn claim(&mut self) -> bool {
        self.lock = disk::open_to_write(&self.lock_path(), File::options().write(true)).ok();
        self.lock.as_ref().is_none_or(disk::lock)
    }

    /// It asks for a shared lock, as NFS gives no other on a file that is only read.
    fn is_claimed(&self) -> bool {
        let is_locked =
            |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
        self.lock_path().is_file() && File::open(self.lock_path()).is_ok_and(is_locked)
    }

    /// Claims an unfinished game, and reads it again, as another program may have played on.
    pub fn take_up(&mut self) -> Option<WaitingGame> {
        if !self.claim() || self.is_finished() {
            return None;
        }
        self.read().ok()?
    }

    /// `None` if the game is gone.
    pub(super) fn read(&self) -> Result<Option<WaitingGame>, FileError> {
        let stage = self.stage().unwrap_or(UNFINISHED);
        let path = self.path(stage);
        let read = disk::read_whole(BYTE_LIMIT, &path).and_then(|bytes| {
            let game = WaitingGame::from_text(&decode(&bytes))?;
            if stage >= FINISHED && game.record.game.ending().is_none() {
                return Err(WaitingFault::Unfinished.into());
            }
            Ok(game)
        });
        match read {
            Ok(game) => Ok(Some(game)),
            Err(FileFault::Io(error)) if is_absent(&error) => Ok(None),
            Err(cause) => Err(cause.at(&path)),
        }
    }

    /// After a failure, the game is on disk as it was before.
    pub fn write(&self, game: &WaitingGame) -> Result<(), FileError> {
        let write_at = |stage| {
            let path = self.path(stage);
            disk::replace(&path, game.to_text().as_bytes()).map_err(|cause| cause.at(&path))
        };
        let last = STAGES.len() - 1;
        if game.record.game.ending().is_none() {
            write_at(UNFINISHED)
        } else if self.stage() == Some(last) {
            write_at(last)
        } else {
            write_at(FINISHED).or_else(|error| write_at(last).or(Err(error)))
        }
    }

    /// It stops at the first file that will not go, so that a game never falls back a stage.
    pub fn remove(mut self) -> io::Result<()> {
        for stage in 0..STAGES.len() {
            if self.path(stage).exists() {
                fs::remove_file(self.path(stage))?;
            }
        }
        self.lock = None;
        // The game is gone, even if there was no lock file to remove.
        let _ = fs::remove_file(self.lock_path());
        Ok(())
    }

    pub(super) fn is_finished(&self) -> bool {
        self.stage() >= Some(FINISHED)
    }

    pub(super) fn exists(&self) -> bool {
        self.stage().is_some()
    }

    fn stage(&self) -> Option<usize> {
        (0..STAGES.len()).rfind(|&stage| self.path(stage).exists())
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

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
