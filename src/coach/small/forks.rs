//! Forks: moves that make two threats at once, of which only one can be blocked.

use crate::rules::{Cell, Cells, SmallPosition};

#[derive(Clone, Copy, Debug)]
pub struct Fork {
    pub at: Cell,
    pub threats: Cells,
}

impl Fork {
    /// `at` must be one of [`forks`].
    pub fn new(position: SmallPosition, at: Cell) -> Self {
        let threats = position.after_unchecked(at).threats();
        Self { at, threats }
    }
}

/// Where the side to move can make two threats, and leave the other side no win of its own.
pub fn forks(position: SmallPosition) -> Cells {
    position.free().filter(|cell| {
        position.can_move() && {
            let next = position.after_unchecked(cell);
            next.threats().len() > 1 && next.wins().is_empty()
        }
    })
}

/// Each fork that a careless move would allow the other side.
pub fn dangers(position: SmallPosition) -> Vec<Fork> {
    let mut dangers = Vec::new();
    for next in position.successors() {
        dangers.extend(forks(next).iter().map(|at| Fork::new(next, at)));
    }
    dangers
}
