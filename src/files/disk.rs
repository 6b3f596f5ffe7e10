//! Finds the data folder, and reads and writes there without hanging or filling the memory.

use std::fs::{self, File, Metadata, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use super::{FileError, FileFault};

const TIMEOUT: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(2);

/// Where a player's files belong, if the system has such a place. It may not exist yet.
#[derive(Clone, Default)]
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    pub fn find() -> Self {
        let chosen = env::var_os("TICTACTOE_HOME").filter(|folder| !folder.is_empty());
        let usual = || dirs::data_dir().map(|data| data.join("tictactoe"));
        Self(chosen.map(PathBuf::from).or_else(usual))
    }

    pub fn file(&self, name: &str) -> Result<PathBuf, FileError> {
        let path = self.0.as_ref().map(|folder| folder.join(name));
        path.ok_or_else(|| FileFault::NoDataFolder.at(name.as_ref()))
    }

    pub fn broken_link(&self, name: &str) -> Option<FileError> {
        broken_link(&self.file(name).ok()?)
    }
}

/// Returns `None` only if there is no such file. After any other error, the file may well be there.
pub fn metadata(path: &Path) -> Result<Option<Metadata>, FileError> {
    #[cfg(test)]
    super::testing::next_look(path).map_err(|error| FileFault::from(error).at(path))?;
    match fs::metadata(path) {
        Ok(metadata) => Ok(Some(metadata)),
        Err(error) if is_absent(&error) => Ok(None),
        Err(error) => Err(FileFault::from(error).at(path)),
    }
}

pub fn exists(path: &Path) -> Result<bool, FileError> {
    Ok(metadata(path)?.is_some())
}

/// A file that seems absent may only be out of reach, as on a disk that is not plugged in.
pub fn broken_link(path: &Path) -> Option<FileError> {
    let link = path
        .ancestors()
        .find(|step| step.is_symlink() && !step.exists())?;
    let target = fs::read_link(link).ok()?;
    let link = link.to_owned();
    Some(FileFault::BrokenLink { link, target }.at(path))
}

