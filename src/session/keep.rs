//! Keeps the ultimate game at hand on disk, so that it can be left at any moment.

use std::mem;

use crate::command_line::Session;
use crate::console::Console;
use crate::error::{FileError, Stop};
use crate::files;
use crate::game::{Game, Record};
use crate::rules::{Move, Rules};
use crate::saved::waiting::{GameFile, WaitingGame};
use crate::saved::words;

impl Session {
    /// To be called after anything that changes the game. If it fails, it says so once.
    pub(super) fn keep(&mut self, console: &mut Console) -> Result<(), Stop> {
        // A finished game is the saver's.
        if self.game_is_over() {
            return Ok(());
        }
        if !self.is_worth_keeping() {
            self.discard();
            return Ok(());
        }
        let written = self.write();
        self.current.is_on_disk = written.is_ok();
        match written {
            Err(error) if !mem::replace(&mut self.has_failed_to_keep, true) => {
                console.warn([words::not_kept(&error)])
            }
            _ => Ok(()),
        }
    }

    /// For a game that may be left now: tries once more, if the last try failed.
    pub(super) fn make_sure_it_is_kept(&mut self, console: &mut Console) -> Result<(), Stop> {
        if self.current.is_on_disk {
            return Ok(());
        }
        self.keep(console)
    }

    fn is_worth_keeping(&self) -> bool {
        let game = self.game();
        let is_a_persons = |played: &Move| self.settings.opponent.is_person(played.mover());
        // The small games are over too soon to need it.
        game.rules() == Rules::Ultimate
            && self.settings.keep_history
            && self.retry.is_none()
            && game.moves().iter().any(is_a_persons)
    }

    fn write(&mut self) -> Result<(), FileError> {
        let game = self.as_waiting_game();
        let file = match &mut self.current.file {
            Some(file) => file,
            empty => empty.insert(GameFile::create(&self.folder)?),
        };
        file.write(&game)
    }

    pub(super) fn as_waiting_game(&self) -> WaitingGame {
        let background = &self.settings.background;
        let has_background = background.picture.is_some() || background.colour.is_some();
        WaitingGame {
            record: Record {
                game: self.game().clone(),
                opponent: self.settings.opponent,
                assists: self.current.assists,
                played_at: Some(files::now()),
            },
            is_reopened: !self.current.counts,
            background: has_background.then(|| background.address.clone()),
            ladder_games: self
                .settings
                .is_on_the_ladder()
                .then_some(self.ladder.games),
            saving_from: None,
        }
    }

    /// Takes the game off the disk. If it will not go, it only waits there.
    pub(super) fn discard(&mut self) {
        self.current.is_on_disk = false;
        drop(self.current.file.take().map(GameFile::remove));
    }

    pub(super) fn is_waiting_on_disk(&self) -> bool {
        let real = self.game_set_aside().unwrap_or(&self.current);
        real.is_on_disk && real.game.ending().is_none()
    }
}

pub struct CurrentGame {
    pub game: Game,
    /// The hints, undos and reviews used in it.
    pub assists: u32,
    /// A game that was reopened, or wound back to a mistake, is neither scored nor saved.
    pub counts: bool,
    /// Whether the board may have changed since it was last shown.
    pub board_is_due: bool,
    /// To drop this leaves the game waiting on disk.
    pub file: Option<GameFile>,
    /// Whether the disk has it as it is now.
    pub is_on_disk: bool,
}

impl CurrentGame {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            assists: 0,
            counts: true,
            board_is_due: true,
            file: None,
            is_on_disk: false,
        }
    }
}
