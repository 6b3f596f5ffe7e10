//! The ways in which a session begins: with a new game, or with one that was kept.

use std::path::Path;

use super::Session;
use super::current::CurrentGame;
use crate::app::saving::Saver;
use crate::app::{Flags, backgrounds, menus};
use crate::console::Console;
use crate::draw::palette::Ink;
use crate::error::Stop;
use crate::files::Folder;
use crate::files::waiting::{self, Kept, Listed, Slot};
use crate::settings::{Background, Settings};
use crate::words::{self, saving};

impl Session {
    pub fn start(console: &mut Console, flags: &Flags) -> Result<Self, Stop> {
        let folder = Folder::find();
        let mut settings = flags.settings();
        if let Some(wanted) = &flags.background {
            settings.background = backgrounds::find(console, &folder, wanted)?;
        }
        let palette = console.look().palette;
        console.say(&palette.paint(words::play::GREETING, Ink::Accent))?;
        if flags.menu {
            menus::run(console, &folder, &mut settings)?;
        }
        let saver = caught_up(console, &folder, &settings)?;
        Self::open(console, settings, folder, saver)
    }

    /// Takes up the kept game that was played last.
    pub fn resume(console: &mut Console, flags: &Flags) -> Result<Self, Stop> {
        let folder = Folder::find();
        let saver = caught_up(console, &folder, &flags.settings())?;
        let (listed, warnings) = waiting::unfinished(&folder);
        console.warn(warnings)?;
        let (kept, slot) = claim_one(console, &folder, &listed)?.ok_or(Stop::NothingToResume)?;

        let mut settings = flags.settings();
        settings.take_after(&kept.record);
        settings.background = match (&flags.background, &kept.background) {
            (Some(wanted), _) => backgrounds::find(console, &folder, wanted)?,
            (None, Some(address)) => background_if_still_there(console, &folder, address)?,
            (None, None) => Background::none(),
        };
        let mut session = Self::open(console, settings, folder, saver)?;
        session.rules_are_due = false;
        session.current = CurrentGame::resumed(kept, slot);
        if !session.settings.keep_history {
            // The game on disk is to stay as it is.
            session.current.slot = None;
        }
        if session.current.is_practice {
            console.say(words::play::REOPENED)?;
        }
        session.keep(console)?;
        Ok(session)
    }

    fn open(
        console: &mut Console,
        settings: Settings,
        folder: Folder,
        saver: Saver,
    ) -> Result<Self, Stop> {
        let scenery = backgrounds::scenery(console, &settings.background)?;
        console.say(&words::play::opening(&settings))?;
        Ok(Self::new(settings, folder, scenery, saver))
    }
}

fn caught_up(console: &mut Console, folder: &Folder, settings: &Settings) -> Result<Saver, Stop> {
    let mut saver = Saver::default();
    if settings.keep_history {
        saver.catch_up(console, folder)?;
    }
    Ok(saver)
}

/// Claims the first that no other program has claimed meanwhile, and says so.
fn claim_one(
    console: &mut Console,
    folder: &Folder,
    listed: &[Listed],
) -> Result<Option<(Kept, Slot)>, Stop> {
    for (place, game) in listed.iter().enumerate() {
        if let Some((kept, slot)) = game.claim(folder) {
            console.say(&saving::resumed(kept.record.game.moves().len()))?;
            console.say_all(saving::more_are_waiting(listed.len() - place - 1))?;
            return Ok(Some((kept, slot)));
        }
    }
    Ok(None)
}

fn background_if_still_there(
    console: &mut Console,
    folder: &Folder,
    address: &str,
) -> Result<Background, Stop> {
    match backgrounds::find(console, folder, Path::new(address)) {
        Err(missing @ Stop::NoSuchBackground(_)) => {
            console.warn([missing]).map(|()| Background::none())
        }
        found => found,
    }
}
