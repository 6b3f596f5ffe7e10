//! Games that wait on disk: unfinished ones for `resume`, and finished ones for the history.

mod kept;
mod slot;
mod unsaved;

use std::cmp::Reverse;

pub use self::kept::Kept;
pub use self::slot::Slot;
use self::slot::Stage;
pub use self::unsaved::{Report, Unsaved};
use super::Folder;
use crate::error::Warning;

/// A game as it was when it was listed. [`Self::claim`] makes it this program's.
pub struct Listed {
    name: String,
    pub kept: Kept,
}

/// The unfinished games that no program is playing, from the one played last.
pub fn unfinished(folder: &Folder) -> (Vec<Listed>, Vec<Warning>) {
    let mut listed = Vec::new();
    let mut warnings = Vec::new();
    for name in slot::names(folder, Stage::Unfinished) {
        if slot::is_claimed(folder, &name) {
            continue;
        }
        match slot::read(folder, &name, Stage::Unfinished) {
            Ok(kept) => listed.extend(kept.map(|kept| Listed { name, kept })),
            Err(error) => warnings.push(Warning::File(error)),
        }
    }
    listed.sort_by_key(|game| Reverse(game.kept.played_at));
    (listed, warnings)
}

impl Listed {
    /// `None` if another program was quicker. It is read again, as that may have played on.
    pub fn claim(&self, folder: &Folder) -> Option<(Kept, Slot)> {
        let slot = Slot::claim(folder, &self.name).ok()?;
        let kept = slot::read(folder, &self.name, Stage::Unfinished).ok()??;
        Some((kept, slot))
    }
}
