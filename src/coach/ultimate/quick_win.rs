//! Finds wins that take only a few moves, by trying every move. The engine proves that a move wins,
//! but not how soon.

use crate::rules::{Square, UltimatePosition};
use crate::valida_ganador::valida_ganador;

/// A quick win takes no more of the winner's moves than this. They and the answers fit one strip.
pub const LONGEST: usize = 3;

/// The fewest of its own moves in which a side forces a win by `square`, if that is quick.
pub fn moves_to_win(position: UltimatePosition, square: Square) -> Option<usize> {
    (1..=LONGEST).find(|&moves| wins_within(position, square, moves))
}

/// The first move of the quickest win for the side to move. Of several, it is the `preferred` one.
pub fn quickest_win(position: UltimatePosition, preferred: Option<Square>) -> Option<Square> {
    (1..=LONGEST).find_map(|moves| {
        let mut squares = preferred.into_iter().chain(position.squares());
        squares.find(|&square| wins_within(position, square, moves))
    })
}

/// Whether `square` forces a win in at most this many `moves`, itself included.
pub fn wins_within(position: UltimatePosition, square: Square, moves: usize) -> bool {
    let next = position.after_unchecked(square);
    if let Some(ending) = valida_ganador(next) {
        return ending.winner().is_some();
    }
    let still_loses = |answer| {
        let later = next.after_unchecked(answer);
        valida_ganador(later).is_none()
            && later
                .squares()
                .any(|square| wins_within(later, square, moves - 1))
    };
    moves > 1 && next.squares().all(still_loses)
}
