//! Tic-tac-toe for the terminal. This file is the flowchart; `README.md` beside it is the map.

mod backgrounds;
mod board;
mod coach;
mod command_line;
mod console;
mod engine;
mod error;
mod error_words;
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
mod settings;
mod stats;
mod text;
mod valida_ganador;
#[cfg(any(test, feature = "workshop"))]
mod workshop;

use std::process::ExitCode;

use crate::board::turn;
use crate::command_line::{Flags, Session};
use crate::console::Console;
use crate::error::Stop;
use crate::jugada_compu::jugada_compu;
use crate::jugada_usuario::{Answer, Replay, ask_replay, jugada_usuario};
use crate::valida_ganador::valida_ganador;

fn main() -> ExitCode {
    Flags::read()
        .and_then(|flags| run(&flags))
        .map_or_else(command_line::report, |()| ExitCode::SUCCESS)
}

fn run(flags: &Flags) -> Result<(), Stop> {
    let mut console = Console::standard(flags.color, flags.plain);
    let outcome = match command_line::begin(&mut console, flags) {
        Ok(Some(mut session)) => {
            let outcome = play(&mut console, &mut session);
            session.close(&mut console).and(outcome)
        }
        Ok(None) => Ok(()),
        Err(stop) => Err(stop),
    };
    match outcome {
        Err(Stop::Quit) => console.say(turn::GOODBYE)?,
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
