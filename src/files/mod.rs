//! The data folder, and text and tables as people really save them. It knows no feature.

pub mod disk;
pub mod encoding;
pub mod format;
pub mod table;
#[cfg(test)]
pub mod testing;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use thiserror::Error;

use crate::text::printable;

pub const KIB: usize = 1024;
pub const MIB: usize = 1024 * KIB;

/// Why a whole file is of no use.
#[derive(Debug, Error)]
#[error("{}: {cause}", printable(&.path.to_string_lossy()))]
pub struct FileError {
    pub path: PathBuf,
    pub cause: FileFault,
}

#[derive(Debug, Error)]
pub enum FileFault {
    #[error(transparent)]
    Io(io::Error),
    #[error("there is no user data folder, so set TICTACTOE_HOME")]
    NoDataFolder,
    #[error("it is a folder, not a file")]
    Folder,
    #[error("it is a device or pipe, not a file")]
    Device,
    #[error("it is a link to {}, which is not there", printable(&.target.to_string_lossy()))]
    BrokenLink { link: PathBuf, target: PathBuf },
    #[error("it is over the limit of {}", size(*.limit))]
    TooLarge { limit: usize },
    #[error("this is a workbook; save it as CSV")]
    Workbook,
    #[error("it is {0}, not plain text")]
    WrongFormat(&'static str),
    #[error("another program has it open")]
    InUse,
    /// What the feature that reads the file finds wrong in it.
    #[error(transparent)]
    Content(Box<dyn std::error::Error>),
}

impl FileFault {
    /// A broken link is named in the place of the `path` that leads through it.
    pub fn at(self, path: &Path) -> FileError {
        let path = if let Self::BrokenLink { link, .. } = &self {
            link.clone()
        } else {
            path.to_owned()
        };
        FileError { path, cause: self }
    }

    /// What to do about a file that cannot be written, as a sentence to add to the warning.
    pub fn advice(&self) -> &'static str {
        match self {
            Self::InUse => " Close it there.",
            Self::Folder | Self::Device | Self::WrongFormat(_) => " Rename it or move it away.",
            Self::Io(_) if self.is_a_full_disk() => " Make room on the disk.",
            Self::Io(_) if self.is_io(ErrorKind::PermissionDenied) => {
                " Allow writing there, or next time set TICTACTOE_HOME to another folder."
            }
            Self::Io(_) => " Next time, set TICTACTOE_HOME to another folder.",
            Self::NoDataFolder
            | Self::BrokenLink { .. }
            | Self::TooLarge { .. }
            | Self::Workbook
            | Self::Content(_) => "",
        }
    }

    pub fn is_a_full_disk(&self) -> bool {
        matches!(self, Self::Io(error) if disk::is_a_full_disk(error))
    }

    pub fn is_io(&self, kind: ErrorKind) -> bool {
        matches!(self, Self::Io(error) if error.kind() == kind)
    }
}

impl From<io::Error> for FileFault {
    fn from(error: io::Error) -> Self {
        // The codes of Windows for a file that is open, or locked, elsewhere.
        match error.raw_os_error() {
            Some(32 | 33) if cfg!(windows) => Self::InUse,
            _ => Self::Io(error),
        }
    }
}

pub fn size(bytes: usize) -> String {
    if bytes < MIB {
        format!("{} KiB", bytes / KIB)
    } else {
        format!("{} MiB", bytes / MIB)
    }
}