/// The entries of a folder. There are none if it is not there.
pub fn list(folder: &Path) -> Result<Vec<fs::DirEntry>, FileError> {
    let list = || {
        #[cfg(test)]
        super::testing::next_look(folder)?;
        fs::read_dir(folder)?.collect::<io::Result<_>>()
    };
    match list() {
        Ok(entries) => Ok(entries),
        // Systems differ in the error for a file that stands in a folder's place.
        Err(error) if is_absent(&error) || folder.is_file() => Ok(Vec::new()),
        Err(error) => Err(FileFault::from(error).at(folder)),
    }
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Succeeds only if the file is then known to be gone. It may have been gone before.
pub fn remove(path: &Path) -> Result<(), FileError> {
    let remove = || {
        #[cfg(test)]
        super::testing::next_removal(path)?;
        fs::remove_file(path)
    };
    if exists(path)? {
        remove().map_err(|error| FileFault::from(error).at(path))
    } else if let Some(error) = broken_link(path) {
        Err(error)
    } else {
        Ok(())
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

/// Tries `work` again and again while another program holds its file, but not for ever.
fn retry_while_in_use<T>(mut work: impl FnMut() -> Result<T, FileFault>) -> Result<T, FileFault> {
    let start = Instant::now();
    loop {
        match work() {
            Err(FileFault::InUse) if start.elapsed() < TIMEOUT => thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
}

/// Locks the file until it is closed, or gives `false` if another program keeps it locked. Where
/// the system has no locks, all go without.
pub fn lock(file: &File) -> bool {
    let try_lock = || match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(FileFault::InUse),
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    };
    retry_while_in_use(try_lock).is_ok()
}

/// At most `length` bytes, from `start` on.
pub fn read_part(start: u64, length: usize, path: &Path) -> Result<Vec<u8>, FileFault> {
    #[cfg(test)]
    super::testing::next_look(path)?;
    require_file(path)?;
    // On Windows, a program that is adding a row keeps readers out too.
    retry_while_in_use(|| {
        let mut bytes = Vec::new();
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(start))?;
        file.take(length as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    })
}

pub fn read_whole(limit: usize, path: &Path) -> Result<Vec<u8>, FileFault> {
    #[cfg(test)]
    super::testing::next_look(path)?;
    if fs::metadata(path)?.len() > limit as u64 {
        return Err(FileFault::TooLarge { limit });
    }
    read_part(0, limit, path)
}

/// Creates the file, and its folder, if need be.
pub fn open_to_write(path: &Path, options: &mut OpenOptions) -> Result<File, FileFault> {
    #[cfg(test)]
    super::testing::next_change(path)?;
    if exists(path).map_err(|error| error.cause)? {
        require_file(path)?;
    }
    if let Some(folder) = path.parent()
        && !folder.is_dir()
    {
        make_folder(folder)?;
    }
    Ok(options.create(true).open(path)?)
}

fn make_folder(folder: &Path) -> Result<(), FileFault> {
    let new: Vec<_> = folder
        .ancestors()
        .take_while(|step| !step.exists())
        .collect();
    if let Err(error) = fs::create_dir_all(folder) {
        return Err(match broken_link(folder) {
            Some(link) => link.cause,
            None => error.into(),
        });
    }
    for step in new {
        sync_the_folder_of(step);
    }
    Ok(())
}

/// Writes a draft beside the file, syncs it, and renames it. A rename is one step, so the file is
/// always whole, even after a power cut.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileFault> {
    let draft = path.with_extension("new");
    let mut file = open_to_write(&draft, File::options().write(true).truncate(true))?;
    let mut written = file.write_all(bytes);
    // A draft that the disk has not taken must not replace a good file, but is better than none.
    if written.is_ok()
        && let Err(error) = sync(&file)
        && path.exists()
    {
        written = Err(error);
    }
    // The draft is closed before it is renamed or removed.
    drop(file);
    if let Err(error) = written.and_then(|()| rename(&draft, path)) {
        let _ = fs::remove_file(&draft);
        return Err(error.into());
    }
    sync_the_folder_of(path);
    Ok(())
}

/// Waits until a file that has been added to would outlast a power cut.
pub fn sync_file(path: &Path) -> Result<(), FileError> {
    // Windows syncs only a file that is open for writing. One that cannot be opened goes without.
    if let Ok(file) = File::options().append(true).open(path) {
        sync(&file).map_err(|error| FileFault::from(error).at(path))?;
    }
    sync_the_folder_of(path);
    Ok(())
}

/// Fails only if the disk is full or faulty. Any other error is how a file system says that it has
/// no sync, and then the game goes without.
fn sync(file: &File) -> io::Result<()> {
    const EIO: i32 = 5;
    let synced = file.sync_all();
    #[cfg(test)]
    let synced = super::testing::next_sync().and(synced);
    match synced {
        Err(error) if is_a_full_disk(&error) => Err(error),
        Err(error) if cfg!(unix) && error.raw_os_error() == Some(EIO) => Err(error),
        Ok(()) | Err(_) => Ok(()),
    }
}

/// A file's name is in its folder, which needs a sync of its own. Windows cannot open one for that.
fn sync_the_folder_of(path: &Path) {
    if let Some(folder) = path.parent()
        && let Ok(folder) = File::open(folder)
    {
        let _ = folder.sync_all();
    }
}

pub fn is_a_full_disk(error: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};

    matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge)
}

/// On Windows, a virus scanner that looks at the new file has the rename refused for a moment.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    #[cfg(test)]
    super::testing::next_change(to)?;
    for milliseconds in [5, 20, 75] {
        if fs::rename(from, to).is_ok() {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(milliseconds));
    }
    fs::rename(from, to)
}

/// The time, as a file can record it: `humantime` panics on a clock that is set before 1970.
pub fn now() -> SystemTime {
    SystemTime::now().max(SystemTime::UNIX_EPOCH)
}
