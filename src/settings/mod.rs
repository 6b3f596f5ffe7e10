//! What flags and menus both choose.

mod background;
mod colour;

use clap::ValueEnum;

pub use self::background::{Background, Source};
pub use self::colour::ColourChoice;
use crate::game::{Game, Level, Opponent, Record};
use crate::rules::{Mark, Rules};

/// Who opens each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum First {
    X,
    O,
    Alternate,
}

impl First {
    pub fn opener(self, previous: Option<&Game>) -> Mark {
        match self {
            Self::X => Mark::X,
            Self::O => Mark::O,
            Self::Alternate => previous.map_or(Mark::X, |game| game.first().other()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub two_players: bool,
    /// Remembered while two people play, for when the computer returns.
    pub level: Level,
    pub first: First,
    pub rules: Rules,
    pub background: Background,
    pub keep_history: bool,
    pub seed: Option<u64>,
    pub colour: ColourChoice,
    pub plain: bool,
}

impl Settings {
    pub fn opponent(&self) -> Opponent {
        if self.two_players {
            Opponent::Human
        } else {
            Opponent::Computer(self.level)
        }
    }

    /// Sets the rules, the opponent and the opener to those of a game.
    pub fn take_after(&mut self, record: &Record) {
        self.rules = record.game.rules();
        self.first = match record.game.first() {
            Mark::X => First::X,
            Mark::O => First::O,
        };
        self.two_players = record.opponent == Opponent::Human;
        if let Opponent::Computer(level) = record.opponent {
            self.level = level;
        }
    }

    pub fn new_game(&self, previous: Option<&Game>) -> Game {
        Game::new(self.rules, self.first.opener(previous))
    }
}
