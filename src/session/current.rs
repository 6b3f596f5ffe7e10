//! The game at hand, and how it has been played so far.

use crate::game::Game;
use crate::saved::waiting::GameFile;

pub struct CurrentGame {
    pub game: Game,
    /// The hints, undos and reviews used in it.
    pub assists: u32,
    /// A game that was reopened, or wound back to a mistake, is neither scored nor saved.
    pub counts: bool,
    /// Whether the board may have changed since it was last shown.
    pub board_is_due: bool,
    /// To drop this leaves the game waiting on disk.
    pub file: Option<GameFile>,
    /// Whether the disk has it as it is now.
    pub is_on_disk: bool,
}

impl CurrentGame {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            assists: 0,
            counts: true,
            board_is_due: true,
            file: None,
            is_on_disk: false,
        }
    }
}
