//! Saves finished games, keeps those that it cannot, and tells the player.

use crate::console::Console;
use crate::error::Stop;
use crate::files::history::Unsaved;
use crate::files::{Folder, Saved};
use crate::game::Record;
use crate::words;

pub fn save(
    console: &mut Console,
    folder: &Folder,
    unsaved: &mut Unsaved,
    record: &Record,
) -> Result<(), Stop> {
    unsaved.add(record);
    let games = unsaved.count();
    match unsaved.save(folder) {
        Ok(Saved::InNewFile(path)) => console.say(&words::ending::history_created(&path)),
        Ok(Saved::AtTheEnd) if games > 1 => console.say(&words::ending::saved_late(games)),
        Err(error) if games == 1 => console.warn([words::errors::not_saved(&error)]),
        Ok(Saved::AtTheEnd) | Err(_) => Ok(()),
    }
}

pub fn last_try(console: &mut Console, folder: &Folder, unsaved: &mut Unsaved) -> Result<(), Stop> {
    let games = unsaved.count();
    match unsaved.save(folder) {
        Ok(_) if games == 0 => Ok(()),
        Ok(_) => console.say(&words::ending::saved_late(games)),
        Err(error) => console.warn([words::errors::never_saved(unsaved.count(), &error)]),
    }
}
