//! The ways in which a session begins: with a new game, on the ladder, or with a waiting game.

use std::path::Path;

use super::menus;
use crate::board::turn;
use crate::command_line::{Flags, Session};
use crate::console::Console;
use crate::console::palette::Ink;
use crate::error::Stop;
use crate::files::Folder;
use crate::game::{Record, Rung};
use crate::saved::ladder::Ladder;
use crate::saved::waiting::WaitingGame;
use crate::saved::{saver, waiting, words};
use crate::settings::Background;
use crate::{backgrounds, files};

impl Session {
    pub fn start(console: &mut Console, flags: &Flags) -> Result<Self, Stop> {
        let mut session = Self::open(console, flags)?;
        session.greet(console, flags)?;
        session.first_game(console)?;
        Ok(session)
    }

    /// Without a rung, a waiting ladder game may be taken up.
    pub fn start_ladder(
        console: &mut Console,
        flags: &Flags,
        rung: Option<Rung>,
    ) -> Result<Self, Stop> {
        let mut session = Self::open(console, flags)?;
        let history = session.read_ladder(console)?;
        if rung.is_none() && session.take_up_ladder_game(console, &history)? {
            return Ok(session);
        }
        session.ladder.rung = rung.unwrap_or(session.ladder.rung);
        session.settings.go_to(session.ladder.rung);
        session.greet(console, flags)?;
        session.open_new_game(console)?;
        Ok(session)
    }

    pub fn resume(console: &mut Console, flags: &Flags) -> Result<Self, Stop> {
        let mut session = Self::open(console, flags)?;
        if session.take_up_any_game(console)? {
            Ok(session)
        } else {
            Err(Stop::NothingToResume)
        }
    }

    fn open(console: &mut Console, flags: &Flags) -> Result<Self, Stop> {
        let mut session = Self::new(flags.settings(), Folder::find());
        if let Some(wanted) = &flags.background {
            session.settings.background = backgrounds::find(console, &session.folder, wanted)?;
            session.has_chosen_background = true;
        }
        if session.settings.keep_history {
            session.saver.catch_up(console, &session.folder)?;
        }
        Ok(session)
    }

    fn greet(&mut self, console: &mut Console, flags: &Flags) -> Result<(), Stop> {
        let palette = console.look().palette;
        console.say(&palette.paint(turn::GREETING, Ink::Accent))?;
        if flags.menu {
            menus::run(console, &self.folder, &mut self.settings)?;
            self.has_chosen_background = true;
        }
        self.scenery = backgrounds::scenery(console, &self.settings.background)?;
        Ok(())
    }

    /// Begins to play under settings that have just been chosen.
    pub(super) fn first_game(&mut self, console: &mut Console) -> Result<(), Stop> {
        if self.settings.is_on_the_ladder() {
            let history = self.read_ladder(console)?;
            if self.take_up_ladder_game(console, &history)? {
                return Ok(());
            }
        }
        self.open_new_game(console)
    }

    fn open_new_game(&mut self, console: &mut Console) -> Result<(), Stop> {
        let mut last_opener = None;
        if self.settings.is_on_the_ladder() {
            self.settings.go_to(self.ladder.rung);
            last_opener = self.ladder.last_opener;
        }
        self.begin(self.settings.new_game(last_opener));
        console.say(&turn::opening(&self.settings))
    }

    /// Looks up where the player stands, and gives the history that says so.
    pub(super) fn read_ladder(&mut self, console: &mut Console) -> Result<Vec<Record>, Stop> {
        let history = saver::history_or_nothing(console, &self.folder)?;
        self.ladder = Ladder::of(&history);
        Ok(history)
    }
}

impl Session {
    /// Gives whether there was one.
    pub(super) fn take_up_any_game(&mut self, console: &mut Console) -> Result<bool, Stop> {
        let Some(game) = self.take_up(console, |_| true)? else {
            return Ok(false);
        };
        if self.settings.is_on_the_ladder() {
            let history = self.read_ladder(console)?;
            if is_latest_ladder_game(&game, &history) {
                self.stand_on_its_rung();
            }
        }
        Ok(true)
    }

    /// Gives whether there was one.
    pub(super) fn take_up_ladder_game(
        &mut self,
        console: &mut Console,
        history: &[Record],
    ) -> Result<bool, Stop> {
        let is_latest = |game: &WaitingGame| is_latest_ladder_game(game, history);
        let is_taken_up = self.settings.keep_history && self.take_up(console, is_latest)?.is_some();
        if is_taken_up {
            self.stand_on_its_rung();
        }
        Ok(is_taken_up)
    }

    /// The player may have gone straight to that rung, which the history does not know yet.
    fn stand_on_its_rung(&mut self) {
        self.ladder.rung = self.settings.opponent.rung().unwrap_or(self.ladder.rung);
    }

    /// Of the games that are wanted, the one that was played last becomes the game at hand.
    fn take_up(
        &mut self,
        console: &mut Console,
        is_wanted: impl Fn(&WaitingGame) -> bool,
    ) -> Result<Option<WaitingGame>, Stop> {
        let (games, errors) = waiting::unfinished(&self.folder);
        console.warn(errors)?;
        let mut wanted = games.into_iter().filter(|(_, game)| is_wanted(game));
        let Some((game, file)) = wanted.find_map(|(mut file, _)| Some((file.take_up()?, file)))
        else {
            return Ok(None);
        };
        console.say(&words::resumed(game.record.game.moves().len()))?;
        console.say_all(words::more_are_waiting(wanted.count()))?;

        self.settings.take_after(&game.record);
        if !self.has_chosen_background {
            self.settings.background = self.background_of(console, &game)?;
        }
        self.scenery = backgrounds::scenery(console, &self.settings.background)?;
        self.rules_are_due = false;
        self.begin(game.record.game.clone());
        self.current.assists = game.record.assists;
        self.current.counts = !game.is_reopened;
        // Without a history, the game on disk is to stay as it is.
        self.current.file = self.settings.keep_history.then_some(file);
        self.current.is_on_disk = self.settings.keep_history;

        console.say(&turn::opening(&self.settings))?;
        console.say_all(game.is_reopened.then_some(turn::REOPENED))?;
        if console.look().is_plain() {
            console.say_all(self.game().moves().pop().map(turn::last_move))?;
        }
        Ok(Some(game))
    }

    /// A picture that is gone costs a warning, not the game.
    fn background_of(&self, console: &mut Console, game: &WaitingGame) -> Result<Background, Stop> {
        let Some(address) = &game.background else {
            return Ok(Background::none());
        };
        match backgrounds::find(console, &self.folder, Path::new(address)) {
            Err(missing @ Stop::NoSuchBackground(_)) => {
                console.warn([missing]).map(|()| Background::none())
            }
            found => found,
        }
    }
}

/// Whether it counts on the ladder, and no ladder game has ended since it was last played.
fn is_latest_ladder_game(game: &WaitingGame, history: &[Record]) -> bool {
    let is_on_a_rung = |record: &Record| record.opponent.rung().is_some();
    let mut ended = history.iter().filter(|record| is_on_a_rung(record));
    let is_latest = if let Some(ended_before) = game.ladder_games {
        ended.count() <= ended_before
    } else {
        // The first format has only a time to go by.
        let played_at = game.record.played_at;
        let now = Some(files::now());
        let is_misdated = |time| played_at <= now && now < time;
        !ended.any(|record| record.played_at > played_at && !is_misdated(record.played_at))
    };
    is_on_a_rung(&game.record) && !game.is_reopened && is_latest
}
