//! Finds the data folder, and reads from it without waiting or filling the memory.

use std::fs::{self, File, TryLockError};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, thread};

use crate::error::{FileError, FileFault};

pub const KIB: usize = 1024;
pub const MIB: usize = 1024 * KIB;

const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(2);

/// Where a player's files belong, if the system has such a place. It may not exist yet.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    pub fn find() -> Self {
        let chosen = env::var_os("TICTACTOE_HOME").filter(|folder| !folder.is_empty());
        let usual = || dirs::data_dir().map(|data| data.join("tictactoe"));
        Self(chosen.map(PathBuf::from).or_else(usual))
    }

    pub fn file(&self, name: &str) -> Result<PathBuf, FileError> {
        match &self.0 {
            Some(folder) => Ok(folder.join(name)),
            None => Err(FileError {
                path: name.into(),
                cause: FileFault::NoDataFolder,
            }),
        }
    }
}

/// Call this before opening: a pipe would block for ever, and a device might never end.
pub fn require_file(path: &Path) -> Result<(), FileFault> {
    match fs::metadata(path)? {
        found if found.is_file() => Ok(()),
        found if found.is_dir() => Err(FileFault::Folder),
        _ => Err(FileFault::Device),
    }
}

/// Tries `work` again and again while another program holds its file, but for two seconds at most.
pub fn patiently<T>(mut work: impl FnMut() -> Result<T, FileFault>) -> Result<T, FileFault> {
    let start = Instant::now();
    loop {
        match work() {
            Err(FileFault::InUse) if start.elapsed() < PATIENCE => thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
}

/// The lock lasts until the file is closed. Where the system has no locks, all go without.
pub fn try_lock(file: &File) -> Result<(), FileFault> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(FileFault::InUse),
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}

/// At most the first `length` bytes.
pub fn read_head(length: usize, path: &Path) -> Result<Vec<u8>, FileFault> {
    require_file(path)?;
    // On Windows, a program that is adding a row keeps readers out too.
    patiently(|| {
        let mut bytes = Vec::new();
        File::open(path)?
            .take(length as u64)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    })
}

pub fn read_whole(limit: usize, path: &Path) -> Result<Vec<u8>, FileFault> {
    if fs::metadata(path)?.len() > limit as u64 {
        return Err(FileFault::TooLarge { limit });
    }
    read_head(limit, path)
}
