//! The screens of an ultimate game.

use super::LastReview;
use super::passage::voice;
use crate::coach::ultimate::hint;
use crate::coach::ultimate::line::Line;
use crate::console::{Console, Priority, Reminder};
use crate::draw::chart::chart;
use crate::draw::scene::{self, Scenery};
use crate::draw::{large_grid, large_strip, one_board};
use crate::engine::Outcome;
use crate::error::Stop;
use crate::game::{LargeGame, Opponent};
use crate::rules::{Cell, LargePosition};
use crate::valida_ganador::valida_ganador;
use crate::words;
use crate::words::ultimate::{hint as hint_words, review as review_words};
use crate::words::voice::Voice;

/// With the large board, so many moves make two rows of a strip at 80 columns.
const LONGEST_STRIP: usize = 15;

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
    let mut sentences = words::board::large(position);
    for board in board_in_play(position).into_iter().chain(others) {
        // A script counts on the rows.
        if position.board(board).taken().is_empty() && console.is_on_screen() {
            sentences.push(words::board::empty(board));
        } else {
            sentences.extend(words::board::small_boards(position, [board]));
        }
    }
    console.figure(&sentences)
}

fn board_in_play(position: LargePosition) -> Option<Cell> {
    position
        .in_play()
        .filter(|_| valida_ganador(position).is_none())
}

pub fn after_loss(console: &mut Console) -> Result<(), Stop> {
    let is_due = console.is_due(Reminder::WhatToDoAfterALoss);
    console.say_all(is_due.then_some(review_words::AFTER_LOSS))
}

pub fn one_board(console: &mut Console, position: LargePosition, board: Cell) -> Result<(), Stop> {
    let look = console.look();
    if look.is_plain() {
        console.say_all(words::board::small_boards(position, [board]))?;
    } else {
        console.say(&words::ultimate::title(board))?;
        console.figure(&one_board::one_board(*position.board(board), look))?;
    }
    console.say_all(words::ultimate::fate(position, board))
}

pub fn show_line(console: &mut Console, line: &Line, voice: Voice) -> Result<(), Stop> {
    if !voice.has_pictures {
        console.say(&words::ultimate::line::told(line, voice))
    } else if line.moves.len() > LONGEST_STRIP {
        console.say(&words::ultimate::line::in_pairs(line))
    } else {
        console.draw(&large_strip::strip(line, voice, console.look()))
    }
}

pub fn hint(console: &mut Console, position: LargePosition) -> Result<(), Stop> {
    let hint = hint::hint(position, hint::ROUNDS);
    let voice = voice(console, Some(position.turn()));
    let win = Some(&hint.best.line).filter(|_| hint.best.standing.proved == Some(Outcome::Win));
    console.keep_in_sight();
    console.say(&hint_words::advice(&hint, voice))?;
    if let Some(win) = win.filter(|win| win.moves.len() > 1) {
        console.if_there_is_room(Priority::High, |console| show_line(console, win, voice))?;
    }
    console.say_all(
        hint.rival
            .as_ref()
            .and_then(|rival| hint_words::trap(rival, voice)),
    )?;
    console.say(&hint_words::chances(&hint))?;
    if console.is_due(Reminder::LegendOfAHint) {
        console.say(hint_words::LEGEND)?;
    }

    if !voice.has_pictures {
        return Ok(());
    }
    console.if_there_is_room(Priority::Low, |console| {
        if position.in_play().is_none() {
            console.say(&words::ultimate::title(hint.best.square().board))?;
        }
        console.figure(&one_board::board_and_chances(&hint, console.look()))
    })
}

/// What there is to learn comes last, where it stays on the screen.
pub fn review(
    console: &mut Console,
    game: &LargeGame,
    opponent: Opponent,
    last: &mut LastReview,
) -> Result<(), Stop> {
    // A board that was chosen after the last move is no part of the game yet.
    let game = &game.after_first(game.moves().len());
    let no_scenery = &Scenery::default();
    for (number, (position, square)) in (1..).zip(game.turns()) {
        console.say(&review_words::listed_move(number, position, square))?;
    }
    let ending = valida_ganador(game.position());
    if let Some(ending) = ending {
        board(console, game, no_scenery)?;
        console.say(&words::ending::result(ending, opponent))?;
    }

    let review = last.of(console, game, opponent);
    if let Some(costliest) = review.costly.first() {
        console.say(&review_words::before_the_costliest(costliest))?;
        board(console, &game.after_first(costliest.number - 1), no_scenery)?;
    }
    if ending.is_none() {
        console.say(review_words::AS_IT_STANDS)?;
        board(console, game, no_scenery)?;
        hint(console, game.position())?;
    }

    let voice = voice(console, None);
    if voice.has_pictures {
        console.say(review_words::CHART_TITLE)?;
        console.draw(&chart(&review.chances, console.look()))?;
    } else {
        console.say(&review_words::chances(&review.chances))?;
    }
    if review.costly.is_empty() {
        return console.say(review_words::NOTHING_COSTLY);
    }
    console.say_all(
        review
            .costly
            .iter()
            .map(|costly| review_words::costly_move(costly, voice)),
    )?;
    console.say_all(review_words::moral(&review.costly))
}
