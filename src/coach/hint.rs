//! The best move, and why it is good.

use std::cmp::Reverse;

use crate::engine::solver::{Outcome, Worth, best_moves, worth_of_move};
use crate::rules::{Cell, Position};

/// Why a best move is good. Of equally good moves, the hint takes the one with the earliest reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    WinsNow,
    /// Every reply finishes a line, and lines lose.
    LeavesNoSafeCell,
    /// The line needs the cell that the other side's next move will empty.
    WinsOnceLifted(Cell),
    MakesTwoThreats,
    Blocks,
    PreventsTwoThreats,
    ForcesReplyAt(Cell),
    WinsInTheEnd,
    HoldsTheDraw,
    HoldsOutLongest,
    HasNoSafeCell,
}

#[derive(Debug)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    /// Every free cell, the best first.
    pub worths: Vec<(Cell, Worth)>,
}

/// Uses no randomness. The game must not be over.
pub fn hint(position: Position) -> Hint {
    // When all is lost, a block at least makes the other side find the win.
    let best = best_moves(position);
    let (reason, cell) = (best & position.threats())
        .or(best)
        .iter()
        .map(|cell| (reason(position, cell), cell))
        .min()
        .expect("an unfinished game has a best move");

    let with_worth = |cell| (cell, worth_of_move(position, cell));
    let mut worths: Vec<_> = position.free().iter().map(with_worth).collect();
    worths.sort_by_key(|&(_, worth)| Reverse(worth));
    Hint {
        cell,
        reason,
        worths,
    }
}

/// `cell` must be one of the best moves.
fn reason(position: Position, cell: Cell) -> Reason {
    let worth = worth_of_move(position, cell);
    let next = position.after_unchecked(cell);
    match (
        worth.outcome(),
        worth.distance(),
        next.next_to_go(next.turn()),
    ) {
        (Outcome::Win, Some(1), _) => Reason::WinsNow,
        (Outcome::Win, Some(2), _) => Reason::LeavesNoSafeCell,
        (Outcome::Win, Some(3), Some(lifted)) => Reason::WinsOnceLifted(lifted),
        (Outcome::Loss, Some(1), _) => Reason::HasNoSafeCell,
        (Outcome::Loss, ..) => Reason::HoldsOutLongest,
        _ if next.threats().len() > 1 => Reason::MakesTwoThreats,
        _ if position.threats().contains(cell) => Reason::Blocks,
        _ => match next.threats().only() {
            Some(reply) => Reason::ForcesReplyAt(reply),
            None if worth.outcome() == Outcome::Win => Reason::WinsInTheEnd,
            None if some_move_allows_two_threats(position) => Reason::PreventsTwoThreats,
            None => Reason::HoldsTheDraw,
        },
    }
}

fn some_move_allows_two_threats(position: Position) -> bool {
    let mut two_moves_on = position.successors().flat_map(Position::successors);
    two_moves_on.any(|later| later.threats().len() > 1 && later.wins().is_empty())
}
