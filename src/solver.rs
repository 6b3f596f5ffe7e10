//! Every position's worth under best play, worked out on first use.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;
use std::sync::OnceLock;

use crate::board::{Cell, Cells, Mark};
use crate::position::{Position, Rules};
use crate::valida_ganador::{Ending, valida_ganador};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

/// What best play brings the side to move. Greater is better: a sooner win, a later loss.
///
/// A draw is 0, a finished game 100 or -100, and each move still to go is one step nearer to 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth(i8);

impl Worth {
    const WON: Self = Self(100);
    const LOST: Self = Self(-100);
    const DRAW: Self = Self(0);

    pub fn outcome(self) -> Outcome {
        match self.0 {
            ..0 => Outcome::Loss,
            0 => Outcome::Draw,
            1.. => Outcome::Win,
        }
    }

    /// How many moves, of both sides, it takes until one has won.
    pub fn distance(self) -> Option<u8> {
        (self != Self::DRAW).then(|| Self::WON.0.abs_diff(self.0.abs()))
    }

    fn of_ending(ending: Ending, turn: Mark) -> Self {
        match ending.winner() {
            None => Self::DRAW,
            Some(winner) if winner == turn => Self::WON,
            Some(_) => Self::LOST,
        }
    }

    /// The same future as the other side saw it, one move earlier.
    fn one_move_earlier(self) -> Self {
        Self(self.0.signum() - self.0)
    }
}

/// The position must be one that legal moves can reach.
pub fn worth(position: Position) -> Worth {
    static SOLVED: [OnceLock<Vec<Worth>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
    let rules = position.rules();
    let worth = SOLVED[rules as usize].get_or_init(|| solve(rules))[position.key() as usize];
    // The losing side can always hold out for the whole distance.
    let too_late = worth.distance() > Some(position.moves_left());
    if too_late { Worth::DRAW } else { worth }
}

/// What playing `cell` is worth to the side that plays it.
pub fn worth_of_move(position: Position, cell: Cell) -> Worth {
    worth(position.after(cell)).one_move_earlier()
}

/// The soonest wins, else the draws, else the latest losses. The game must not be over.
pub fn best_moves(position: Position) -> Cells {
    let best = worth(position);
    position
        .free()
        .filter(|cell| worth_of_move(position, cell) == best)
}

/// The worth of every position, by its key.
///
/// Works backward from the finished positions, as recursion would never end in a game that can
/// repeat itself. Round `n` decides the positions that are `n` moves from the end, and those that
/// no round decides are draws.
fn solve(rules: Rules) -> Vec<Worth> {
    let mut worths = vec![Worth::DRAW; rules.key_count() as usize];
    let (mut undecided, next_keys) = explore(rules, &mut worths);
    for round in 1.. {
        let before = undecided.len();
        undecided.retain(|Undecided { key, next }| {
            let next = &next_keys[next.start as usize..next.end as usize];
            let least = next.iter().map(|&key| worths[key as usize]).min();
            let best = least.map_or(Worth::DRAW, Worth::one_move_earlier);
            let decided = best.distance() == Some(round);
            worths[*key as usize] = if decided { best } else { Worth::DRAW };
            !decided
        });
        if undecided.len() == before {
            break;
        }
    }
    worths
}

/// An unfinished position, and where the keys of the positions after it are listed.
struct Undecided {
    key: u32,
    next: Range<u32>,
}

/// Visits every position once. Gives the finished ones their worth, and returns the others with
/// the list of keys that they point into.
fn explore(rules: Rules, worths: &mut [Worth]) -> (Vec<Undecided>, Vec<u32>) {
    let (mut undecided, mut next_keys) = (Vec::new(), Vec::new());
    let mut listed = 0;
    let mut seen = vec![false; worths.len()];
    // Breadth first, so that each position is met long before the move limit could end it.
    let mut queue = VecDeque::from([Position::start(rules, Mark::X)]);
    while let Some(position) = queue.pop_front() {
        let key = position.key();
        if let Some(ending) = valida_ganador(position) {
            worths[key as usize] = Worth::of_ending(ending, position.turn());
            continue;
        }
        for next in position.successors() {
            let next_key = next.key();
            next_keys.push(next_key);
            if !mem::replace(&mut seen[next_key as usize], true) {
                queue.push_back(next);
            }
        }
        let next = listed..listed + position.free().len();
        listed = next.end;
        undecided.push(Undecided { key, next });
    }
    (undecided, next_keys)
}

#[cfg(test)]
mod tests;
