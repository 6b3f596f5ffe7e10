//! Whole screens, over every position.

use crate::coach::small::hint;
use crate::coach::{self, Judge};
use crate::console::testing::{WINDOWS, printed};
use crate::engine::Outcome;
use crate::engine::solver::{sound_moves, value};
use crate::game::testing::{games, unfinished};
use crate::game::{Game, Opponent};
use crate::jugada_usuario::jugada_usuario;
use crate::rules::{Move, SmallRules};

#[test]
fn every_hint_is_in_sight_at_its_prompt() {
    for game in SmallRules::all().flat_map(games) {
        if game.ending().is_some() {
            continue;
        }
        for window in WINDOWS {
            let screen = printed(window, |console| {
                hint::show(console, &game);
                jugada_usuario(console, &Game::Small(game.clone())).map(|_| ())
            });
            assert!(screen.lines().count() <= window().unwrap().rows, "{screen}");
        }
    }
}

#[test]
fn over_every_position_the_verdict_on_a_retry_is_the_solvers() {
    for position in SmallRules::all().flat_map(unfinished) {
        for cell in position.free() {
            let screen = printed(
                || None,
                |console| {
                    let played = Move::Small(position, cell);
                    coach::verdict(console, &mut Judge::default(), played, Opponent::Human);
                },
            );
            let is_sound = sound_moves(position).contains(cell);
            let is_lost = value(position).outcome() == Outcome::Loss;
            let verdict = if is_lost && position.free() == cell.into() {
                "That move loses, but there was no choice.\n"
            } else if is_lost {
                "That move loses, but so does every other.\n"
            } else if is_sound {
                "Good move."
            } else {
                "That is a mistake."
            };
            assert!(screen.starts_with(verdict), "{screen}");
        }
    }
}
