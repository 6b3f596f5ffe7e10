//! The ways in which a session begins: with a new game, on the ladder, or with a waiting game.

use super::menus;
use crate::backgrounds;
use crate::board::turn;
use crate::command_line::{Flags, Session};
use crate::console::Console;
use crate::console::palette::Ink;
use crate::error::Stop;
use crate::files::Folder;
use crate::game::{Record, Rung};
use crate::saved::ladder::Ladder;
use crate::saved::saving;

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
        let history = saving::history_or_nothing(console, &self.folder)?;
        self.ladder = Ladder::of(&history);
        Ok(history)
    }
}
