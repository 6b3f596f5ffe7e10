//! What flags and menus both choose.

use std::path::PathBuf;

use clap::ValueEnum;
use colored::Color;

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

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum ColourChoice {
    Auto,
    Always,
    Never,
}

/// What stands behind the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Background {
    pub index: u32,
    pub name: String,
    /// How `--background` finds it again from any folder: its index, or its whole path.
    pub address: String,
    pub picture: Option<Source>,
    pub colour: Option<Color>,
}

/// Where a picture is. It is read only when it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(&'static [u8]),
    File(PathBuf),
}

impl Background {
    pub fn none() -> Self {
        Self {
            index: 0,
            name: "none".to_owned(),
            address: "0".to_owned(),
            picture: None,
            colour: None,
        }
    }
}
