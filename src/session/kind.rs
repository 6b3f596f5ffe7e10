//! The kind of a game: who is played, and under which rules.

use crate::game::{Level, Opponent, Record};
use crate::rules::Rules;

/// Games of one kind share a score. `y` and `new` keep the kind, and `m` and `level` choose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Computer(Level, Rules),
    TwoPlayers(Rules),
    /// All rungs are of one kind, as the player does not choose the next one.
    Ladder,
}

impl Kind {
    pub fn of(record: &Record) -> Self {
        let rules = record.game.rules();
        match record.opponent {
            Opponent::Computer(level) => Self::Computer(level, rules),
            Opponent::Human => Self::TwoPlayers(rules),
            Opponent::Ladder(_) => Self::Ladder,
        }
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Computer(_, rules) | Self::TwoPlayers(rules) => rules,
            Self::Ladder => Rules::Ultimate,
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level, _) => Some(level),
            Self::TwoPlayers(_) | Self::Ladder => None,
        }
    }
}
