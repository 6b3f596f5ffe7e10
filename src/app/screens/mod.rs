//! The screens that a session and the subcommands share. Small and ultimate part ways here.

pub mod small;
pub mod telling;
mod ultimate;

use crate::console::Console;
use crate::draw::scene::Scenery;
use crate::engine::monte_carlo::Proof;
use crate::error::Stop;
use crate::game::{Game, Opponent};
use crate::words;

/// Where `t` leads, and what to say there.
pub struct WayBack {
    pub game: Game,
    pub message: String,
}

pub fn board(console: &mut Console, game: &Game, scenery: &Scenery) -> Result<(), Stop> {
    match game {
        Game::Small(game) => small::board(console, game, scenery),
        Game::Large(game) => ultimate::board(console, game, scenery),
    }
}

/// The same, with nothing left out for a screen reader.
pub fn whole_board(console: &mut Console, game: &Game, scenery: &Scenery) -> Result<(), Stop> {
    match game {
        Game::Small(game) => small::board(console, game, scenery),
        Game::Large(game) => ultimate::whole_board(console, game, scenery),
    }
}

/// The game must not be over.
pub fn hint(console: &mut Console, game: &Game, proof: &mut Proof) -> Result<(), Stop> {
    match game {
        Game::Small(game) => small::hint(console, game),
        Game::Large(game) => ultimate::hint(console, game, proof),
    }
}

pub fn review(console: &mut Console, game: &Game, opponent: Opponent) -> Result<(), Stop> {
    if !game.has_begun() {
        return console.say(words::review::NO_MOVES);
    }
    match game {
        Game::Small(game) => small::review(console, game, opponent),
        Game::Large(game) => ultimate::review(console, game, opponent),
    }
}

/// What X can learn from a game that the computer has just won.
pub fn after_loss(console: &mut Console, game: &Game, opponent: Opponent) -> Result<(), Stop> {
    match game {
        Game::Small(game) => small::after_loss(console, game, opponent),
        Game::Large(_) => ultimate::after_loss(console),
    }
}

/// `None` if no person has made a mistake.
pub fn way_back(console: &mut Console, game: &Game, opponent: Opponent) -> Option<WayBack> {
    let (moves_before, message) = match game {
        Game::Small(game) => small::way_back(game, opponent),
        Game::Large(game) => ultimate::way_back(console, game, opponent),
    }?;
    let game = game.after_first(moves_before);
    Some(WayBack { game, message })
}
