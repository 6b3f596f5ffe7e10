//! Picks, among equally good moves, those after which a fallible person most often loses.
//!
//! A fallible person is careful on half of the moves, and plays at random on the rest.

use crate::board::{Cell, Cells, Mark};
use crate::position::Position;
use crate::solver::best_moves;
use crate::valida_ganador::valida_ganador;

/// Chances are whole parts of this, so that equal ones compare as equal. Each of a person's four
/// moves at most divides a chance by 2 and by a count of cells, and 2,520 divides by every count.
const CERTAIN: u64 = (2 * 2520_u64).pow(4);

/// Only for rules under which a game cannot repeat a position.
pub fn best_traps(position: Position) -> Cells {
    let computer = position.turn();
    let chances: Vec<(Cell, u64)> = best_moves(position)
        .iter()
        .map(|cell| (cell, chance_to_win(computer, position.after(cell))))
        .collect();
    let best = chances.iter().map(|&(_, chance)| chance).max();
    let traps = chances.iter().filter(|&&(_, chance)| Some(chance) == best);
    traps.map(|&(cell, _)| cell).collect()
}

fn chance_to_win(computer: Mark, position: Position) -> u64 {
    if let Some(ending) = valida_ganador(position) {
        return if ending.winner() == Some(computer) {
            CERTAIN
        } else {
            0
        };
    }
    let chance_after = |cell| chance_to_win(computer, position.after(cell));
    if position.turn() == computer {
        return best_moves(position)
            .iter()
            .map(chance_after)
            .max()
            .unwrap_or(0);
    }

    let (free, careful) = (position.free(), careful_moves(position));
    let share = |chance: u64, among: Cells| chance / 2 / u64::from(among.len());
    let weighted = |cell| {
        let chance = chance_after(cell);
        share(chance, free)
            + if careful.contains(cell) {
                share(chance, careful)
            } else {
                0
            }
    };
    free.iter().map(weighted).sum()
}

/// A win, else a block, else a cell that does not lose at once, else any.
pub fn careful_moves(position: Position) -> Cells {
    position
        .wins()
        .or(position.threats())
        .or(position.safe())
        .or(position.free())
}
