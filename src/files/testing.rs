//! Lets a test make steps on the disk fail.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub enum Failing {
    /// The steps with these numbers fail in this way.
    Steps(Range<usize>, ErrorKind),
    /// This folder can be neither listed nor entered, as with mode 0.
    Shut(PathBuf),
    /// This folder can be listed but not entered, as with mode 644.
    OnlyListed(PathBuf),
    /// This file, or all in this folder, can be read but not changed.
    ReadOnly(PathBuf),
    /// No file can be removed, for this reason.
    Removing(ErrorKind),
    /// No file can be synced, for this reason.
    Syncing(ErrorKind),
}

thread_local! {
    /// How many steps this thread has taken, and what fails.
    static PLAN: RefCell<(usize, Option<Failing>)> = const { RefCell::new((0, None)) };
}

/// Does `work` while something is `failing`, and returns how many steps it took.
pub fn with_failing(failing: Failing, work: impl FnOnce()) -> usize {
    PLAN.set((0, Some(failing)));
    work();
    PLAN.take().0
}

pub(super) fn next_look(path: &Path) -> io::Result<()> {
    next_step(path, false)
}

pub(super) fn next_change(path: &Path) -> io::Result<()> {
    next_step(path, true)
}

pub(super) fn next_removal(path: &Path) -> io::Result<()> {
    next_change(path)?;
    PLAN.with_borrow(|(_, failing)| match failing {
        Some(Failing::Removing(kind)) => Err((*kind).into()),
        _ => Ok(()),
    })
}

pub(super) fn next_sync() -> io::Result<()> {
    next_look(Path::new(""))?;
    PLAN.with_borrow(|(_, failing)| match failing {
        Some(Failing::Syncing(kind)) => Err((*kind).into()),
        _ => Ok(()),
    })
}

fn next_step(path: &Path, is_a_change: bool) -> io::Result<()> {
    PLAN.with_borrow_mut(|(taken, failing)| {
        let step = *taken;
        *taken += 1;
        let is_denied = match failing {
            Some(Failing::Steps(steps, kind)) if steps.contains(&step) => {
                return Err((*kind).into());
            }
            Some(Failing::Shut(folder)) => path.starts_with(folder),
            Some(Failing::OnlyListed(folder)) => path != folder && path.starts_with(folder),
            Some(Failing::ReadOnly(place)) => is_a_change && path.starts_with(place),
            Some(Failing::Steps(..) | Failing::Removing(_) | Failing::Syncing(_)) | None => false,
        };
        if is_denied {
            return Err(ErrorKind::PermissionDenied.into());
        }
        Ok(())
    })
}
