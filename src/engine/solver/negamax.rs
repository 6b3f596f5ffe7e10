//! Negamax: minimax, written once for both sides.
//!
//! A position is worth its best move, and a move is worth the opposite of the position that it
//! leads to, as what is good for one side is bad for the other. The recursion ends at finished
//! games, so it suits only rules under which no position can come twice. Many orders of moves reach
//! the same position, so each value is kept for the next time (memoisation, or a transposition
//! table).

use super::key::{key, key_count};
use super::{Table, Value};
use crate::rules::{Mark, SmallPosition, SmallRules};
use crate::valida_ganador::valida_ganador;

pub fn solve(rules: SmallRules) -> Table {
    let mut solved = vec![None; key_count(rules)];
    negamax(SmallPosition::start(rules, Mark::X), &mut solved);
    // The other keys belong to no position.
    solved
        .into_iter()
        .map(|value| value.unwrap_or(Value::DRAW))
        .collect()
}

fn negamax(position: SmallPosition, solved: &mut [Option<Value>]) -> Value {
    if let Some(value) = solved[key(position)] {
        return value;
    }
    let value = match valida_ganador(position) {
        Some(ending) => Value::of_ending(ending, position.turn()),
        None => position
            .successors()
            .map(|next| negamax(next, solved).one_move_earlier())
            .fold(Value::LOST, Value::max),
    };
    solved[key(position)] = Some(value);
    value
}
