//! The rules and the keys, explained.

use super::practice_command;
use crate::game::Game;
use crate::rules::{Rules, SmallRules};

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
t    try again where you went wrong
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
    let (note, last) = match game.rules() {
        Rules::Small(rules) => (
            term(rules),
            format!("For puzzles: {}", practice_command(rules)),
        ),
        Rules::Ultimate => (
            "Boards and cells are both numbered 1-9. A full board counts for nobody.",
            "Type 53 for board 5 and cell 3 at once.".to_owned(),
        ),
    };
    let rules = rules(game.rules());
    format!("{rules}\n{note}\nType one of these, then Enter:\n{for_now}\n{AT_ANY_TIME}\n{last}")
}

/// The one word of the coach's that a new player may not know.
pub fn term(rules: SmallRules) -> &'static str {
    match rules {
        SmallRules::Classic => "A threat is a free cell that would finish a line.",
        SmallRules::Misere => "A cell is safe if it finishes no line of yours.",
        SmallRules::Vanishing => {
            "A threat is a free cell that would finish a line. A mark in lower case goes next, and counts for no threat."
        }
    }
}

pub fn rules(rules: Rules) -> &'static str {
    match rules {
        Rules::Ultimate => {
            "Three in a row takes a small board, and three boards in a row win. The cell that you play names the board where the other side must play. Whoever is sent to a won or full board picks any open one."
        }
        Rules::Small(SmallRules::Classic) => {
            "Three in a row wins. A full board with no line is a draw."
        }
        Rules::Small(SmallRules::Misere) => {
            "Three in a row loses. A full board with no line is a draw."
        }
        Rules::Small(SmallRules::Vanishing) => {
            "Each side keeps three marks: a fourth lifts your oldest, then a line wins. \
             No line in 60 moves is a draw."
        }
    }
}
