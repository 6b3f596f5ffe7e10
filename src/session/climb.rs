//! The rung of a new ladder game. A resumed game has its own rung.

use crate::game::{Record, Rung};
use crate::saved::ladder::Ladder;

/// The history says where a player stands when they step onto the ladder. From then on the run
/// keeps count, because its games may not be saved.
#[derive(Default)]
pub struct Climb {
    /// `None` while the player is off the ladder.
    standing: Option<Ladder>,
}

impl Climb {
    pub fn is_on_the_ladder(&self) -> bool {
        self.standing.is_some()
    }

    /// Off the ladder, this is where a newcomer stands.
    pub fn standing(&self) -> Ladder {
        self.standing.unwrap_or_default()
    }

    /// A player who is on the ladder already stays where they are.
    pub fn step_on(&mut self, history: &[Record]) {
        if self.standing.is_none() {
            self.standing = Some(Ladder::of(history));
        }
    }

    pub fn step_off(&mut self) {
        self.standing = None;
    }

    /// The player must have stepped on.
    pub fn go_to(&mut self, rung: Rung) {
        if let Some(standing) = &mut self.standing {
            standing.rung = rung;
        }
    }

    /// Climbs, drops or stays, from the rung of a game that has ended.
    pub fn count_the_result(&mut self, record: &Record) {
        if let Some(standing) = &mut self.standing {
            *standing = standing.after(record);
        }
    }
}
