//! Who plays O.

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

    /// The next harder level, if there is one.
    pub fn next(self) -> Option<Self> {
        Self::new(self.number() + 1)
    }
}

/// A step of the ladder, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(u32);

impl Default for Rung {
    fn default() -> Self {
        Self::BOTTOM
    }
}

impl Rung {
    pub const BOTTOM: Self = Self(1);
    pub const TOP: Self = Self(10);

    pub fn new(number: u32) -> Option<Self> {
        Self::all().find(|rung| rung.0 == number)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::BOTTOM.0..=Self::TOP.0).map(Self)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// The top has nothing above it, and stays.
    pub fn up(self) -> Self {
        Self::new(self.0 + 1).unwrap_or(self)
    }

    pub fn down(self) -> Self {
        Self::new(self.0 - 1).unwrap_or(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Computer(Level),
    /// Only in ultimate.
    Ladder(Rung),
    Human,
}

impl Opponent {
    /// All who can be met under these rules.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let levels = Level::ALL.into_iter().map(Self::Computer);
        let rungs = Rung::all()
            .filter(move |_| rules == Rules::Ultimate)
            .map(Self::Ladder);
        levels.chain(rungs).chain([Self::Human])
    }

    pub fn rung(self) -> Option<Rung> {
        match self {
            Self::Ladder(rung) => Some(rung),
            Self::Computer(_) | Self::Human => None,
        }
    }

    pub fn is_on_the_ladder(self) -> bool {
        matches!(self, Self::Ladder(_))
    }

    pub fn is_person(self, mark: Mark) -> bool {
        mark == Mark::X || self == Self::Human
    }
}
