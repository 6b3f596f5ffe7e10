//! Tic-tac-toe for the terminal. This file is the flowchart; the README has a map of the rest.

mod board;
mod cli;
mod coach;
mod files;
mod game;
mod jugada_compu;
mod jugada_usuario;
mod notation;
mod position;
mod score;
mod session;
mod settings;
mod solver;
mod stats;
mod subcommands;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod valida_ganador;

use std::process::ExitCode;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::cli::{Cli, Command};
use crate::jugada_compu::jugada_compu;
use crate::jugada_usuario::{Answer, Replay, ask_replay, jugada_usuario};
use crate::session::Session;
use crate::terminal::console::Console;
use crate::terminal::keys::Key;
use crate::terminal::look::Look;
use crate::terminal::stop::{self, Stop};
use crate::terminal::{menu, screen};
use crate::valida_ganador::{Ending, valida_ganador};

fn main() -> ExitCode {
    let outcome = match Cli::read() {
        Ok(cli) => run(&cli),
        Err(answer) => stop::answer_command_line(&answer),
    };
    outcome.map_or_else(Stop::report, |()| ExitCode::SUCCESS)
}

fn run(cli: &Cli) -> Result<(), Stop> {
    let console = &mut Console::standard(Look::detect(cli.color, cli.plain));
    let outcome = match &cli.command {
        None => play(console, cli),
        Some(Command::Review(review)) => subcommands::review(console, cli.listed_game(review)?),
        Some(Command::Stats) => subcommands::stats(console),
        Some(Command::Backgrounds) => subcommands::backgrounds(console),
    };
    match outcome {
        Err(Stop::Quit) => screen::goodbye(console)?,
        other => other?,
    }
    console.flush()
}

/// The replay loop: game after game, until a [`Stop`].
fn play(console: &mut Console, cli: &Cli) -> Result<(), Stop> {
    let mut settings = cli.settings(console)?;
    // Unlike `StdRng`, this generator gives the same numbers on every platform.
    let mut rng = settings
        .seed
        .map_or_else(rand::make_rng, Xoshiro256PlusPlus::seed_from_u64);

    screen::greeting(console)?;
    if cli.menu {
        menu::run(console, &mut settings)?;
    }
    let mut session = Session::start(console, settings)?;
    loop {
        let ending = play_turns(&mut session, &mut rng)?;
        session.finish(ending)?;

        while session.game.ending().is_some() {
            match ask_replay(session.console)? {
                Replay::Yes => session.next_game(),
                Replay::No => return Err(Stop::Quit),
                Replay::Key(key) => session.press(key)?,
            }
        }
    }
}

/// The turn loop: move after move, until the game ends.
fn play_turns(session: &mut Session, rng: &mut impl Rng) -> Result<Ending, Stop> {
    loop {
        let position = session.game.position();
        if let Some(ending) = valida_ganador(position) {
            return Ok(ending);
        }
        if let Some(level) = session.computer_to_move() {
            let cell = jugada_compu(level, position, rng);
            session.game.play(cell)?;
            screen::computer_move(session.console, cell)?;
        } else {
            person_turn(session)?;
        }
    }
}

/// Shows the board, then takes answers until one of them may have changed it.
fn person_turn(session: &mut Session) -> Result<(), Stop> {
    session.show_board()?;
    loop {
        match jugada_usuario(session.console, &session.game)? {
            Answer::Move(cell) => return Ok(session.game.play(cell)?),
            Answer::Key(key @ (Key::Undo | Key::Menu)) => return session.press(key),
            Answer::Key(key) => session.press(key)?,
        }
    }
}
