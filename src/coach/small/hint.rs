//! The best move and why, the trap to avoid, and what every free cell is worth.

use std::cmp::Reverse;

use super::explain::{Explanation, explain};
use super::forks::dangers;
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
        best: explain(position, advised_move(position)),
        trap: has_trap.then(|| explain(position, most_tempting(position, losing))),
        values,
    }
}

/// Of the best moves, the plainest. Scripts may rely on this choice: it is part of a fixed line.
pub fn advised_move(position: SmallPosition) -> Cell {
    // When all is lost, a block at least makes the other side find the win.
    let best = best_moves(position);
    let choices = (best & position.threats()).or(best);
    choices
        .iter()
        .min_by_key(|&cell| kind(position, cell))
        .expect("an unfinished game has a best move")
}

/// What sort of best move a cell is, from the easiest to explain.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// It forks, or the end is so near or so sure that there is nothing to choose by.
    Decisive,
    /// It stops the other side's fork without a threat.
    QuietDefence,
    Threat {
        at: Cell,
    },
    Quiet,
}

fn kind(position: SmallPosition, cell: Cell) -> Kind {
    let value = value(position);
    let next = position.after_unchecked(cell);
    let is_final = match (value.outcome(), value.distance()) {
        (Outcome::Loss, _) | (_, Some(..=2)) => true,
        // The other side's next move lifts a mark, which can lose by itself.
        (_, Some(3)) => next.next_to_go(next.turn()).is_some(),
        _ => false,
    };
    if is_final {
        return Kind::Decisive;
    }
    match next.threats().first() {
        Some(_) if next.threats().len() > 1 => Kind::Decisive,
        Some(at) => Kind::Threat { at },
        None if value.outcome() == Outcome::Draw && !dangers(position).is_empty() => {
            Kind::QuietDefence
        }
        None => Kind::Quiet,
    }
}
