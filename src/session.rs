//! One run of games: what is kept from turn to turn, and the steps that `main` puts in order.

use std::collections::BTreeSet;

use crate::board::Mark;
use crate::game::Game;
use crate::jugada_compu::Level;
use crate::score::Score;
use crate::settings::{Opponent, Settings};
use crate::terminal::console::Console;
use crate::terminal::keys::Key;
use crate::terminal::stop::Stop;
use crate::terminal::{menu, screen};
use crate::valida_ganador::Ending;

pub struct Session<'a> {
    pub console: &'a mut Console,
    pub game: Game,
    settings: Settings,
    score: Score,
    beaten: BTreeSet<Level>,
}

impl<'a> Session<'a> {
    pub fn start(console: &'a mut Console, settings: Settings) -> Result<Self, Stop> {
        screen::opening(console, &settings)?;
        Ok(Self {
            console,
            game: settings.new_game(None),
            settings,
            score: Score::default(),
            beaten: BTreeSet::new(),
        })
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        match (self.settings.opponent(), self.game.position().turn()) {
            (Opponent::Computer(level), Mark::O) => Some(level),
            _ => None,
        }
    }

    pub fn show_board(&mut self) -> Result<(), Stop> {
        screen::board(self.console, &self.game, &self.settings.background)
    }

    pub fn press(&mut self, key: Key) -> Result<(), Stop> {
        match key {
            Key::Menu => self.menu(),
            Key::Help => screen::help(self.console, &self.game),
            Key::Quit => Err(Stop::Quit),
        }
    }

    /// Another opponent or other rules begin a new game and a new score.
    fn menu(&mut self) -> Result<(), Stop> {
        let before = (self.settings.opponent(), self.settings.rules);
        menu::run(self.console, &mut self.settings)?;
        if before == (self.settings.opponent(), self.settings.rules) {
            return Ok(());
        }
        self.score = Score::default();
        self.game = self.settings.new_game(None);
        screen::opening(self.console, &self.settings)
    }

    pub fn finish(&mut self, ending: Ending) -> Result<(), Stop> {
        let (winner, opponent) = (ending.winner(), self.settings.opponent());
        self.score.add(winner);

        self.show_board()?;
        if let Some(winner) = winner
            && (winner == Mark::X || opponent == Opponent::Human)
        {
            screen::banner(self.console, winner)?;
        }
        screen::result(self.console, ending, opponent)?;
        if let (Opponent::Computer(level), Some(Mark::X)) = (opponent, winner) {
            self.offer_next_level(level)?;
        }
        screen::score(self.console, self.score, opponent)
    }

    fn offer_next_level(&mut self, beaten: Level) -> Result<(), Stop> {
        let first_time = self.beaten.insert(beaten);
        match Level::new(beaten.number() + 1) {
            Some(next) if first_time => screen::next_level(self.console, next),
            _ => Ok(()),
        }
    }

    pub fn next_game(&mut self) {
        self.game = self.settings.new_game(Some(&self.game));
    }
}
