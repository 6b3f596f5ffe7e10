//! A count of finished games.

use crate::board::Mark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub x: usize,
    pub o: usize,
    pub draws: usize,
}

impl Score {
    pub fn games(self) -> usize {
        self.x + self.o + self.draws
    }

    pub fn add(&mut self, winner: Option<Mark>) {
        match winner {
            Some(Mark::X) => self.x += 1,
            Some(Mark::O) => self.o += 1,
            None => self.draws += 1,
        }
    }
}
