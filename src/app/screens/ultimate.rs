//! The screens of an ultimate game.

use crate::coach::ultimate::effects::Effects;
use crate::coach::ultimate::swings::{self, Analysis};
use crate::console::{Console, Reminder};
use crate::draw::chart::chart;
use crate::draw::large_grid;
use crate::draw::scene::{self, Scenery};
use crate::engine::monte_carlo::Proof;
use crate::error::Stop;
use crate::game::{LargeGame, Opponent};
use crate::rules::{Cell, LargePosition};
use crate::valida_ganador::valida_ganador;
use crate::words::estimates;
use crate::{coach, words};

const SWINGS_TO_EXPLAIN: usize = 3;

pub fn board(console: &mut Console, game: &LargeGame, scenery: &Scenery) -> Result<(), Stop> {
    let position = game.position();
    let look = console.look();
    if look.is_plain() {
        let mut sentences = words::board::large(position);
        if !console.is_news(&sentences) {
            sentences.clear();
        }
        sentences.extend(words::board::small_boards(
            position,
            board_in_play(position),
        ));
        return if sentences.is_empty() {
            Ok(())
        } else {
            console.figure(&sentences)
        };
    }
    let has_legend = console.is_due(Reminder::LegendOfTheMap);
    let figure = large_grid::board(position, game.moves().last().copied(), has_legend, look);
    console.figure(&scene::around(&figure, scenery, look))
}

pub fn whole_board(console: &mut Console, game: &LargeGame, scenery: &Scenery) -> Result<(), Stop> {
    if !console.look().is_plain() {
        return board(console, game, scenery);
    }
    let position = game.position();
    let others = position
        .open()
        .filter(|board| Some(board) != position.in_play());
    let boards = board_in_play(position).into_iter().chain(others);
    let mut sentences = words::board::large(position);
    sentences.extend(words::board::small_boards(position, boards));
    console.figure(&sentences)
}

fn board_in_play(position: LargePosition) -> Option<Cell> {
    position
        .in_play()
        .filter(|_| valida_ganador(position).is_none())
}

pub fn after_loss(console: &mut Console) -> Result<(), Stop> {
    let is_due = console.is_due(Reminder::WhatToDoAfterALoss);
    console.say_all(is_due.then_some(estimates::AFTER_LOSS))
}

pub fn hint(console: &mut Console, game: &LargeGame, proof: &mut Proof) -> Result<(), Stop> {
    let hint = coach::ultimate::hint(game.position(), proof);
    console.say(&estimates::hint(&hint))
}

pub fn review(console: &mut Console, game: &LargeGame, opponent: Opponent) -> Result<(), Stop> {
    for (number, (position, square)) in (1..).zip(game.turns()) {
        console.say(&estimates::listed_move(
            number,
            &Effects::of(position, square),
        ))?;
    }
    if let Some(ending) = valida_ganador(game.position()) {
        board(console, game, &Scenery::default())?;
        console.say(&words::ending::result(ending, opponent))?;
        return show_swings(console, game);
    }
    show_swings(console, game)?;
    board(console, game, &Scenery::default())?;
    hint(console, game, &mut Proof::default())
}

/// How many moves came before a person's largest swing, and what to say on going back there.
pub fn way_back(
    console: &mut Console,
    game: &LargeGame,
    opponent: Opponent,
) -> Option<(usize, String)> {
    let swings = analyse(console, game).swings;
    let largest = swings
        .iter()
        .find(|swing| opponent.is_person(swing.played.mover))?;
    Some((largest.number - 1, estimates::try_again(largest)))
}

/// This takes long enough to show progress.
fn analyse(console: &mut Console, game: &LargeGame) -> Analysis {
    swings::analyse(game, |done, all| {
        console.progress(estimates::THINKING, done, all);
    })
}

fn show_swings(console: &mut Console, game: &LargeGame) -> Result<(), Stop> {
    let Analysis { chances, swings } = analyse(console, game);
    let look = console.look();
    if look.is_plain() {
        console.say(&estimates::chances(&chances))?;
    } else {
        console.say(estimates::CHART_TITLE)?;
        console.figure(&chart(&chances, look))?;
    }

    let Some(largest) = swings.first() else {
        return console.say(estimates::NO_SWING);
    };
    console.say(&estimates::before_the_swing(largest))?;
    board(
        console,
        &game.after_first(largest.number - 1),
        &Scenery::default(),
    )?;
    console.say_all(swings.iter().take(SWINGS_TO_EXPLAIN).map(estimates::swing))
}
