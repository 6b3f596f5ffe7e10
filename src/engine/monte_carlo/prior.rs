//! A first impression of a move. It steers the search until playouts have shown better.

use crate::rules::{Square, UltimatePosition};

/// `next` is the position after `square`. The weights were chosen by self-play.
pub fn prior(position: &UltimatePosition, square: Square, next: &UltimatePosition) -> f32 {
    let mover = position.turn();
    let other = next.turn();
    let before = position.board(square.board);
    let after = next.board(square.board);
    let takes = next.won() != position.won();
    let threatens = !takes && after.finishing(mover).len() > before.finishing(mover).len();
    let blocks = before.finishing(other).contains(square.cell);
    let frees_the_other = next.in_play().is_none();
    let gives_a_board = next
        .in_play()
        .is_some_and(|board| !next.board(board).finishing(other).is_empty());
    let weights = [
        (takes, 0.5),
        (threatens, 0.2),
        (blocks, 0.15),
        (frees_the_other, -0.5),
        (gives_a_board, -0.25),
    ];
    weights
        .into_iter()
        .map(|(holds, weight)| f32::from(holds) * weight)
        .sum()
}
