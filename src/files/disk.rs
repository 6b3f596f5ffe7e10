//! Finds the data folder, and reads from it without waiting or filling the memory.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{env, fmt};

pub const KIB: usize = 1024;
pub const MIB: usize = 1024 * KIB;

/// Why a whole file is of no use.
#[derive(Debug)]
pub struct FileError {
    pub path: PathBuf,
    pub cause: io::Error,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.path.display(), self.cause)
    }
}

/// Where the file `name` belongs. Nothing is created.
pub fn locate(name: &str) -> Result<PathBuf, FileError> {
    let chosen = env::var_os("TICTACTOE_HOME").filter(|folder| !folder.is_empty());
    let usual = || dirs::data_dir().map(|data| data.join("tictactoe"));
    match chosen.map(PathBuf::from).or_else(usual) {
        Some(folder) => Ok(folder.join(name)),
        None => Err(FileError {
            path: name.into(),
            cause: io::Error::other("there is no user data folder, so set TICTACTOE_HOME"),
        }),
    }
}

/// Call this before opening: a pipe would block for ever, and a device might never end.
pub fn refuse_special(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::Error::other("it is a folder, not a file")),
        Ok(found) if !found.is_file() => {
            Err(io::Error::other("it is a device or pipe, not a file"))
        }
        _ => Ok(()),
    }
}

/// Stops one byte past `limit`, which is enough for [`refuse_over`] to tell.
pub fn read_up_to(limit: usize, path: &Path) -> io::Result<Vec<u8>> {
    refuse_special(path)?;
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn refuse_over(limit: usize, bytes: &[u8]) -> io::Result<()> {
    if bytes.len() <= limit {
        return Ok(());
    }
    let (unit, name) = if limit < MIB {
        (KIB, "KiB")
    } else {
        (MIB, "MiB")
    };
    Err(io::Error::other(format!(
        "it is over the limit of {} {name}",
        limit / unit
    )))
}
