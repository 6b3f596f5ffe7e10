//! The screens that a session and the subcommands share.

use crate::console::Console;
use crate::draw::scene::Scenery;
use crate::draw::{grid, scene};
use crate::error::Stop;
use crate::game::{Game, Opponent};
use crate::{coach, words};

pub fn board(console: &mut Console, game: &Game, scenery: &Scenery) -> Result<(), Stop> {
    let look = console.look();
    console.figure(&if look.is_plain() {
        words::board::read_out(game.position())
    } else {
        scene::around(&grid::board(game, look), scenery, look)
    })
}

/// The game must not be over.
pub fn hint(console: &mut Console, game: &Game) -> Result<(), Stop> {
    let (position, look) = (game.position(), console.look());
    let hint = coach::hint::hint(position);
    console.say(&words::hint::hint(&hint))?;
    if !look.is_plain() {
        console.figure(&grid::board_and_verdicts(game, &hint, look))?;
    }
    Ok(())
}

pub fn review(console: &mut Console, game: &Game, opponent: Opponent) -> Result<(), Stop> {
    if game.moves().is_empty() {
        return console.say(words::review::NO_MOVES);
    }
    console.say_all(coach::review::review(game).map(|step| words::review::step(&step)))?;

    let ending = game.ending();
    // Except in plain output, a hint draws the board itself.
    if ending.is_some() || console.look().is_plain() {
        board(console, game, &Scenery::default())?;
    }
    match ending {
        Some(ending) => console.say(&words::ending::result(ending, opponent)),
        None => hint(console, game),
    }
}
