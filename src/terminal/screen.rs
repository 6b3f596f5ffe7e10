//! What the game says as it is played.

use std::path::Path;

use colored::Colorize;

use super::console::Console;
use super::stop::Stop;
use super::{grid, keys, scene};
use crate::board::{Cell, Mark};
use crate::files::disk::FileError;
use crate::game::{Game, IllegalMove};
use crate::jugada_compu::Level;
use crate::notation::MoveError;
use crate::position::{Position, Rules};
use crate::score::Score;
use crate::settings::{Background, Opponent, Settings};
use crate::text::printable;
use crate::valida_ganador::Ending;

pub fn greeting(console: &mut Console) -> Result<(), Stop> {
    console.say(&"Happy Game!".cyan().to_string())
}

pub fn goodbye(console: &mut Console) -> Result<(), Stop> {
    console.say("Goodbye!")
}

pub fn opening(console: &mut Console, settings: &Settings) -> Result<(), Stop> {
    let rules = settings.rules.name();
    console.say(&match settings.opponent() {
        Opponent::Computer(level) => {
            let (number, levels) = (level.number(), Level::ALL.len());
            format!("Level {number} of {levels}, {rules} rules. You are X.")
        }
        Opponent::Human => format!("Two players, {rules} rules."),
    })?;
    if settings.rules != Rules::default() {
        console.say(explanation(settings.rules))?;
    }
    keys::SUMMARY.iter().try_for_each(|line| console.say(line))
}

pub fn help(console: &mut Console, game: &Game) -> Result<(), Stop> {
    console.say(explanation(game.rules()))?;
    console.say("Type one of these, then Enter:")?;
    let for_now = match game.ending() {
        None => keys::DURING_A_GAME,
        Some(_) => keys::AFTER_A_GAME,
    };
    let mut lines = for_now.iter().chain(keys::AT_ANY_TIME);
    lines.try_for_each(|line| console.say(line))
}

fn explanation(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "Three in a row wins. A full board with no line is a draw.",
        Rules::Misere => "Three in a row loses. A full board with no line is a draw.",
        Rules::Vanishing => {
            "Three in a row wins, but a fourth mark first lifts your oldest. No line in 60 moves is a draw."
        }
    }
}

pub fn board(console: &mut Console, game: &Game, background: &Background) -> Result<(), Stop> {
    let look = console.look;
    let lines = if look.is_plain() {
        grid::sentences(game)
    } else {
        scene::around(&grid::board(look, game), background, look)
    };
    console.figure(&lines)
}

/// Names the mark that this turn will lift, if there is one.
pub fn next_to_go(console: &mut Console, position: Position) -> Result<(), Stop> {
    match position.next_to_go() {
        Some(cell) => console.say(&format!("Your mark on {cell} goes after this move.")),
        None => Ok(()),
    }
}

pub fn refusal(console: &mut Console, error: &MoveError, position: Position) -> Result<(), Stop> {
    let advice = match error {
        MoveError::Illegal(IllegalMove::Taken(cell)) if position.next_to_go() == Some(*cell) => {
            "Its mark goes only after you play another cell.".to_owned()
        }
        MoveError::Illegal(IllegalMove::Taken(_)) => format!("Free: {}.", position.free()),
        _ => "Type 1-9, or ? for help.".to_owned(),
    };
    console.say(&format!("{error} {advice}"))
}

pub fn computer_move(console: &mut Console, cell: Cell) -> Result<(), Stop> {
    console.say(&format!("Computer plays {cell}."))
}

pub fn undone(console: &mut Console, moves: &[Cell]) -> Result<(), Stop> {
    let cells: Vec<_> = moves.iter().map(Cell::to_string).collect();
    match moves {
        [] => console.say("Nothing to undo yet."),
        _ => console.say(&format!("Took back {}.", cells.join(" and "))),
    }
}

pub fn practice(console: &mut Console) -> Result<(), Stop> {
    console.say("This is practice: not scored or saved.")
}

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
