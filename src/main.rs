//! Tic-tac-toe for the terminal. This file is the flowchart; `README.md` beside it is the map.

mod backgrounds;
mod board;
mod coach;
mod command_line;
mod console;
mod engine;
mod files;
mod game;
mod jugada_compu;
mod jugada_usuario;
mod keys;
mod panics;
mod practice;
mod random;
mod rules;
mod saved;
mod session;
mod stats;
mod text;
mod threads;
mod valida_ganador;
#[cfg(any(test, feature = "workshop"))]
mod workshop;

use std::process::ExitCode;

use crate::command_line::{Failure, Flags};
use crate::console::{Console, Stop};
use crate::jugada_compu::jugada_compu;
use crate::jugada_usuario::{Answer, Replay, ask_replay, jugada_usuario};
use crate::session::Session;
use crate::valida_ganador::valida_ganador;

fn main() -> ExitCode {
    run().map_or_else(
        |failure| command_line::report(&failure),
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), Failure> {
    let flags = Flags::read()?;
    let console = &mut Console::standard(flags.color, flags.plain);
    let outcome = command_line::begin(console, &flags).and_then(|session| {
        let Some(mut session) = session else {
            return Ok(());
        };
        let outcome = play(console, &mut session);
        session.close(console);
        Ok(outcome?)
    });
    match outcome {
        Err(Failure::Stop(Stop::Quit)) => console.say("Goodbye!"),
        other => other?,
    }
    console.flush();
    Ok(console.check()?)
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
                session.computer_plays(console, reply);
            } else {
                session.show_turn(console);
                match jugada_usuario(console, session.game())? {
                    Answer::Play(turn) => session.person_plays(console, turn),
                    Answer::Key(key) => session.press(console, key)?,
                }
            }
        };
        session.finish(console, ending);

        while session.game_is_over() {
            match ask_replay(console)? {
                Replay::Yes => session.next_game(console),
                Replay::No => return Err(Stop::Quit),
                Replay::Key(key) => session.press(console, key)?,
            }
        }
    }
}
