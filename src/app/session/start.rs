//! The ways in which a session begins: with a new game, on the ladder, or with a game that was
//! kept.

use std::path::Path;

use super::Session;
use super::current::CurrentGame;
use crate::app::saving::Saver;
use crate::app::{Flags, backgrounds, menus, saving};
use crate::coach::ladder::Ladder;
use crate::console::Console;
use crate::draw::palette::Ink;
use crate::error::Stop;
use crate::files::Folder;
use crate::files::waiting::{self, Kept, Listed};
use crate::game::Rung;
use crate::settings::{Background, Settings};
use crate::words;

/// What every way of beginning has at hand.
pub struct Start<'a> {
    flags: &'a Flags,
    folder: Folder,
    settings: Settings,
}

impl<'a> Start<'a> {
    pub fn new(console: &mut Console, flags: &'a Flags) -> Result<Self, Stop> {
        let folder = Folder::find();
        let mut settings = flags.settings();
        if let Some(wanted) = &flags.background {
            settings.background = backgrounds::find(console, &folder, wanted)?;
        }
        if settings.keep_history {
            Saver::default().catch_up(console, &folder)?;
        }
        Ok(Self {
            flags,
            folder,
            settings,
        })
    }

    pub fn new_game(self, console: &mut Console) -> Result<Session, Stop> {
        self.greet_and_begin(console, None)
    }

    /// Without a rung, a kept ladder game is taken up first.
    pub fn ladder(mut self, console: &mut Console, rung: Option<Rung>) -> Result<Session, Stop> {
        if rung.is_none() && self.settings.keep_history {
            let mut listed = self.unfinished(console)?;
            listed.retain(|game| {
                game.kept.record.opponent.rung().is_some() && !game.kept.is_practice
            });
            if let Some(session) = self.take_up(console, &listed)? {
                return Ok(session);
            }
        }
        self.settings.go_to(rung.unwrap_or(Rung::BOTTOM));
        self.greet_and_begin(console, rung)
    }

    /// Takes up the kept game that was played last.
    pub fn resume(self, console: &mut Console) -> Result<Session, Stop> {
        let listed = self.unfinished(console)?;
        self.take_up(console, &listed)?.ok_or(Stop::NothingToResume)
    }

    fn greet_and_begin(
        mut self,
        console: &mut Console,
        rung: Option<Rung>,
    ) -> Result<Session, Stop> {
        let palette = console.look().palette;
        console.say(&palette.paint(words::play::GREETING, Ink::Accent))?;
        if self.flags.menu {
            menus::run(console, &self.folder, &mut self.settings)?;
        }
        let scenery = backgrounds::scenery(console, &self.settings.background)?;
        let mut session = Session::new(self.settings, self.folder, scenery);
        session.first_game(console, rung)?;
        Ok(session)
    }

    fn unfinished(&self, console: &mut Console) -> Result<Vec<Listed>, Stop> {
        let (listed, warnings) = waiting::unfinished(&self.folder);
        console.warn(warnings)?;
        Ok(listed)
    }

    /// A session with the first of `listed` that no other program has claimed meanwhile.
    fn take_up(&self, console: &mut Console, listed: &[Listed]) -> Result<Option<Session>, Stop> {
        let mut rest = listed.iter();
        let Some((kept, slot)) = rest.find_map(|game| game.claim(&self.folder)) else {
            return Ok(None);
        };
        console.say(&words::saving::resumed(kept.record.game.moves().len()))?;
        console.say_all(words::saving::more_are_waiting(rest.len()))?;

        let mut settings = self.settings.clone();
        settings.take_after(&kept.record);
        if self.flags.background.is_none() {
            settings.background = self.background_of(console, &kept)?;
        }
        let scenery = backgrounds::scenery(console, &settings.background)?;
        let rung = settings.opponent.rung();
        let mut session = Session::new(settings, self.folder.clone(), scenery);
        session.first_game(console, rung)?;
        session.rules_are_due = false;

        // Without a history, the game on disk is to stay as it is.
        session.current = CurrentGame::resumed(kept, session.settings.keep_history.then_some(slot));
        if session.current.is_practice {
            console.say(words::play::REOPENED)?;
        }
        if console.look().is_plain() {
            console.say_all(session.game().moves().pop().map(words::play::last_move))?;
        }
        session.keep(console)?;
        Ok(Some(session))
    }

    /// A picture that is gone costs a warning, not the game.
    fn background_of(&self, console: &mut Console, kept: &Kept) -> Result<Background, Stop> {
        let Some(address) = &kept.background else {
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

impl Session {
    /// Begins to play under the present settings. On the ladder that is on `rung`, or else where
    /// the history leads.
    pub(super) fn first_game(
        &mut self,
        console: &mut Console,
        rung: Option<Rung>,
    ) -> Result<(), Stop> {
        let mut last_opener = None;
        if self.settings.is_on_the_ladder() {
            self.ladder = Ladder::of(&saving::history_or_nothing(console, &self.folder)?);
            self.ladder.rung = rung.unwrap_or(self.ladder.rung);
            self.settings.go_to(self.ladder.rung);
            last_opener = self.ladder.last_opener;
        }
        self.begin(self.settings.new_game(last_opener));
        console.say(&words::play::opening(&self.settings))
    }
}
