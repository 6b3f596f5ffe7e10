//! What the game says as it is played.

use colored::Colorize;

use super::console::Console;
use super::stop::Stop;
use super::{grid, keys, scene};
use crate::board::Cell;
use crate::game::{Game, IllegalMove};
use crate::jugada_compu::Level;
use crate::notation::MoveError;
use crate::position::{Position, Rules};
use crate::settings::{Background, Opponent, Settings};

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
            "Each side keeps three marks: a fourth lifts your oldest, then a line wins. No line in 60 moves is a draw."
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
