//! Every position's worth under best play, worked out on first use.

use std::cmp::Reverse;
use std::collections::VecDeque;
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

/// What best play brings the side to move, and after how many more moves of both sides.
///
/// Greater is better: a later loss, a sooner win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    Loss(u8),
    Draw,
    Win(Reverse<u8>),
}

impl Worth {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Loss(_) => Outcome::Loss,
            Self::Draw => Outcome::Draw,
            Self::Win(_) => Outcome::Win,
        }
    }

    pub fn distance(self) -> Option<u8> {
        match self {
            Self::Loss(moves) | Self::Win(Reverse(moves)) => Some(moves),
            Self::Draw => None,
        }
    }

    fn of_ending(ending: Ending, turn: Mark) -> Self {
        match ending.winner() {
            None => Self::Draw,
            Some(winner) if winner == turn => Self::Win(Reverse(0)),
            Some(_) => Self::Loss(0),
        }
    }

    /// The same future as the other side saw it, one move earlier.
    fn one_move_earlier(self) -> Self {
        match self {
            Self::Loss(moves) => Self::Win(Reverse(moves + 1)),
            Self::Draw => Self::Draw,
            Self::Win(Reverse(moves)) => Self::Loss(moves + 1),
        }
    }
}

/// The position must be one that legal moves can reach.
pub fn worth(position: Position) -> Worth {
    static SOLVED: [OnceLock<Vec<Worth>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
    let rules = position.rules();
    let worth = SOLVED[rules as usize].get_or_init(|| solve(rules))[position.key()];
    // The losing side can always hold out for the whole distance.
    let too_late = worth.distance() > Some(position.moves_left());
    if too_late { Worth::Draw } else { worth }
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

/// An unfinished position, and where the keys of the positions after it are listed.
struct Undecided {
    key: usize,
    next: Range<usize>,
}

/// The worth of every position, by its key.
///
/// Works backward from the finished positions, as recursion would never end in a game that can
/// repeat itself. Round `n` decides the positions that are `n` moves from the end, and those that
/// no round decides are draws.
fn solve(rules: Rules) -> Vec<Worth> {
    let mut worths = vec![Worth::Draw; rules.key_count()];
    let mut undecided = Vec::new();
    let mut next_keys = Vec::new();

    // Breadth first, so that each position is met long before the move limit could end it.
    let mut seen = vec![false; rules.key_count()];
    let mut queue = VecDeque::from([Position::start(rules, Mark::X)]);
    while let Some(position) = queue.pop_front() {
        let key = position.key();
        if let Some(ending) = valida_ganador(position) {
            worths[key] = Worth::of_ending(ending, position.turn());
            continue;
        }
        let start = next_keys.len();
        for next in position.successors() {
            next_keys.push(next.key());
            if !std::mem::replace(&mut seen[next.key()], true) {
                queue.push_back(next);
            }
        }
        let next = start..next_keys.len();
        undecided.push(Undecided { key, next });
    }

    for round in 1.. {
        let before = undecided.len();
        undecided.retain(|Undecided { key, next }| {
            let moves = next_keys[next.clone()]
                .iter()
                .map(|&key| worths[key].one_move_earlier());
            let decided = moves.max().filter(|best| best.distance() == Some(round));
            worths[*key] = decided.unwrap_or(Worth::Draw);
            decided.is_none()
        });
        if undecided.len() == before {
            break;
        }
    }
    worths
}

#[cfg(test)]
mod tests;
