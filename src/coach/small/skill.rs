//! What a position asks of a player: which skill, which forks to see, and how far ahead.

use crate::engine::Outcome;
use crate::engine::solver::{sound_moves, value, value_of_move};
use crate::rules::{Cell, Cells, SmallPosition, SmallRules};

/// In the order in which children learn them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Win,
    Block,
    MakeTwoThreats,
    StopTwoThreats,
    FirstMoves,
    /// Where lines lose.
    AvoidALine,
    LookAhead,
}

impl Skill {
    /// What the player of a mistake has lacked.
    pub fn lacked(position: SmallPosition, mistake: Cell) -> Self {
        if position.safe().contains(mistake) {
            Self::needed(position)
        } else {
            Self::AvoidALine
        }
    }

    /// What it takes to find a sound move among the safe ones. Some move must be a mistake.
    pub fn needed(position: SmallPosition) -> Self {
        let is_won = value(position).outcome() == Outcome::Win;
        let is_first_move = position.board().cells(position.turn()).is_empty();
        let can_lose_to_a_fork = match position.rules() {
            SmallRules::Classic => true,
            SmallRules::Vanishing => !dangers(position).is_empty(),
            SmallRules::Misere => false,
        };
        if !position.wins().is_empty() {
            Self::Win
        } else if !position.threats().is_empty() {
            Self::Block
        } else if !forks(position).is_empty() {
            Self::MakeTwoThreats
        } else if is_first_move {
            Self::FirstMoves
        } else if !is_won && can_lose_to_a_fork {
            Self::StopTwoThreats
        } else {
            Self::LookAhead
        }
    }
}

/// A move that makes two threats at once, of which only one can be blocked.
#[derive(Clone, Copy, Debug)]
pub struct Fork {
    pub at: Cell,
    pub threats: Cells,
}

impl Fork {
    /// The forks that the side to move can make.
    pub fn all(position: SmallPosition) -> impl Iterator<Item = Self> {
        forks(position).iter().map(move |at| Self {
            at,
            threats: position.after_unchecked(at).threats(),
        })
    }
}

/// Where the side to move can make two threats, and leave the other side no win of its own.
pub fn forks(position: SmallPosition) -> Cells {
    if !position.can_move() {
        return Cells::NONE;
    }
    position.free().filter(|cell| {
        let next = position.after_unchecked(cell);
        next.threats().len() > 1 && next.wins().is_empty()
    })
}

/// Each fork that a careless move would allow the other side.
pub fn dangers(position: SmallPosition) -> Vec<Fork> {
    position.successors().flat_map(Fork::all).collect()
}

/// How many moves ahead, of both sides, one must see to tell every sound move from the others.
pub fn depth(position: SmallPosition) -> u8 {
    let wrong = position.free() - sound_moves(position);
    let distance = |cell| value_of_move(position, cell).distance();
    let slowest_loss = wrong.iter().filter_map(distance).max();
    value(position).distance().or(slowest_loss).unwrap_or(0)
}
