//! The screens that a session and the subcommands share. Small and ultimate part ways here.

mod last_review;
mod small;
mod small_practice;
mod telling;
mod ultimate;
mod ultimate_practice;

pub use self::last_review::LastReview;
use crate::coach::step::Step;
use crate::console::Console;
use crate::draw::scene::Scenery;
use crate::error::Stop;
use crate::game::{Game, Opponent};
use crate::rules::{Cell, Move, Rules};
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

pub fn one_board(console: &mut Console, game: &Game, board: Cell) -> Result<(), Stop> {
    match game {
        Game::Small(game) => small::board(console, game, &Scenery::default()),
        Game::Large(game) => ultimate::one_board(console, game.position(), board),
    }
}

/// The game must not be over.
pub fn hint(console: &mut Console, game: &Game) -> Result<(), Stop> {
    match game {
        Game::Small(game) => small::hint(console, game),
        Game::Large(game) => ultimate::hint(console, game.position()),
    }
}

pub fn review(
    console: &mut Console,
    game: &Game,
    opponent: Opponent,
    last: &mut LastReview,
) -> Result<(), Stop> {
    if !game.has_begun() {
        return console.say(words::review::NO_MOVES);
    }
    match game {
        Game::Small(game) => small::review(console, game, opponent),
        Game::Large(game) => ultimate::review(console, game, opponent, last),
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
pub fn way_back(
    console: &mut Console,
    game: &Game,
    opponent: Opponent,
    last: &mut LastReview,
) -> Option<WayBack> {
    let (moves_before, message) = match game {
        Game::Small(game) => small::way_back(game, opponent),
        Game::Large(game) => ultimate::way_back(console, game, opponent, last),
    }?;
    let game = game.after_first(moves_before);
    Some(WayBack { game, message })
}

pub fn lesson(console: &mut Console, rules: Rules, step: Step) -> Result<(), Stop> {
    match rules {
        Rules::Small(rules) => small_practice::lesson(console, rules, step),
        Rules::Ultimate => ultimate_practice::lesson(console, step),
    }
}

pub fn puzzle(console: &mut Console, game: &Game) -> Result<(), Stop> {
    match game {
        Game::Small(game) => small_practice::puzzle(console, game),
        Game::Large(game) => ultimate::whole_board(console, game, &Scenery::default()),
    }
}

/// Says whether `answer` is right, and why.
pub fn verdict(console: &mut Console, answer: Move) -> Result<(), Stop> {
    match answer {
        Move::Small(position, cell) => small_practice::verdict(console, position, cell),
        Move::Large(position, square) => ultimate_practice::verdict(console, position, square),
    }
}

pub fn solution(console: &mut Console, puzzle: &Game) -> Result<(), Stop> {
    match puzzle {
        Game::Small(game) => small_practice::solution(console, game.position()),
        Game::Large(game) => ultimate_practice::solution(console, game.position()),
    }
}
