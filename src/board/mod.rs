//! A board, drawn or read out, and what is said in play.

pub mod ending;
pub mod help;
pub mod rule_sets;
pub mod small;
pub mod turn;
pub mod ultimate;

use crate::console::phrases::who_played;
use crate::console::{Console, Priority};
use crate::game::Game;
use crate::rules::Cell;

pub const TO_SEE_THE_BOARD: &str = "Type b to see the board.";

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

/// A drawn board puts the last move in brackets, which a screen reader does not get.
pub fn tell_the_last_move(console: &mut Console, game: &Game) {
    if console.look().is_plain()
        && let Some(&last) = game.moves().last()
    {
        console.say(&format!("Last move: {}.", who_played(last)));
    }
}

/// For a board that has scrolled away. Nothing scrolls away from a screen reader, and a script
/// counts on the rows that are read out.
pub fn show_again(console: &mut Console, game: &Game) {
    if !console.look().is_plain() {
        let board = |console: &mut Console| show(console, game);
        console.show_or_say(Priority::High, board, TO_SEE_THE_BOARD);
    }
}
