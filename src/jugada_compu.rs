//! Chooses the computer's move.

mod traps;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::board::{Cell, Cells};
use crate::position::Position;
use crate::solver::best_moves;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Random = 1,
    Blocker,
    Difficult,
    Perfect,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Random, Self::Blocker, Self::Difficult, Self::Perfect];

    pub fn new(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    pub fn number(self) -> u32 {
        self as u32
    }
}

/// One of the level's candidate moves, each as likely as another. The game must not be over.
pub fn jugada_compu(level: Level, position: Position, rng: &mut impl Rng) -> Cell {
    let cells: Vec<_> = candidates(level, position).iter().collect();
    *cells
        .choose(rng)
        .expect("an unfinished game has a free cell")
}

fn candidates(level: Level, position: Position) -> Cells {
    let (rules, free) = (position.rules(), position.free());
    let other_lines = position.finishing_cells(position.turn().other());
    let preferred = match level {
        Level::Random => free,

        Level::Blocker if rules.line_wins() => other_lines.take(1).collect(),
        Level::Blocker => position.safe(),

        Level::Difficult if rules.line_wins() => position
            .wins()
            .or(position.threats())
            .or(free & Cells::CENTRE)
            .or(free & Cells::CORNERS),
        Level::Difficult => (position.safe() - other_lines.collect()).or(position.safe()),

        Level::Perfect if rules.lifts_marks() => best_moves(position),
        Level::Perfect => traps::best_traps(position),
    };
    preferred.or(free)
}

#[cfg(test)]
mod tests;
