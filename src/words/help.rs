//! The rules and the keys, explained.

use super::practice_command;
use crate::game::Game;
use crate::rules::Rules;

pub const SUMMARY: &str = "\
1-9 move  h hint  u undo  r review
m levels and modes  ? help  q quit";

const DURING_A_GAME: &str = "\
1-9  play that cell
h    hint: the best move, and why";

const AFTER_A_GAME: &str = "\
y    play again
n    leave";

const AT_ANY_TIME: &str = "\
u    undo your last move
t    try again from your last mistake
r    review the game, move by move
b    show the board again
new  begin another game
m    menu: opponent, rules, background
?    this help
q    quit";

pub fn help(game: &Game) -> String {
    let for_now = match game.ending() {
        None => DURING_A_GAME,
        Some(_) => AFTER_A_GAME,
    };
    let (rules, term, practice) = (
        rules(game.rules()),
        term(game.rules()),
        practice_command(game.rules()),
    );
    format!(
        "{rules}\n{term}\nType one of these, then Enter:\n{for_now}\n{AT_ANY_TIME}\nFor puzzles: {practice}"
    )
}

/// The one word of the coach's that a new player may not know.
pub fn term(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "A threat is a free cell that would finish a line.",
        Rules::Misere => "A cell is safe if it finishes no line of yours.",
        Rules::Vanishing => {
            "A threat is a free cell that would finish a line. A mark in lower case goes next, and counts for no threat."
        }
    }
}

pub fn rules(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "Three in a row wins. A full board with no line is a draw.",
        Rules::Misere => "Three in a row loses. A full board with no line is a draw.",
        Rules::Vanishing => {
            "Each side keeps three marks: a fourth lifts your oldest, then a line wins. \
             No line in 60 moves is a draw."
        }
    }
}
