//! Decides which game comes next: a new one, or one that waits on disk.

use std::path::Path;

use super::games::Beginning;
use super::settings::Settings;
use crate::backgrounds::{self, scene::Scenery};
use crate::console::Console;
use crate::files::disk::Folder;
use crate::game::Record;
use crate::rules::Mark;
use crate::saved::game_state::GameState;
use crate::saved::history;
use crate::saved::ladder::Ladder;
use crate::saved::waiting::{self, Waiting};

/// What outlasts a game, and what the next one is made from.
pub struct Setup {
    pub settings: Settings,
    pub folder: Folder,
    pub scenery: Scenery,
    /// Where the player stands. The history is read for it only when they step onto the ladder.
    pub ladder: Ladder,
}

impl Setup {
    pub fn set_the_scene(&mut self, console: &mut Console) {
        if let Some(background) = &self.settings.background {
            self.scenery = backgrounds::scenery(console, background);
        }
    }

    /// The game to play under settings that have just been chosen.
    pub fn first_game(&mut self, console: &mut Console) -> Beginning {
        if self.settings.is_on_the_ladder() {
            let history = self.read_ladder(console);
            if let Some(kept) = self.kept_ladder_game(console, &history) {
                return kept;
            }
        }
        self.first_new_game()
    }

    /// On the ladder, the opener alternates from one run to the next.
    pub fn first_new_game(&mut self) -> Beginning {
        if self.settings.is_on_the_ladder() {
            self.new_game(self.ladder.last_opener)
        } else {
            self.new_game(None)
        }
    }

    pub fn new_game(&mut self, last_opener: Option<Mark>) -> Beginning {
        if self.settings.is_on_the_ladder() {
            self.settings.go_to(self.ladder.rung);
        }
        let record = Record::new(self.settings.new_game(last_opener), self.settings.opponent);
        Beginning {
            state: self.state_of(record, false),
            file: None,
        }
    }

    /// Goes on with any game that has been claimed.
    pub fn kept_game(&mut self, console: &mut Console, claimed: Waiting) -> Beginning {
        let history = match claimed.game.record.opponent.rung() {
            Some(_) => self.read_ladder(console),
            None => Vec::new(),
        };
        self.take_up(console, claimed, &history)
    }

    /// Takes up the ladder game that waits, unless the `history` has a later one.
    pub fn kept_ladder_game(
        &mut self,
        console: &mut Console,
        history: &[Record],
    ) -> Option<Beginning> {
        if !self.settings.keep_history {
            return None;
        }
        let mut games = waiting::unfinished_or_warn(console, &self.folder);
        games.retain(|waiting| waiting.game.is_latest_ladder_game(history));
        let claimed = waiting::claim_first(console, games)?;
        Some(self.take_up(console, claimed, history))
    }

    /// Looks up where the player stands, and returns the history that says so.
    pub fn read_ladder(&mut self, console: &mut Console) -> Vec<Record> {
        let history = history::read_or_warn(console, &self.folder);
        self.ladder = Ladder::of(&history);
        history
    }

    /// Takes over the settings of a kept game.
    fn take_up(
        &mut self,
        console: &mut Console,
        Waiting { game, file }: Waiting,
        history: &[Record],
    ) -> Beginning {
        self.settings.adopt(&game.record);
        if let Some(rung) = game.record.opponent.rung()
            && game.is_latest_ladder_game(history)
        {
            // The player may have gone straight to that rung, which the history does not know yet.
            self.ladder.rung = rung;
        }
        if let (None, Some(address)) = (&self.settings.background, &game.background) {
            match backgrounds::find(console, &self.folder, Path::new(address)) {
                Ok(background) => self.settings.background = Some(background),
                // A picture that is gone costs a warning, not the game.
                Err(missing) => console.warn([missing]),
            }
        }
        self.set_the_scene(console);
        Beginning {
            state: self.state_of(game.record, game.is_reopened),
            file: Some(file),
        }
    }

    fn state_of(&self, record: Record, is_reopened: bool) -> GameState {
        let is_on_the_ladder = record.opponent.rung().is_some();
        GameState {
            record,
            is_reopened,
            background: self.settings.background_address(),
            ladder_games: is_on_the_ladder.then_some(self.ladder.games),
            saving_from: None,
            is_saved: false,
        }
    }
}
