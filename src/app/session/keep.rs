//! Keeps the ultimate game at hand on disk, so that it can be left at any moment.

use std::mem;

use super::Session;
use crate::console::Console;
use crate::error::{FileError, Stop};
use crate::files;
use crate::files::waiting::{Kept, Slot};
use crate::game::Record;
use crate::rules::Rules;
use crate::words::saving;

impl Session {
    /// To be called after anything that changes the game. If it fails, it says so once.
    pub(super) fn keep(&mut self, console: &mut Console) -> Result<(), Stop> {
        if !self.is_worth_keeping() {
            self.discard();
            return Ok(());
        }
        let written = self.write();
        self.current.is_kept = written.is_ok();
        match written {
            Err(error) if !mem::replace(&mut self.has_failed_to_keep, true) => {
                console.warn([saving::not_kept(&error)])
            }
            _ => Ok(()),
        }
    }

    fn is_worth_keeping(&self) -> bool {
        let game = self.game();
        let opponent = self.settings.opponent;
        let is_finished_practice = self.current.is_practice && self.game_is_over();
        // The small games are over too soon to need it.
        game.rules() == Rules::Ultimate
            && self.settings.keep_history
            && !is_finished_practice
            && self.retry.is_none()
            && game
                .moves()
                .iter()
                .any(|played| opponent.is_person(played.mover()))
    }

    fn write(&mut self) -> Result<(), FileError> {
        let kept = self.as_kept();
        let slot = match &mut self.current.slot {
            Some(slot) => slot,
            empty => empty.insert(Slot::create(&self.folder, &kept)?),
        };
        slot.write(&kept)
    }

    pub(super) fn as_kept(&self) -> Kept {
        let background = &self.settings.background;
        let has_background = background.picture.is_some() || background.colour.is_some();
        Kept {
            record: Record {
                game: self.game().clone(),
                opponent: self.settings.opponent,
                assists: self.current.assists,
            },
            is_practice: self.current.is_practice,
            background: has_background.then(|| background.address.clone()),
            saving_from: None,
            played_at: files::now(),
        }
    }

    /// Takes the game off the disk. If it will not go, it only waits there.
    pub(super) fn discard(&mut self) {
        self.current.is_kept = false;
        drop(self.current.slot.take().map(Slot::remove));
    }

    /// For a game that the player is about to leave.
    pub(super) fn say_if_kept(&self, console: &mut Console) -> Result<(), Stop> {
        console.say_all(self.is_waiting_on_disk().then(saving::kept))
    }

    pub(super) fn is_waiting_on_disk(&self) -> bool {
        let real = self.game_set_aside().unwrap_or(&self.current);
        real.is_kept && real.game.ending().is_none()
    }
}
