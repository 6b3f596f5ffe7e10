//! Decides which game comes next: a new one, or one that waits on disk.

use std::path::Path;

use super::games::Beginning;
use super::keeper::Keeper;
use super::settings::Settings;
use crate::backgrounds::{self, catalogue::Background};
use crate::console::Console;
use crate::files::disk::Folder;
use crate::game::Record;
use crate::rules::Mark;
use crate::saved::game_state::GameState;
use crate::saved::history;
use crate::saved::ladder::Ladder;
use crate::saved::waiting::{self, Waiting};

/// What outlasts a game, and what the next one is made from. To open a kept game changes none of it.
pub struct Setup {
    pub settings: Settings,
    pub folder: Folder,
    /// Where the player stands. The history is read for it only when they step onto the ladder.
    pub ladder: Ladder,
    /// Who opened the last game that was more than looked at.
    pub last_opener: Option<Mark>,
    /// The name of a kept game, and the background that was chosen for it in place of its own.
    pub chosen_for: Option<(String, Background)>,
}

impl Setup {
    /// The game to play under settings that have just been `chosen`.
    pub fn first_game(
        &mut self,
        console: &mut Console,
        chosen: Settings,
        keeper: &Keeper,
    ) -> Beginning {
        let is_for_the_ladder = chosen.is_on_the_ladder();
        let history = is_for_the_ladder.then(|| self.read_ladder(console));
        self.settings = chosen;
        self.last_opener = None;
        let kept = history.and_then(|history| self.kept_ladder_game(console, &history, keeper));
        kept.unwrap_or_else(|| self.new_game())
    }

    pub fn new_game(&mut self) -> Beginning {
        if self.settings.is_on_the_ladder() {
            // The opener alternates from one run to the next too.
            self.last_opener = self.last_opener.or(self.ladder.last_opener);
            self.settings.go_to(self.ladder.rung);
        }
        let game = self.settings.new_game(self.last_opener);
        self.last_opener = Some(game.first());
        Beginning {
            state: GameState::new(Record::new(game, self.settings.opponent)),
            background: self.settings.background_or_none(),
            file: None,
        }
    }

    /// Goes to the rung of the ladder game that waits, unless the `history` has a later one.
    pub fn kept_ladder_game(
        &mut self,
        console: &mut Console,
        history: &[Record],
        keeper: &Keeper,
    ) -> Option<Beginning> {
        if !self.settings.keep_history {
            return None;
        }
        let mut games = waiting::unfinished_or_warn(console, &self.folder);
        games.retain(|one| keeper.is_on_offer(one) && one.game.is_latest_ladder_game(history));
        let claimed = waiting::claim_first(console, games)?;
        self.ladder.rung = claimed.game.record.opponent.rung()?;
        self.settings.go_to(self.ladder.rung);
        Some(self.begin_with(console, claimed))
    }

    /// Returns the history. Unless the player is on the ladder already, it says where they stand.
    pub fn read_ladder(&mut self, console: &mut Console) -> Vec<Record> {
        let history = history::read_or_warn(console, &self.folder);
        if !self.settings.is_on_the_ladder() {
            self.ladder = Ladder::of(&history);
        }
        history
    }

    /// Makes later games of the same kind as `game`.
    pub fn adopt(&mut self, console: &mut Console, game: &GameState) {
        match game.record.opponent.rung() {
            None => self.settings.kept_opener = game.record.game.first(),
            Some(_) if self.settings.is_on_the_ladder() => {}
            Some(rung) => {
                let history = self.read_ladder(console);
                self.last_opener = Some(game.record.game.first());
                // The player may have gone straight to that rung, which the history does not know yet.
                if game.is_latest_ladder_game(&history) {
                    self.ladder.rung = rung;
                }
            }
        }
        self.settings = self.settings.like(&game.record);
    }

    /// Opens a kept game on the background that has just been chosen, if any has.
    pub fn begin_with(&mut self, console: &mut Console, claimed: Waiting) -> Beginning {
        let name = claimed.file.name().to_owned();
        self.chosen_for = Some(name).zip(self.settings.background.clone());
        let first = self.open(console, claimed);
        self.go_on_from(&first.state.record, &first.background);
        first
    }

    /// Later games follow this one's opener, and get its `background` unless one was asked for.
    pub fn go_on_from(&mut self, record: &Record, background: &Background) {
        self.last_opener = Some(record.game.first());
        if background.kept_address().is_some() && self.settings.background.is_none() {
            self.settings.background = Some(background.clone());
        }
    }

    pub fn open(&self, console: &mut Console, Waiting { mut game, file }: Waiting) -> Beginning {
        if game.record.opponent.is_on_the_ladder() && game.ladder_games.is_none() {
            // The time of an old file stands for this count, and changes when the game is left.
            let history = history::read_or_warn(console, &self.folder);
            game.ladder_games = game.ladder_games_before(&history);
        }
        let found = match (&self.chosen_for, &game.background) {
            (Some((name, chosen)), _) if name == file.name() => Ok(chosen.clone()),
            (_, Some(address)) => backgrounds::find(console, &self.folder, Path::new(address)),
            (_, None) => Ok(Background::none()),
        };
        // A picture that is gone costs a warning, not the game.
        console.warn(found.as_ref().err());
        Beginning {
            state: game,
            background: found.unwrap_or_else(|_| Background::none()),
            file: Some(file),
        }
    }
}
