//! What the game says as it is played.

use super::ultimate_words;
use crate::console::phrases::move_name;
use crate::error::MoveError;
use crate::game::notation::rules_name;
use crate::game::{Level, Opponent, Rung};
use crate::help;
use crate::rules::{Move, Position, SmallPosition};
use crate::saved::ladder_words;
use crate::settings::Settings;

pub const GREETING: &str = "Happy Game!";
pub const GOODBYE: &str = "Goodbye!";
pub const ABANDONED: &str = "New game. The last one does not count.";
pub const LEFT: &str = "You left a game unfinished. It does not count.";
pub const REOPENED: &str = "This is practice: not scored or saved.";

pub fn opening(settings: &Settings) -> String {
    let mut lines = vec![sides(settings), help::keys_of_a_game()];
    if settings.is_on_the_ladder() {
        lines.push(ladder_words::HOW_TO_CLIMB.to_owned());
    }
    lines.join("\n")
}

pub fn sides(settings: &Settings) -> String {
    let rules = rules_name(settings.rules);
    match settings.opponent {
        Opponent::Computer(level) => {
            let number = level.number();
            let levels = Level::ALL.len();
            format!("Level {number} of {levels}, {rules} rules. You are X.")
        }
        Opponent::Ladder(rung) => {
            let top = Rung::TOP.number();
            format!("Rung {} of {top}, {rules} rules. You are X.", rung.number())
        }
        Opponent::Human => format!("Two players, {rules} rules."),
    }
}

pub fn prompt(position: Position) -> String {
    let what = if position.is_choosing() {
        "board"
    } else {
        "move"
    };
    format!("Your {what} ({}): ", position.turn())
}

/// What a player needs to know this turn, besides the board.
pub fn before_the_prompt(position: Position, is_plain: bool) -> Vec<String> {
    match position {
        // A grid shows these marks in lower case.
        Position::Small(small) if is_plain => next_to_go(small),
        Position::Small(_) => Vec::new(),
        Position::Ultimate(ultimate) => vec![ultimate_words::turn(ultimate)],
    }
}

/// What a player needs to hear only at the first turns on which it matters.
pub fn rule_of_the_turn(position: Position, is_plain: bool) -> Vec<String> {
    match position {
        Position::Small(_) if is_plain => Vec::new(),
        Position::Small(small) => next_to_go(small),
        Position::Ultimate(ultimate) => ultimate_words::sending(ultimate).into_iter().collect(),
    }
}

/// Names the marks that this turn and the next will lift, if they lift any.
fn next_to_go(position: SmallPosition) -> Vec<String> {
    let own = position.turn();
    let other = position.turn().other();
    let theirs = position
        .next_to_go(other)
        .map(|cell| format!("{other}'s mark on {cell} goes after {other}'s move."));
    let yours = position
        .next_to_go(own)
        .map(|cell| format!("Your mark on {cell} goes after this move."));
    theirs.into_iter().chain(yours).collect()
}

/// What a move does besides placing a mark: it may lift one, or close a board.
pub fn consequence(played: Move) -> Option<String> {
    match played {
        Move::Small(position, _) => {
            let mark = position.turn();
            let lifted = position.next_to_go(mark)?;
            Some(format!("{mark}'s mark on {lifted} is gone."))
        }
        Move::Ultimate(position, square) => ultimate_words::closed(position, square),
    }
}

pub fn refusal(error: &MoveError, position: Position) -> String {
    let advice = match (error, position) {
        (MoveError::Taken(cell), Position::Small(small))
            if small.next_to_go(small.turn()) == Some(*cell) =>
        {
            "Its mark goes only after you play another cell.".to_owned()
        }
        (MoveError::Taken(_), _) if position.is_choosing() => {
            "Type only the board, to see its cells.".to_owned()
        }
        (MoveError::Taken(_) | MoveError::WrongBoard { .. }, _) => {
            format!("Free: {}.", position.choices())
        }
        (MoveError::BoardClosed(_), _) => format!("Open: {}.", position.choices()),
        _ => "Type 1-9, or ? for help.".to_owned(),
    };
    format!("{error} {advice}")
}

pub fn computer_move(played: Move) -> String {
    let line = format!("Computer plays {}.", move_name(played));
    match consequence(played) {
        Some(consequence) => format!("{line} {consequence}"),
        None => line,
    }
}

/// For a player who cannot see its brackets on the board.
pub fn last_move(played: Move) -> String {
    format!(
        "Last move: {} played {}.",
        played.mover(),
        move_name(played)
    )
}

pub fn undone(moves: &[Move]) -> String {
    let names: Vec<_> = moves.iter().copied().map(move_name).collect();
    match moves {
        [] => "Nothing to undo yet.".to_owned(),
        _ => format!("Took back {}.", names.join(" and ")),
    }
}
