//! What flags and menus both choose.

use std::fmt;

use clap::ValueEnum;
use colored::Color;

use crate::board::Mark;
use crate::game::Game;
use crate::jugada_compu::Level;
use crate::position::Rules;

/// Who plays O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Computer(Level),
    Human,
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Computer(level) => write!(f, "level {}", level.number()),
            Self::Human => f.write_str("human"),
        }
    }
}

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Background {
    pub index: u32,
    pub name: String,
    /// The text of the picture as its file has it, control characters and all.
    pub picture: Option<String>,
    pub colour: Option<Color>,
}

impl Background {
    pub fn none() -> Self {
        Self {
            index: 0,
            name: "none".to_owned(),
            picture: None,
            colour: None,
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
}

impl Settings {
    pub fn opponent(&self) -> Opponent {
        if self.two_players {
            Opponent::Human
        } else {
            Opponent::Computer(self.level)
        }
    }

    pub fn new_game(&self, previous: Option<&Game>) -> Game {
        Game::new(self.rules, self.first.opener(previous))
    }
}
