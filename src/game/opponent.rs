//! Who plays O.

use crate::rules::Mark;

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

    /// The next harder level, if there is one.
    pub fn next(self) -> Option<Self> {
        Self::new(self.number() + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Computer(Level),
    Human,
}

impl Opponent {
    pub fn all() -> impl Iterator<Item = Self> {
        Level::ALL
            .into_iter()
            .map(Self::Computer)
            .chain([Self::Human])
    }

    pub fn is_person(self, mark: Mark) -> bool {
        mark == Mark::X || self == Self::Human
    }
}
