//! The skills of the game, and which of them a position calls for.

use super::forks::{dangers, forks};
use super::step::Step;
use crate::engine::Outcome;
use crate::engine::solver::{sound_moves, value, value_of_move};
use crate::rules::{SmallPosition, SmallRules};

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
    /// In the classic course.
    pub fn taught_in(step: Step) -> Self {
        match step {
            Step::First => Self::Win,
            Step::Second => Self::Block,
            Step::Third => Self::MakeTwoThreats,
            Step::Fourth => Self::StopTwoThreats,
            Step::Fifth => Self::FirstMoves,
        }
    }

    /// What it takes to find a sound move here. Some move must be a mistake.
    pub fn needed(position: SmallPosition) -> Self {
        let is_won = value(position).outcome() == Outcome::Win;
        let marks = position.taken().len();
        match position.rules() {
            SmallRules::Misere if sound_moves(position) == position.safe() => Self::AvoidALine,
            SmallRules::Misere => Self::LookAhead,
            SmallRules::Classic | SmallRules::Vanishing => {
                if !position.wins().is_empty() {
                    Self::Win
                } else if !position.threats().is_empty() {
                    Self::Block
                } else if !forks(position).is_empty() {
                    Self::MakeTwoThreats
                } else if !is_won && !dangers(position).is_empty() {
                    Self::StopTwoThreats
                } else if marks <= 2 {
                    Self::FirstMoves
                } else {
                    Self::LookAhead
                }
            }
        }
    }
}

/// How many moves ahead, of both sides, one must see to tell every sound move from the others.
pub fn depth(position: SmallPosition) -> u8 {
    let wrong = position.free() - sound_moves(position);
    let slowest_loss = wrong
        .iter()
        .map(|cell| value_of_move(position, cell).distance())
        .max();
    value(position)
        .distance()
        .or(slowest_loss.flatten())
        .unwrap_or(0)
}
