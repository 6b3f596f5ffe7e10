//! A board, drawn or read out, and what is said in play.

pub mod ending;
pub mod rule_sets;
pub mod small;
pub mod turn;
pub mod ultimate;

use crate::console::Console;
use crate::game::Game;
use crate::rules::Cell;

pub fn show(console: &mut Console, game: &Game) {
    match game {
        Game::Small(game) => small::show(console, game),
        Game::Ultimate(game) => ultimate::show(console, game),
    }
}

/// What `b 3` shows.
pub fn show_one(console: &mut Console, game: &Game, board: Cell) {
    match game {
        Game::Small(game) => small::show(console, game),
        Game::Ultimate(game) => ultimate::show_one(console, game.position(), board),
    }
}
