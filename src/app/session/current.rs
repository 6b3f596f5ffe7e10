//! The game at hand, and how it has been played so far.

use crate::files::waiting::{Kept, Slot};
use crate::game::Game;

pub struct CurrentGame {
    pub game: Game,
    /// The hints, undos and reviews used in it.
    pub assists: u32,
    /// Whether it was reopened, or wound back to a mistake. It then does not count.
    pub is_practice: bool,
    /// Whether the board may have changed since it was last shown.
    pub board_is_due: bool,
    /// Its place on disk, if it has one. To drop this leaves the game waiting there.
    pub slot: Option<Slot>,
    /// Whether the disk has it as it is now.
    pub is_kept: bool,
}

impl CurrentGame {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            assists: 0,
            is_practice: false,
            board_is_due: true,
            slot: None,
            is_kept: false,
        }
    }

    pub fn resumed(kept: Kept, slot: Option<Slot>) -> Self {
        Self {
            assists: kept.record.assists,
            is_practice: kept.is_practice,
            slot,
            ..Self::new(kept.record.game)
        }
    }
}
