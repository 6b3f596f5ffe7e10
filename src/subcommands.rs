//! What the program does when it is not playing.

use crate::files::backgrounds;
use crate::terminal::console::Console;
use crate::terminal::gallery;
use crate::terminal::stop::Stop;

pub fn backgrounds(console: &mut Console) -> Result<(), Stop> {
    let (all, warnings) = backgrounds::load();
    gallery::show(console, &all, &backgrounds::location()?)?;
    // Last, so that the previews do not scroll them out of sight.
    console.warn_all(&warnings)
}
