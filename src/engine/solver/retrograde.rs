//! Retrograde analysis: solves a game backwards from its ends, as chess endgame tables are made.
//!
//! Under vanishing rules a position can come again, so a recursion would never return. Instead,
//! round `n` decides the positions that are `n` moves from the end. Those that no round decides
//! are draws.

use std::collections::VecDeque;

use super::key::{key, key_count};
use super::{Table, Value};
use crate::rules::{Mark, SmallPosition, SmallRules};
use crate::valida_ganador::valida_ganador;

pub fn solve(rules: SmallRules) -> Table {
    let (mut solved, mut undecided) = explore(rules);
    for round in 1.. {
        let before = undecided.len();
        undecided.retain(|(here, next)| {
            let least = next.iter().filter_map(|&key| solved[key]).min();
            let best = least.map_or(Value::DRAW, Value::one_move_earlier);
            let decided = best.distance() == Some(round);
            if decided {
                solved[*here] = Some(best);
            }
            !decided
        });
        if undecided.len() == before {
            break;
        }
    }
    solved
}

/// Visits every position once. A finished one gets its worth. The others count as draws for now,
/// and are listed by key, each with the keys of the positions after it.
fn explore(rules: SmallRules) -> (Table, Vec<(usize, Vec<usize>)>) {
    let mut solved = vec![None; key_count(rules)];
    let mut unfinished = Vec::new();
    // Breadth first, so that each position is met long before the move limit could end it.
    let mut queue = VecDeque::from([SmallPosition::start(rules, Mark::X)]);
    while let Some(position) = queue.pop_front() {
        if let Some(ending) = valida_ganador(position) {
            solved[key(position)] = Some(Value::of_ending(ending, position.turn()));
            continue;
        }
        let mut next_keys = Vec::with_capacity(position.free().len() as usize);
        for next in position.successors() {
            let next_key = key(next);
            next_keys.push(next_key);
            if solved[next_key].is_none() {
                solved[next_key] = Some(Value::DRAW);
                queue.push_back(next);
            }
        }
        unfinished.push((key(position), next_keys));
    }
    (solved, unfinished)
}
