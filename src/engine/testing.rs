//! The plain truth, for the searches to be tested against.

use super::Outcome;
use crate::rules::{Mark, UltimatePosition};
use crate::valida_ganador::{Ending, valida_ganador};

/// For the side to move, by trying every move that could matter.
pub fn solve(position: UltimatePosition) -> Outcome {
    if can_reach(position, Outcome::Win) {
        Outcome::Win
    } else if can_reach(position, Outcome::Draw) {
        Outcome::Draw
    } else {
        Outcome::Loss
    }
}

/// Whether the side to move can force at least `goal`, a win or a draw.
fn can_reach(position: UltimatePosition, goal: Outcome) -> bool {
    // To win is to keep the other side from a draw, and to draw is to keep it from a win.
    let their_goal = if goal == Outcome::Win {
        Outcome::Draw
    } else {
        Outcome::Win
    };
    match valida_ganador(position) {
        Some(Ending::Won { .. }) => false,
        Some(Ending::Drawn) => goal == Outcome::Draw,
        None if position.can_win_now() => true,
        None if goal == Outcome::Win && !has_a_line_left(position, position.turn()) => false,
        None if goal == Outcome::Draw && !has_a_line_left(position, position.turn().other()) => {
            true
        }
        None => position
            .squares()
            .any(|square| !can_reach(position.after_unchecked(square), their_goal)),
    }
}

fn has_a_line_left(position: UltimatePosition, side: Mark) -> bool {
    let can_be_taken = |board| {
        let small = position.board(board);
        !(small.cells(side) | small.free()).lines().is_empty()
    };
    !(position.won().cells(side) | position.open().filter(can_be_taken))
        .lines()
        .is_empty()
}
