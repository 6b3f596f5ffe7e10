//! Lets a test make steps on the disk fail.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::ops::Range;

thread_local! {
    /// How many steps this thread has taken, which of them fail, and how.
    static PLAN: RefCell<(usize, Range<usize>, ErrorKind)> = const { RefCell::new((0, 0..0, ErrorKind::Other)) };
}

/// Does `work` while the steps with these numbers fail, and returns how many steps it took.
pub fn with_failing(steps: Range<usize>, kind: ErrorKind, work: impl FnOnce()) -> usize {
    PLAN.set((0, steps, kind));
    work();
    PLAN.replace((0, 0..0, kind)).0
}

pub(super) fn next_step() -> io::Result<()> {
    PLAN.with_borrow_mut(|(taken, failing, kind)| {
        *taken += 1;
        if failing.contains(&(*taken - 1)) {
            Err((*kind).into())
        } else {
            Ok(())
        }
    })
}
