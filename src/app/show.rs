//! The screens that a session and the subcommands share.

use super::ultimate;
use crate::console::Console;
use crate::draw::scene::{self, Scenery};
use crate::draw::{grid, large_grid};
use crate::engine::monte_carlo::Proof;
use crate::error::Stop;
use crate::game::{Game, Opponent};
use crate::rules::{Position, Rules};
use crate::{coach, words};

pub fn board(console: &mut Console, game: &Game, scenery: &Scenery) -> Result<(), Stop> {
    let look = console.look();
    let figure = match game.position() {
        position if look.is_plain() => return console.figure(&words::board::read_out(position)),
        Position::Small(small) => grid::board(small, game.steps().last().copied(), look),
        Position::Large(large) => {
            let last = game.large_turns().last().map(|(_, square)| square);
            large_grid::board(large, last, look)
        }
    };
    console.figure(&scene::around(&figure, scenery, look))
}

/// The game must not be over.
pub fn hint(console: &mut Console, game: &Game, proof: &mut Proof) -> Result<(), Stop> {
    match game.position() {
        Position::Small(small) => {
            let (hint, look) = (coach::hint::hint(small), console.look());
            console.say(&words::hint::hint(&hint))?;
            if !look.is_plain() {
                console.figure(&grid::board_and_verdicts(
                    &hint,
                    game.steps().last().copied(),
                    look,
                ))?;
            }
            Ok(())
        }
        Position::Large(large) => console.say(&words::estimates::hint(&coach::ultimate::hint(
            large, proof,
        ))),
    }
}

pub fn review(console: &mut Console, game: &Game, opponent: Opponent) -> Result<(), Stop> {
    if !game.has_begun() {
        return console.say(words::review::NO_MOVES);
    }
    match game.rules() {
        Rules::Small(_) => {
            console.say_all(
                coach::review::review(game).map(|step| words::review::reviewed_move(&step)),
            )?;
        }
        Rules::Ultimate => ultimate::list_moves(console, game)?,
    }
    if let Some(ending) = game.ending() {
        board(console, game, &Scenery::default())?;
        console.say(&words::ending::result(ending, opponent))?;
    }
    let hint_draws_the_board = match game.rules() {
        Rules::Small(_) => !console.look().is_plain(),
        Rules::Ultimate => {
            ultimate::show_swings(console, game)?;
            false
        }
    };
    if game.ending().is_none() {
        if !hint_draws_the_board {
            board(console, game, &Scenery::default())?;
        }
        hint(console, game, &mut Proof::default())?;
    }
    Ok(())
}
