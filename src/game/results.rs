//! Finished games: one in full, and a count of many.

use std::time::SystemTime;

use super::{Game, Opponent};
use crate::rules::Mark;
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

    /// The numbers of the moves that people made.
    pub fn moves_of_people(&self) -> Vec<usize> {
        let numbered = (1..).zip(self.game.moves());
        let of_people = numbered.filter(|(_, played)| self.opponent.is_person(played.mover()));
        of_people.map(|(number, _)| number).collect()
    }

    pub fn is_under_way(&self) -> bool {
        self.game.ending().is_none() && !self.moves_of_people().is_empty()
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
