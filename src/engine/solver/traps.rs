//! Picks, among equally good moves, those after which a fallible person most often loses.
//!
//! A fallible person is careful on half of the moves, and plays at random on the rest. The search
//! is expectimax: the computer takes its best move, and the person's moves are averaged.

use std::collections::HashMap;

use super::key::key;
use super::{best_moves, value};
use crate::engine::Outcome;
use crate::rules::{Cells, Mark, SmallPosition};
use crate::valida_ganador::valida_ganador;

/// A chance is a whole number out of this, so that equal ones compare as equal. Each of a person's
/// four moves at most divides a chance by 2 and by a count of cells, and 2,520 divides by every
/// count.
const CERTAIN: u64 = (2 * 2520_u64).pow(4);

/// Only for rules under which a game cannot repeat a position.
pub fn best_traps(position: SmallPosition) -> Cells {
    let mut chances = Chances {
        computer: position.turn(),
        known: HashMap::new(),
    };
    let best = chances.winning(position);
    best_moves(position).filter(|cell| chances.winning(position.after_unchecked(cell)) == best)
}

struct Chances {
    computer: Mark,
    known: HashMap<usize, u64>,
}

impl Chances {
    /// The computer's chance to win from here, if it always sets the best trap.
    fn winning(&mut self, position: SmallPosition) -> u64 {
        let computer_moves = position.turn() == self.computer;
        let forced_win = if computer_moves {
            Outcome::Win
        } else {
            Outcome::Loss
        };
        if value(position).outcome() == forced_win {
            return CERTAIN;
        }
        if valida_ganador(position).is_some() {
            return 0;
        }
        if let Some(&chance) = self.known.get(&key(position)) {
            return chance;
        }

        let mut after = |cell| self.winning(position.after_unchecked(cell));
        let chance = if computer_moves {
            best_moves(position).iter().map(after).max().unwrap_or(0)
        } else {
            let mut average =
                |cells: Cells| cells.iter().map(&mut after).sum::<u64>() / u64::from(cells.len());
            u64::midpoint(average(careful_moves(position)), average(position.free()))
        };
        self.known.insert(key(position), chance);
        chance
    }
}

/// A win, else a block, else a cell that does not lose at once, else any.
pub fn careful_moves(position: SmallPosition) -> Cells {
    position
        .wins()
        .or(position.threats())
        .or(position.safe())
        .or(position.free())
}
