//! What flags and menus both choose.

mod background;
mod colour;

use clap::ValueEnum;

pub use self::background::{Background, Source};
pub use self::colour::ColourChoice;
use crate::game::{Game, Level, Opponent, Record, Rung};
use crate::rules::{Mark, Rules};

/// Who opens each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum First {
    X,
    O,
    Alternate,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub opponent: Opponent,
    /// Remembered while the opponent is another, for when the computer returns.
    pub level: Level,
    /// `None` unless it was asked for.
    pub first: Option<First>,
    pub rules: Rules,
    pub background: Background,
    pub keep_history: bool,
    pub seed: Option<u64>,
    pub colour: ColourChoice,
    pub plain: bool,
}

impl Settings {
    pub fn is_on_the_ladder(&self) -> bool {
        self.opponent.rung().is_some()
    }

    pub fn go_to(&mut self, rung: Rung) {
        self.opponent = Opponent::Ladder(rung);
        self.rules = Rules::Ultimate;
    }

    /// Sets the rules, the opponent and the opener to those of a game.
    pub fn take_after(&mut self, record: &Record) {
        self.rules = record.game.rules();
        self.opponent = record.opponent;
        if let Opponent::Computer(level) = record.opponent {
            self.level = level;
        }
        if record.game.first() == Mark::O && !self.is_on_the_ladder() {
            self.first = Some(First::O);
        }
    }

    pub fn new_game(&self, last_opener: Option<Mark>) -> Game {
        let usual = if self.is_on_the_ladder() {
            First::Alternate
        } else {
            First::X
        };
        let opener = match self.first.unwrap_or(usual) {
            First::X => Mark::X,
            First::O => Mark::O,
            First::Alternate => last_opener.map_or(Mark::X, Mark::other),
        };
        Game::new(self.rules, opener)
    }
}
