//! Forks: moves that make two threats at once, of which only one can be blocked.

use crate::rules::{Cell, Cells, SmallPosition};

#[derive(Clone, Copy)]
pub struct Fork {
    pub at: Cell,
    pub threats: Cells,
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
        for at in forks(next) {
            let threats = next.after_unchecked(at).threats();
            dangers.push(Fork { at, threats });
        }
    }
    dangers
}
