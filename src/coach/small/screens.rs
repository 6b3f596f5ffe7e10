//! The screens of a game on one board.

use super::explain::explain;
use super::review::{is_mistake, mistakes};
use super::strip::strip;
use super::{hint, loss, review};
use crate::backgrounds::scene;
use crate::backgrounds::scene::Scenery;
use crate::board::{ending, small};
use crate::coach::passage::{show, voice};
use crate::console::{Console, Priority, Reminder};
use crate::game::{Opponent, SmallGame};
use crate::rules::{Cell, Mark, SmallPosition};
use crate::session::retry;
use crate::valida_ganador::valida_ganador;

pub fn board(console: &mut Console, game: &SmallGame, scenery: &Scenery) {
    let look = console.look();
    if look.is_plain() {
        return console.figure(&small::read_out(game.position()));
    }
    let figure = small::drawn(game.position(), game.moves().last().copied(), look);
    console.figure(&scene::around(&figure, scenery, look));
}

pub fn hint(console: &mut Console, game: &SmallGame) {
    let hint = hint::hint(game.position());
    let voice = voice(console, Some(game.position().turn()));
    console.keep_in_sight();
    let advice = hint::advice(&hint, voice);
    show(console, &advice, voice, Priority::High);
    if let Some(trap) = &hint.trap {
        let trap = hint::trap(trap, voice);
        show(console, &trap, voice, Priority::Low);
    }
    console.say_all(hint::verdicts(&hint));
    if !voice.has_pictures {
        return;
    }
    let has_legend = console.is_due(Reminder::LegendOfAHint);
    let last_move = game.moves().last().copied();
    let grids = small::board_and_verdicts(&hint, last_move, has_legend, console.look());
    console.if_there_is_room(Priority::High, |console| console.figure(&grids));
}

pub fn review(console: &mut Console, game: &SmallGame, opponent: Opponent) {
    let voice = voice(console, None);
    let last_mistake = mistakes(game, opponent).first().copied();
    for reviewed in review::review(game) {
        if reviewed.number == last_mistake.unwrap_or(game.moves().len()) {
            console.keep_in_sight();
        }
        console.say(&review::reviewed_move(&reviewed));
        if let Some(comment) = review::comment(&reviewed, voice) {
            show(console, &comment, voice, Priority::High);
        }
    }
    if let Some(ending) = valida_ganador(game.position()) {
        console.if_there_is_room(Priority::High, |console| {
            board(console, game, &Scenery::default());
        });
        return console.say(&ending::result(ending, opponent));
    }
    // A hint draws the board, but does not read it out.
    if !voice.has_pictures {
        board(console, game, &Scenery::default());
    }
    hint(console, game);
}

pub fn after_loss(console: &mut Console, game: &SmallGame, opponent: Opponent) {
    let Some(loss) = loss::loss(game) else {
        return;
    };
    let voice = voice(console, Some(Mark::X));
    console.say(&loss::told(loss.cause, voice));
    if voice.has_pictures {
        let strip = strip(&loss.strip, voice, console.look());
        console.if_there_is_room(Priority::High, |console| console.figure(&strip));
    }

    let Some(&mistake) = mistakes(game, opponent).first() else {
        return console.say(loss::BLAMELESS);
    };
    let mut advice = Vec::from_iter(loss::trouble(game, mistake));
    if console.is_due(Reminder::WhatToDoAfterALoss) {
        advice.push(loss::TRY_AGAIN.to_owned());
    }
    console.say_all((!advice.is_empty()).then(|| advice.join(" ")));
}

/// Says whether a move that was tried again is good, and returns that.
pub fn retry_verdict(console: &mut Console, position: SmallPosition, cell: Cell) -> bool {
    let explanation = explain(position, cell);
    let voice = voice(console, Some(position.turn()));
    if is_mistake(position, cell) {
        let mistake = retry::mistake(&explanation, voice);
        show(console, &mistake, voice, Priority::High);
        return false;
    }
    console.say(&retry::good(&explanation, voice));
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::{WINDOWS, printed};
    use crate::engine::solver::sound_moves;
    use crate::game::Game;
    use crate::game::testing::{games, unfinished};
    use crate::jugada_usuario::jugada_usuario;
    use crate::rules::SmallRules;

    #[test]
    fn every_hint_is_in_sight_at_its_prompt() {
        for game in SmallRules::all().flat_map(games) {
            if valida_ganador(game.position()).is_some() {
                continue;
            }
            for window in WINDOWS {
                let screen = printed(window, |console| {
                    hint(console, &game);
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
                let screen = printed(|| None, |console| retry_verdict(console, position, cell));
                let is_sound = sound_moves(position).contains(cell);
                let verdict = if is_sound {
                    "Good move."
                } else {
                    "That is a mistake."
                };
                assert!(screen.starts_with(verdict), "{screen}");
            }
        }
    }
}
