//! The best move and why, the trap to avoid, and what every free cell is worth.

use std::cmp::Reverse;

use super::explain::{Explanation, dangers, explain};
use super::plan::most_tempting;
use crate::engine::Outcome;
use crate::engine::solver::{Value, best_moves, value, value_of_move};
use crate::rules::{Cell, SmallPosition};

#[derive(Debug)]
pub struct Hint {
    pub best: Explanation,
    /// The most tempting losing move, where there is nothing more urgent to see.
    pub trap: Option<Explanation>,
    /// Every free cell, the best first.
    pub values: Vec<(Cell, Value)>,
}

/// Uses no randomness. The game must not be over.
pub fn hint(position: SmallPosition) -> Hint {
    let with_value = |cell| (cell, value_of_move(position, cell));
    let mut values: Vec<_> = position.free().iter().map(with_value).collect();
    values.sort_by_key(|&(_, value)| Reverse(value));

    let losing = position
        .free()
        .filter(|cell| value_of_move(position, cell).outcome() == Outcome::Loss);
    let is_quiet = (position.wins() | position.threats()).is_empty();
    let has_trap = is_quiet && !losing.is_empty() && losing != position.free();
    Hint {
        best: explain(position, advised_move(position), &[]),
        trap: has_trap.then(|| explain(position, most_tempting(position, losing), &[])),
        values,
    }
}

/// Of the best moves, the plainest. Scripts may rely on this choice: it is part of a fixed line.
pub fn advised_move(position: SmallPosition) -> Cell {
    let value = value(position);
    let is_defending = value.outcome() == Outcome::Draw && !dangers(position).is_empty();
    let rank = |&cell: &Cell| {
        let next = position.after_unchecked(cell);
        let all_alike = match (value.outcome(), value.distance()) {
            (Outcome::Loss, _) | (_, Some(..=2)) => true,
            (_, distance) => distance == Some(3) && next.next_to_go(next.turn()).is_some(),
        };
        match next.threats().len() {
            _ if all_alike => (0, None),
            2.. => (0, None),
            0 if is_defending => (1, None),
            1 => (2, next.threats().first()),
            0 => (3, None),
        }
    };
    // When all is lost, a block at least makes the other side find the win.
    let best = best_moves(position);
    let choices = (best & position.threats()).or(best);
    choices
        .iter()
        .min_by_key(rank)
        .expect("an unfinished game has a best move")
}
