//! Finished games: one in full, and a count of many.

use std::time::SystemTime;

use super::{Game, Opponent};
use crate::rules::{Mark, Move};
use crate::valida_ganador::Ending;

#[derive(Clone, Debug)]
pub struct Record {
    pub game: Game,
    pub opponent: Opponent,
    /// The hints, undos and reviews used in it.
    pub assists: u32,
    /// When it was last played, if that is known.
    pub played_at: Option<SystemTime>,
}

impl Record {
    pub fn new(game: Game, opponent: Opponent) -> Self {
        Self {
            game,
            opponent,
            assists: 0,
            played_at: None,
        }
    }

    /// Whether it is unfinished, and a person has moved in it.
    pub fn is_under_way(&self) -> bool {
        let is_a_persons = |played: &Move| self.opponent.is_person(played.mover());
        self.game.ending().is_none() && self.game.moves().iter().any(is_a_persons)
    }

    pub fn winner(&self) -> Option<Mark> {
        self.game.ending().and_then(Ending::winner)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub x: usize,
    pub o: usize,
    pub draws: usize,
}

impl Score {
    pub fn add(&mut self, winner: Option<Mark>) {
        match winner {
            Some(Mark::X) => self.x += 1,
            Some(Mark::O) => self.o += 1,
            None => self.draws += 1,
        }
    }
}
