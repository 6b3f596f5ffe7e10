//! Puts the coach's hints and reviews into words.

use colored::{Color, Colorize};

use super::console::Console;
use super::look::Look;
use super::stop::Stop;
use super::{finale, grid, screen};
use crate::board::{Cell, Cells, Mark};
use crate::coach::{self, Hint, Mistake, Reason, Step};
use crate::game::Game;
use crate::settings::{Background, Opponent};
use crate::solver::{Outcome, Worth};

/// The game must not be over.
pub fn hint(console: &mut Console, game: &Game) -> Result<(), Stop> {
    let position = game.position();
    let hint = coach::hint(position);
    let why = reason(hint.reason, position.turn().other());
    console.say(&format!("Hint: play {}. {why}", hint.cell))?;

    for group in hint.worths.chunk_by(|a, b| a.1.outcome() == b.1.outcome()) {
        let parts: Vec<_> = group.chunk_by(|a, b| a.1 == b.1).map(equal_cells).collect();
        let heading = heading(group[0].1.outcome());
        console.say(&format!("{heading}: {}", parts.join("; ")))?;
    }

    if console.look.is_plain() {
        return Ok(());
    }
    console.figure(&board_and_verdicts(console.look, game, &hint))
}

fn reason(reason: Reason, other: Mark) -> String {
    match reason {
        Reason::WinsNow => "It wins now.".to_owned(),
        Reason::LeavesNoSafeCell => format!("It leaves {other} no move but to finish a line."),
        Reason::WinsOnceLifted(cell) => {
            format!("{other}'s mark on {cell} goes next, and then you win there.")
        }
        Reason::HasNoSafeCell => "Every free cell finishes a line of yours.".to_owned(),
        Reason::MakesTwoThreats => {
            format!("It makes two threats at once, and {other} can block only one.")
        }
        Reason::Blocks => format!("It blocks {other}'s line."),
        Reason::PreventsTwoThreats => {
            format!("It prevents {other} from making two threats at once.")
        }
        Reason::ForcesReplyAt(cell) => format!("It forces {other} to reply at {cell}."),
        Reason::WinsInTheEnd => format!("It wins in the end, whatever {other} does."),
        Reason::HoldsTheDraw => "It holds the draw.".to_owned(),
        Reason::HoldsOutLongest => {
            "Every move can be beaten, and this holds out longest.".to_owned()
        }
    }
}

fn heading(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "Wins",
        Outcome::Draw => "Draws",
        Outcome::Loss => "Loses",
    }
}

/// The player's own moves to the end, this one included.
fn own_moves(worth: Worth) -> Option<u8> {
    worth.distance().map(|moves| moves.div_ceil(2))
}

/// Cells of one worth, as in `1, 3 (2 moves)`.
fn equal_cells(equals: &[(Cell, Worth)]) -> String {
    let cells: Cells = equals.iter().map(|&(cell, _)| cell).collect();
    match own_moves(equals[0].1) {
        None => cells.to_string(),
        Some(1) => format!("{cells} (1 move)"),
        Some(moves) => format!("{cells} ({moves} moves)"),
    }
}

/// Side by side, with a legend, in 40 columns.
fn board_and_verdicts(look: Look, game: &Game, hint: &Hint) -> Vec<String> {
    let verdicts = grid::grid(look, |cell| {
        let found = hint.worths.iter().find(|&&(free, _)| free == cell);
        found.map_or("   ".to_owned(), |&(_, worth)| verdict(worth))
    });
    let legend = ["W wins", "", "D draws", "", "L loses"];
    let rows = grid::board(look, game)
        .into_iter()
        .zip(verdicts)
        .zip(legend);
    let lines: Vec<_> = rows
        .map(|((board, verdicts), legend)| format!("{board}    {verdicts}   {legend}"))
        .collect();
    grid::indent(&lines)
}

pub(super) fn colour_of(outcome: Outcome) -> Color {
    match outcome {
        Outcome::Win => Color::Green,
        Outcome::Draw => Color::Cyan,
        Outcome::Loss => Color::Magenta,
    }
}

fn verdict(worth: Worth) -> String {
    let outcome = worth.outcome();
    let letter = &heading(outcome)[..1];
    let moves = own_moves(worth).map_or(" ".to_owned(), |moves| moves.to_string());
    format!(" {letter}{moves}")
        .color(colour_of(outcome))
        .to_string()
}

pub fn review(console: &mut Console, game: &Game, opponent: Opponent) -> Result<(), Stop> {
    if game.moves().is_empty() {
        console.say("No moves to review yet.")?;
    }
    coach::review(game).try_for_each(|step| console.say(&step_line(step)))?;

    let ending = game.ending();
    // Except in plain output, a hint draws the board itself.
    if ending.is_some() || console.look.is_plain() {
        screen::board(console, game, &Background::none())?;
    }
    match ending {
        Some(ending) => finale::result(console, ending, opponent),
        None => hint(console, game),
    }
}

fn step_line(step: Step) -> String {
    let played = format!("{}. {} plays {}.", step.number, step.mark, step.cell);
    let Some(Mistake {
        before,
        after,
        better,
    }) = step.mistake
    else {
        return played;
    };
    let [before, after] = [before, after].map(|outcome| match outcome {
        Outcome::Win => "a win",
        Outcome::Draw => "a draw",
        Outcome::Loss => "a loss",
    });
    format!("{played} Mistake: {before} became {after}. Better: {better}.")
}

/// Tells X why the computer has won.
pub fn after_loss(console: &mut Console, game: &Game) -> Result<(), Stop> {
    let Some((Step { number, cell, .. }, mistake)) = coach::last_mistake(game, Mark::X) else {
        return console.say("You made no mistake. The opening had already decided the game.");
    };
    let better = mistake.better.iter().take(1).collect::<Cells>();
    let done = if mistake.before == Outcome::Win {
        "won"
    } else {
        "held"
    };
    console.say(&format!(
        "Your last mistake was {cell} (move {number}); {better} would have {done}. Type u to go back."
    ))
}
