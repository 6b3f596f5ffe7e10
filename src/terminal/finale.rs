//! What the game says when it ends.

use std::path::Path;

use colored::Colorize;

use super::console::Console;
use super::grid;
use super::stop::Stop;
use crate::board::Mark;
use crate::files::disk::FileError;
use crate::game::Game;
use crate::jugada_compu::Level;
use crate::score::Score;
use crate::settings::Opponent;
use crate::text::printable;
use crate::valida_ganador::Ending;

pub fn history_created(console: &mut Console, path: &Path) -> Result<(), Stop> {
    let path = printable(&path.to_string_lossy());
    console.say(&format!(
        "Games are saved in {path} unless you pass --no-history."
    ))
}

pub fn not_saved(console: &mut Console, error: &FileError) -> Result<(), Stop> {
    console.warn(&format!(
        "cannot save games in {error}. Set TICTACTOE_HOME to another folder, or pass --no-history."
    ))
}

/// A cup, when a person has won.
pub fn banner(console: &mut Console, ending: Ending, opponent: Opponent) -> Result<(), Stop> {
    let is_person = |&winner: &Mark| winner == Mark::X || opponent == Opponent::Human;
    let winner = match ending.winner().filter(is_person) {
        Some(winner) if !console.look.is_plain() => winner,
        _ => return Ok(()),
    };
    let cup = [
        format!("+ (| {winner} |) +"),
        r" . \___/ .".to_owned(),
        "    _|_".to_owned(),
    ];
    let colour = grid::colour_of(winner);
    console.draw(&grid::indent(
        &cup.map(|line| line.color(colour).to_string()),
    ))
}

/// Explains an ending that the board alone would make a puzzle of.
pub fn why_it_ended(console: &mut Console, game: &Game, ending: Ending) -> Result<(), Stop> {
    let position = game.position();
    match ending.winner() {
        None if !position.free().is_empty() => {
            console.say(&format!("No line after {} moves.", game.moves().len()))
        }
        Some(winner) if winner == position.turn() => console.say(&format!(
            "{} made a line, and a line loses.",
            winner.other()
        )),
        _ => Ok(()),
    }
}

pub fn result(console: &mut Console, ending: Ending, opponent: Opponent) -> Result<(), Stop> {
    match (ending.winner(), opponent) {
        (None, _) => console.say("Draw."),
        (Some(winner), Opponent::Human) => console.say(&format!("{winner} wins!")),
        (Some(Mark::X), Opponent::Computer(_)) => console.say("You win!"),
        (Some(Mark::O), Opponent::Computer(_)) => console.say("Computer wins."),
    }
}

pub fn next_level(console: &mut Console, next: Level) -> Result<(), Stop> {
    console.say(&format!(
        "Too easy? Type m, or use --level {}.",
        next.number()
    ))
}

pub fn score(console: &mut Console, score: Score, opponent: Opponent) -> Result<(), Stop> {
    let Score { x, o, draws } = score;
    console.say(&match opponent {
        Opponent::Computer(_) => format!("Score: you {x}, computer {o}, draws {draws}"),
        Opponent::Human => format!("Score: X {x}, O {o}, draws {draws}"),
    })
}
