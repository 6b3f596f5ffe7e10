//! What flags and menus both choose.

use std::path::PathBuf;

use clap::ValueEnum;
use colored::Color;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Game;
use crate::rules::{Mark, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Random = 1,
    Blocker,
    Difficult,
    Strongest,
}

impl Level {
    pub const ALL: [Self; 4] = [
        Self::Random,
        Self::Blocker,
        Self::Difficult,
        Self::Strongest,
    ];

    pub fn new(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    pub fn number(self) -> u32 {
        self as u32
    }
}

/// Who plays O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Computer(Level),
    Human,
}

impl Opponent {
    pub fn is_person(self, mark: Mark) -> bool {
        mark == Mark::X || self == Self::Human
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

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum ColourChoice {
    Auto,
    Always,
    Never,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Background {
    pub index: u32,
    pub name: String,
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

    /// Unlike `StdRng`, this generator gives the same numbers on every platform.
    pub fn rng(&self) -> Xoshiro256PlusPlus {
        self.seed
            .map_or_else(rand::make_rng, Xoshiro256PlusPlus::seed_from_u64)
    }

    pub fn new_game(&self, previous: Option<&Game>) -> Game {
        Game::new(self.rules, self.first.opener(previous))
    }
}
