//! Retrograde analysis: solves a game backwards from its ends, as chess endgame tables are made.
//!
//! Under vanishing rules a position can come again, so a recursion would never return. Instead,
//! each decided position tells those one move before it:
//!
//! - A position is won as soon as one of its moves is known to win.
//! - It is lost once all of its moves are known to lose.
//!
//! Positions are taken in the order in which they were decided, so the first win that is found is
//! the soonest, and the last loss the latest. What is never decided is a draw.

use std::collections::VecDeque;

use super::key::{earlier_vanishing_keys, key, key_count};
use super::{Table, Value};
use crate::engine::Outcome;
use crate::rules::{Mark, SmallPosition, SmallRules};
use crate::valida_ganador::valida_ganador;

struct Analysis {
    values: Table,
    /// For each undecided position, how many of its moves are not known to lose. Else 0.
    unrefuted_moves: Vec<u8>,
    /// The keys of decided positions that have yet to tell those before them.
    decided: VecDeque<usize>,
}

pub fn solve_vanishing() -> Table {
    let mut analysis = Analysis::of_the_ends();
    while let Some(later) = analysis.decided.pop_front() {
        let value = analysis.values[later].one_move_earlier();
        for earlier in earlier_vanishing_keys(later) {
            match analysis.unrefuted_moves[earlier] {
                0 => {}
                2.. if value.outcome() == Outcome::Loss => analysis.unrefuted_moves[earlier] -= 1,
                _ => analysis.decide(earlier, value),
            }
        }
    }
    analysis.values
}

impl Analysis {
    /// Visits every position once, and decides the finished ones.
    fn of_the_ends() -> Self {
        let keys = key_count(SmallRules::Vanishing);
        let mut analysis = Self {
            values: vec![Value::DRAW; keys],
            unrefuted_moves: vec![0; keys],
            decided: VecDeque::new(),
        };
        let start = SmallPosition::start(SmallRules::Vanishing, Mark::X);
        analysis.unrefuted_moves[key(start)] = move_count(start);

        // Breadth first, so that each position is met long before the move limit could end it.
        let mut queue = VecDeque::from([start]);
        while let Some(position) = queue.pop_front() {
            for next in position.successors() {
                let key = key(next);
                let is_known =
                    analysis.unrefuted_moves[key] > 0 || analysis.values[key] != Value::DRAW;
                if is_known {
                    continue;
                }
                if let Some(ending) = valida_ganador(next) {
                    analysis.decide(key, Value::of_ending(ending, next.turn()));
                } else {
                    queue.push_back(next);
                    analysis.unrefuted_moves[key] = move_count(next);
                }
            }
        }
        analysis
    }

    fn decide(&mut self, key: usize, value: Value) {
        self.values[key] = value;
        self.unrefuted_moves[key] = 0;
        self.decided.push_back(key);
    }
}

fn move_count(position: SmallPosition) -> u8 {
    u8::try_from(position.free().len()).expect("there are nine cells")
}
