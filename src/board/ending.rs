//! What the game says when it ends.

use super::rule_sets::wording;
use crate::console::Console;
use crate::console::figure::{alone, text};
use crate::console::palette::Ink;
use crate::console::phrases::all_of;
use crate::game::{Game, Opponent, Score};
use crate::rules::{Mark, Rules};
use crate::valida_ganador::Ending;

/// Explains an ending that the board alone would make a puzzle of.
pub fn cause(game: &Game, ending: Ending) -> Option<String> {
    match (game.rules(), ending.winner()) {
        (Rules::Ultimate, Some(winner)) => Some(format!(
            "{winner} has boards {} in a line.",
            all_of(ending.line())
        )),
        (Rules::Ultimate, None) => Some("All nine boards are closed, with no line.".to_owned()),
        (rules @ Rules::Small(_), Some(winner)) => {
            let how_it_was_lost = wording(rules).how_it_was_lost?;
            Some(format!("{} {how_it_was_lost}", winner.other()))
        }
        // A full board explains itself.
        (Rules::Small(_), None) if game.position().choices().is_empty() => None,
        (Rules::Small(_), None) => Some(format!("No line after {} moves.", game.moves().len())),
    }
}

pub fn result(ending: Ending, opponent: Opponent) -> String {
    match (ending.winner(), opponent) {
        (None, _) => "Draw.".to_owned(),
        (Some(winner), Opponent::Human) => format!("{winner} wins!"),
        (Some(Mark::X), Opponent::Computer(_) | Opponent::Ladder(_)) => "You win!".to_owned(),
        (Some(Mark::O), Opponent::Computer(_) | Opponent::Ladder(_)) => "Computer wins.".to_owned(),
    }
}

pub fn score(Score { x, o, draws }: Score, opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(_) | Opponent::Ladder(_) => {
            format!("Score: you {x}, computer {o}, draws {draws}")
        }
        Opponent::Human => format!("Score: X {x}, O {o}, draws {draws}"),
    }
}

/// A screen reader is spared it.
pub fn show_cup(console: &mut Console, winner: Mark) {
    let look = console.look();
    if !look.is_plain() {
        let cup = [&format!("+ (| {winner} |) +"), r" . \___/ .", "    _|_"];
        let lines = cup.map(|line| text(line, Ink::Mark(winner)));
        console.draw(&alone(&lines, look.palette));
    }
}
