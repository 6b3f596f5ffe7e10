//! Tic-tac-toe for the terminal. This file is the flowchart; `README.md` beside it is the map.

mod backgrounds; // pictures behind the board
mod board; // a board, drawn or read out
mod coach; // hints and reviews
mod command_line; // flags and subcommands
mod console; // reads keys and prints lines
mod engine; // finds the best moves
mod files; // the data folder, text and tables
mod game; // a list of moves, and its notation
mod jugada_compu; // chooses the computer's move
mod jugada_usuario; // asks for a person's move, and validates it
mod keys; // the keys besides 1-9
mod panics; // catches a dependency's panic
mod practice; // courses of puzzles
mod random; // random numbers that a seed repeats
mod rules; // cells, lines, and what a move does
mod saved; // the history, waiting games and the ladder
mod session; // a run of games, and its menus
mod stats; // sums up the history
mod text; // makes outside text safe
mod threads; // shares slow work
mod valida_ganador; // judges the board: won, drawn or going on
#[cfg(any(test, feature = "workshop"))]
mod workshop; // trains and measures the engine

use std::process::ExitCode;

use crate::command_line::{Failure, Flags};
use crate::console::{Console, Stop};
use crate::jugada_compu::jugada_compu;
use crate::jugada_usuario::{Answer, Replay, ask_replay, jugada_usuario};
use crate::session::Session;
use crate::valida_ganador::valida_ganador;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => command_line::report(&failure),
    }
}

fn run() -> Result<(), Failure> {
    let flags = Flags::read()?;
    let console = &mut Console::standard(flags.color, flags.plain);
    match begin_and_play(console, &flags) {
        Err(Failure::Stop(Stop::Quit)) => console.say("Goodbye!"),
        other => other?,
    }
    console.flush();
    Ok(console.check()?)
}

fn begin_and_play(console: &mut Console, flags: &Flags) -> Result<(), Failure> {
    let Some(mut session) = command_line::begin(console, flags)? else {
        return Ok(());
    };
    let outcome = play(console, &mut session);
    session.close(console);
    Ok(outcome?)
}

/// Game after game, until the player leaves.
fn play(console: &mut Console, session: &mut Session) -> Result<(), Stop> {
    loop {
        while !session.game_is_over() {
            if let Some(task) = session.computer_to_move() {
                let reply = jugada_compu(task, &mut session.computer);
                session.computer_plays(console, reply);
            } else {
                session.show_turn(console);
                match jugada_usuario(console, session.game())? {
                    Answer::Play(turn) => session.person_plays(console, turn),
                    Answer::Key(key) => {
                        session.press(console, key)?;
                        // A key can lead back to a game that is over, which must not end twice.
                        continue;
                    }
                }
            }
            if let Some(ending) = valida_ganador(session.game().position()) {
                session.finish(console, ending);
            }
        }
        match ask_replay(console)? {
            Replay::Yes => session.next_game(console),
            Replay::No => return Err(Stop::Quit),
            Replay::Key(key) => session.press(console, key)?,
        }
    }
}
