//! The rung of a new ladder game. A resumed game has its own rung.

use crate::game::{Record, Rung};
use crate::saved::ladder::Ladder;

/// The history says where a player stands when they step onto the ladder. From then on this
/// follows their results itself, because the games of this run may not be saved.
#[derive(Default)]
pub struct Climb {
    /// `None` while the player is off the ladder.
    standing: Option<Ladder>,
}

impl Climb {
    pub fn is_on_the_ladder(&self) -> bool {
        self.standing.is_some()
    }

    /// Off the ladder, this is where a newcomer stands: on rung 1, with no game behind them.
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

    /// Puts a player who has stepped on at this `rung`, from where their results move them as ever.
    pub fn go_to(&mut self, rung: Rung) {
        if let Some(standing) = &mut self.standing {
            standing.rung = rung;
        }
    }

    /// The next rung is that of the game which has ended: one higher after a win without help, and
    /// one lower after a loss.
    pub fn count_the_result(&mut self, record: &Record) {
        if let Some(standing) = &mut self.standing {
            *standing = standing.after(record);
        }
    }
}
