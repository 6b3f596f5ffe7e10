//! Lets a test make steps on the disk fail.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub enum Failing {
    /// The steps with these numbers fail in this way.
    Steps(Range<usize>, ErrorKind),
    /// This folder cannot be entered.
    Folder(PathBuf),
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

pub(super) fn next_step(path: &Path) -> io::Result<()> {
    PLAN.with_borrow_mut(|(taken, failing)| {
        let step = *taken;
        *taken += 1;
        match failing {
            Some(Failing::Steps(steps, kind)) if steps.contains(&step) => Err((*kind).into()),
            Some(Failing::Folder(folder)) if path.starts_with(&folder) => {
                Err(ErrorKind::PermissionDenied.into())
            }
            _ => Ok(()),
        }
    })
}
