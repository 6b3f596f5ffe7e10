//! The files of one waiting game, and the lock that makes it one program's.
//!
//! ```text
//! waiting/NAME.txt            the game, while it is unfinished
//! waiting/finished/NAME.txt   the game, once it is finished; if both are there, this one counts
//! waiting/NAME.lock           locked by the program that has the game
//! ```
//!
//! The lock needs a file of its own, as the game's file is replaced at each move. The system lets
//! go of it however the program ends.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rand::RngExt;

use super::Kept;
use crate::error::{FileError, FileFault, KeptFault};
use crate::files::disk::{self, Folder, KIB};
use crate::files::encoding::decode;
use crate::random;

const FOLDER: &str = "waiting";
const BYTE_LIMIT: usize = 16 * KIB;

/// Finished games lie apart, so that every run can look for them without reading the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Unfinished,
    Finished,
}

impl Stage {
    fn of(kept: &Kept) -> Self {
        match kept.record.game.ending() {
            None => Self::Unfinished,
            Some(_) => Self::Finished,
        }
    }

    fn folder(self, waiting: &Path) -> PathBuf {
        match self {
            Self::Unfinished => waiting.to_owned(),
            Self::Finished => waiting.join("finished"),
        }
    }

    fn file(self, waiting: &Path, name: &str) -> PathBuf {
        self.folder(waiting).join(format!("{name}.txt"))
    }
}

/// While this exists, no other program plays, saves or overwrites the game.
pub struct Slot {
    waiting: PathBuf,
    name: String,
    lock: File,
}

impl Slot {
    /// For a game that is not on disk yet. Names begin with the time, so they sort by age.
    pub fn create(folder: &Folder, kept: &Kept) -> Result<Self, FileError> {
        let time = humantime::format_rfc3339_micros(kept.played_at).to_string();
        let unique: u32 = random::generator(None).random();
        Self::claim(
            folder,
            &format!("{}-{unique:08x}", time.replace([':', '.'], "")),
        )
    }

    pub(super) fn claim(folder: &Folder, name: &str) -> Result<Self, FileError> {
        let waiting = folder.file(FOLDER)?;
        match lock(&waiting, name) {
            Ok(lock) => Ok(Self {
                waiting,
                name: name.to_owned(),
                lock,
            }),
            Err(cause) => Err(FileError {
                path: waiting,
                cause,
            }),
        }
    }

    /// After a failure, the game is on disk as it was before.
    pub fn write(&self, kept: &Kept) -> Result<(), FileError> {
        let path = Stage::of(kept).file(&self.waiting, &self.name);
        disk::replace(&path, kept.to_text().as_bytes()).map_err(|cause| FileError { path, cause })
    }

    pub(super) fn is_finished(&self) -> bool {
        Stage::Finished.file(&self.waiting, &self.name).exists()
    }

    /// In this order, a game that was finished never comes back as an unfinished one.
    pub fn remove(self) -> io::Result<()> {
        for stage in [Stage::Unfinished, Stage::Finished] {
            match fs::remove_file(stage.file(&self.waiting, &self.name)) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        drop(self.lock);
        fs::remove_file(lock_file(&self.waiting, &self.name))
    }
}

fn lock_file(waiting: &Path, name: &str) -> PathBuf {
    waiting.join(format!("{name}.lock"))
}

fn lock(waiting: &Path, name: &str) -> Result<File, FileFault> {
    let file = disk::open_to_write(&lock_file(waiting, name), File::options().write(true))?;
    // Another program may hold it for a moment, only to see whether it is free.
    disk::patiently(|| disk::try_lock(&file))?;
    Ok(file)
}

pub fn is_claimed(folder: &Folder, name: &str) -> bool {
    let Ok(path) = folder.file(FOLDER).map(|waiting| lock_file(&waiting, name)) else {
        return false;
    };
    path.is_file() && File::open(path).is_ok_and(|file| disk::try_lock(&file).is_err())
}

/// From the oldest. A folder that cannot be read has none.
pub fn names(folder: &Folder, stage: Stage) -> Vec<String> {
    let entries = folder
        .file(FOLDER)
        .ok()
        .and_then(|waiting| fs::read_dir(stage.folder(&waiting)).ok());
    let mut names: Vec<_> = entries
        .into_iter()
        .flatten()
        .filter_map(|entry| {
            let file = entry.ok()?.file_name().into_string().ok()?;
            file.strip_suffix(".txt").map(str::to_owned)
        })
        .collect();
    names.sort();
    names
}

/// `None` if the game is gone, or is past this stage.
pub fn read(folder: &Folder, name: &str, stage: Stage) -> Result<Option<Kept>, FileError> {
    let waiting = folder.file(FOLDER)?;
    if stage == Stage::Unfinished && Stage::Finished.file(&waiting, name).exists() {
        return Ok(None);
    }
    let path = stage.file(&waiting, name);
    let read = disk::read_whole(BYTE_LIMIT, &path).and_then(|bytes| {
        let kept = Kept::from_text(&decode(&bytes)).map_err(FileFault::Kept)?;
        if stage == Stage::Finished && Stage::of(&kept) != stage {
            return Err(FileFault::Kept(KeptFault::Unfinished));
        }
        Ok(kept)
    });
    match read {
        Ok(kept) => Ok(Some(kept)),
        Err(FileFault::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(FileError { path, cause }),
    }
}
