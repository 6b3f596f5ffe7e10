//! Tic-tac-toe for the terminal. This file is the flowchart; `README.md` beside it is the map.

mod app; // flags and their help, the session, menus and subcommands
mod coach; // hints, reviews, puzzles and statistics, as data
mod console; // reads keys and prints lines
mod draw; // every figure, and the colours
mod engine; // finds the best moves
mod error; // what can go wrong
mod files; // the history, waiting games, practice and the backgrounds
mod format; // tells what kind a file is
mod game; // a list of moves, and its notation
mod jugada_compu; // chooses the computer's move
mod jugada_usuario; // asks for a person's move, and validates it
mod keys; // the keys besides 1-9
mod panics; // catches a dependency's panic
mod random; // random numbers that a seed repeats
mod rules; // cells, lines, and what a move does
mod settings; // what flags and menus choose
mod text; // makes outside text safe
mod valida_ganador; // judges the board: won, drawn or going on
mod words; // every sentence, in a file for each screen

use std::process::ExitCode;

use crate::app::{Flags, Session};
use crate::console::Console;
use crate::error::Stop;
use crate::jugada_compu::jugada_compu;
use crate::jugada_usuario::{Answer, Replay, ask_replay, jugada_usuario};
use crate::valida_ganador::valida_ganador;

fn main() -> ExitCode {
    Flags::read()
        .and_then(|flags| run(&flags))
        .map_or_else(app::report, |()| ExitCode::SUCCESS)
}

fn run(flags: &Flags) -> Result<(), Stop> {
    let mut console = Console::standard(flags.color, flags.plain);
    let outcome = match app::begin(&mut console, flags) {
        Ok(Some(mut session)) => {
            let outcome = play(&mut console, &mut session);
            session.close(&mut console).and(outcome)
        }
        Ok(None) => Ok(()),
        Err(stop) => Err(stop),
    };
    match outcome {
        Err(Stop::Quit) => console.say(words::play::GOODBYE)?,
        other => other?,
    }
    console.flush()
}

/// Game after game, until the player leaves.
fn play(console: &mut Console, session: &mut Session) -> Result<(), Stop> {
    loop {
        let ending = loop {
            if let Some(ending) = valida_ganador(session.game().position()) {
                break ending;
            }
            if let Some(task) = session.computer_to_move() {
                let reply = jugada_compu(task, session.computer());
                session.computer_plays(console, reply)?;
            } else {
                session.show_turn(console)?;
                match jugada_usuario(console, session.game())? {
                    Answer::Play(entry) => session.person_plays(console, entry)?,
                    Answer::Key(key) => session.press(console, key)?,
                }
            }
        };
        session.finish(console, ending)?;

        while session.game_is_over() {
            match ask_replay(console)? {
                Replay::Yes => session.next_game(console)?,
                Replay::No => return Err(Stop::Quit),
                Replay::Key(key) => session.press(console, key)?,
            }
        }
    }
}
