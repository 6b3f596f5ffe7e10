//! The game at hand, and how it has been played so far.

use crate::game::Game;

pub struct CurrentGame {
    pub game: Game,
    /// The hints, undos and reviews used in it.
    pub assists: u32,
    /// Whether it was reopened, or wound back to a mistake. It then does not count.
    pub is_practice: bool,
    /// Whether the board may have changed since it was last shown.
    pub board_is_due: bool,
}

impl CurrentGame {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            assists: 0,
            is_practice: false,
            board_is_due: true,
        }
    }
}
