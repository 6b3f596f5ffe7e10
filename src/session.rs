//! One run of games: what is kept from turn to turn, and the steps that `main` puts in order.

use std::collections::BTreeSet;

use crate::board::Mark;
use crate::game::Game;
use crate::jugada_compu::Level;
use crate::score::Score;
use crate::settings::Settings;
use crate::terminal::console::Console;
use crate::terminal::keys::Key;
use crate::terminal::screen;
use crate::terminal::stop::Stop;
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
            game: Game::new(settings.rules, Mark::X),
            settings,
            score: Score::default(),
            beaten: BTreeSet::new(),
        })
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        (self.game.position().turn() == Mark::O).then_some(self.settings.level)
    }

    pub fn show_board(&mut self) -> Result<(), Stop> {
        screen::board(self.console, &self.game)
    }

    pub fn press(&mut self, key: Key) -> Result<(), Stop> {
        match key {
            Key::Help => screen::help(self.console, &self.game),
            Key::Quit => Err(Stop::Quit),
        }
    }

    pub fn finish(&mut self, ending: Ending) -> Result<(), Stop> {
        self.score.add(ending.winner());
        self.show_board()?;
        let won = ending.winner() == Some(Mark::X);
        if won {
            screen::banner(self.console, Mark::X)?;
        }
        screen::result(self.console, ending)?;
        let level = self.settings.level;
        if won
            && self.beaten.insert(level)
            && let Some(next) = Level::new(level.number() + 1)
        {
            screen::next_level(self.console, next)?;
        }
        screen::score(self.console, self.score)
    }

    pub fn next_game(&mut self) {
        self.game = Game::new(self.settings.rules, Mark::X);
    }
}
