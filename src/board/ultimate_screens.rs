//! The boards of an ultimate game.

use super::{one_board, read_out, ultimate, ultimate_words};
use crate::backgrounds::scene;
use crate::backgrounds::scene::Scenery;
use crate::console::{Console, Reminder};
use crate::error::Stop;
use crate::game::UltimateGame;
use crate::rules::{Cell, UltimatePosition};
use crate::valida_ganador::valida_ganador;

pub fn board(console: &mut Console, game: &UltimateGame, scenery: &Scenery) -> Result<(), Stop> {
    let position = game.position();
    let look = console.look();
    if look.is_plain() {
        let mut sentences = read_out::ultimate(position);
        if !console.is_news(&sentences) {
            sentences.clear();
        }
        sentences.extend(read_out::small_boards(position, board_in_play(position)));
        return if sentences.is_empty() {
            Ok(())
        } else {
            console.figure(&sentences)
        };
    }
    let has_legend = console.is_due(Reminder::LegendOfTheMap);
    let figure = ultimate::board(position, game.moves().last().copied(), has_legend, look);
    console.figure(&scene::around(&figure, scenery, look))
}

pub fn whole_board(
    console: &mut Console,
    game: &UltimateGame,
    scenery: &Scenery,
) -> Result<(), Stop> {
    if !console.look().is_plain() {
        return board(console, game, scenery);
    }
    let position = game.position();
    let others = position
        .open()
        .filter(|board| Some(board) != position.in_play());
    let mut sentences = read_out::ultimate(position);
    for board in board_in_play(position).into_iter().chain(others) {
        // A script counts on the rows.
        if position.board(board).taken().is_empty() && console.is_on_screen() {
            sentences.push(read_out::empty(board));
        } else {
            sentences.extend(read_out::small_boards(position, [board]));
        }
    }
    console.figure(&sentences)
}

fn board_in_play(position: UltimatePosition) -> Option<Cell> {
    position
        .in_play()
        .filter(|_| valida_ganador(position).is_none())
}

pub fn one_board(
    console: &mut Console,
    position: UltimatePosition,
    board: Cell,
) -> Result<(), Stop> {
    let look = console.look();
    if look.is_plain() {
        console.say_all(read_out::small_boards(position, [board]))?;
    } else {
        console.say(&ultimate_words::title(board))?;
        console.figure(&one_board::one_board(*position.board(board), look))?;
    }
    console.say_all(ultimate_words::fate(position, board))
}
