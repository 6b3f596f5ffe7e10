//! The coach for ultimate. The game is not solved, so it keeps apart what can be seen on the
//! board, what the search has proved, and what it only estimates.

pub mod effects;
pub mod swings;

use self::effects::Effects;
use crate::engine::monte_carlo::{FULL, Finding, Proof, search};
use crate::random;
use crate::rules::LargePosition;

pub struct Hint {
    pub effects: Effects,
    pub finding: Finding,
}

/// The game must not be over.
pub fn hint(position: LargePosition, proof: &mut Proof) -> Hint {
    let finding = think(position, FULL, proof);
    Hint {
        effects: Effects::of(position, finding.best),
        finding,
    }
}

/// The coach has dice of its own, so it always says the same, and never changes a seeded game.
fn think(position: LargePosition, playouts: u32, proof: &mut Proof) -> Finding {
    search(position, playouts, proof, &mut random::generator(Some(0)))
}
