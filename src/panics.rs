//! Catches the panic of a dependency that is given bad input.

use std::panic::{self, AssertUnwindSafe};

/// Runs `work`. A panic is `None`, and prints nothing.
pub fn contain_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_report);
    outcome.ok()
}
