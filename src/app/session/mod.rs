//! One run of games: what is kept from turn to turn, and the steps that `main` puts in order.

mod advice;
mod current;
mod finish;
mod keys;

use std::mem;

use self::advice::Advice;
use self::current::CurrentGame;
use super::{Flags, backgrounds, menus, screens};
use crate::console::Console;
use crate::draw::palette::Ink;
use crate::draw::scene::Scenery;
use crate::engine::monte_carlo::Proof;
use crate::error::Stop;
use crate::files::Folder;
use crate::files::history::Unsaved;
use crate::game::{Entry, Game, Level, Opponent, Score};
use crate::jugada_compu::Computer;
use crate::rules::{Mark, Move};
use crate::settings::Settings;
use crate::{random, words};

pub struct Session {
    settings: Settings,
    folder: Folder,
    scenery: Scenery,
    computer: Computer,
    /// Apart from the computer's, so that a hint never changes its play.
    hinted_proof: Proof,
    current: CurrentGame,
    /// Whether the rules in force have yet to be told.
    rules_are_due: bool,
    score: Score,
    advice: Advice,
    unsaved: Unsaved,
}

impl Session {
    pub fn start(console: &mut Console, flags: &Flags) -> Result<Self, Stop> {
        let mut settings = flags.settings();
        let folder = Folder::find();
        if let Some(wanted) = &flags.background {
            settings.background = backgrounds::find(console, &folder, wanted)?;
        }
        let palette = console.look().palette;
        console.say(&palette.paint(words::play::GREETING, Ink::Greeting))?;
        if flags.menu {
            menus::run(console, &folder, &mut settings)?;
        }
        let scenery = backgrounds::scenery(console, &settings.background)?;
        console.say(&words::play::opening(&settings))?;
        Ok(Self::new(settings, folder, scenery))
    }

    fn new(settings: Settings, folder: Folder, scenery: Scenery) -> Self {
        Self {
            computer: Computer::new(random::generator(settings.seed)),
            hinted_proof: Proof::default(),
            current: CurrentGame::new(settings.new_game(None)),
            settings,
            folder,
            scenery,
            rules_are_due: true,
            score: Score::default(),
            advice: Advice::default(),
            unsaved: Unsaved::default(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn game_is_over(&self) -> bool {
        self.game().ending().is_some()
    }

    pub fn computer(&mut self) -> &mut Computer {
        &mut self.computer
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        match (self.settings.opponent(), self.game().position().turn()) {
            (Opponent::Computer(level), Mark::O) => Some(level),
            _ => None,
        }
    }

    /// Shows the board, unless it is on the screen already.
    pub fn show_turn(&mut self, console: &mut Console) -> Result<(), Stop> {
        if self.current.board_is_due {
            self.current.board_is_due = false;
            screens::board(console, self.game(), &self.scenery)?;
        }
        if mem::take(&mut self.rules_are_due) {
            console.say_all(words::play::rules_in_brief(self.settings.rules))?;
        }
        Ok(())
    }

    pub fn person_plays(&mut self, console: &mut Console, entry: Entry) -> Result<(), Stop> {
        let played = self.enter(entry)?;
        console.say_all(played.and_then(words::play::consequence))
    }

    pub fn computer_plays(&mut self, console: &mut Console, entry: Entry) -> Result<(), Stop> {
        let played = self.enter(entry)?;
        console.say_all(played.map(words::play::computer_move))
    }

    fn enter(&mut self, entry: Entry) -> Result<Option<Move>, Stop> {
        self.current.board_is_due = true;
        Ok(self.current.game.enter(entry)?)
    }

    pub fn next_game(&mut self) {
        self.begin(self.settings.new_game(Some(self.game())));
    }

    fn begin(&mut self, game: Game) {
        self.current = CurrentGame::new(game);
    }
}
