//! What flags and menus both choose.

use clap::ValueEnum;

use crate::board::Mark;
use crate::jugada_compu::Level;
use crate::position::Rules;

/// Who plays O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Computer(Level),
    Human,
}

/// Who opens each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum First {
    X,
    O,
    Alternate,
}

impl First {
    /// Who opens after a game that `previous` opened, or the first game if there was none.
    pub fn opener(self, previous: Option<Mark>) -> Mark {
        match self {
            Self::X => Mark::X,
            Self::O => Mark::O,
            Self::Alternate => previous.map_or(Mark::X, Mark::other),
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
}
