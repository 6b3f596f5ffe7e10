//! Sets puzzles until the course ends or the player leaves.

use super::show;
use crate::coach::course::{Course, Puzzle};
use crate::coach::explain::explain;
use crate::coach::review::is_mistake;
use crate::console::{Console, Key};
use crate::draw::scene::Scenery;
use crate::engine::solver::worth;
use crate::error::{Stop, Warning};
use crate::files::{Folder, history};
use crate::game::{Game, Settings};
use crate::jugada_usuario::{Answer, jugada_usuario};
use crate::words::practice;

pub fn run(console: &mut Console, folder: &Folder, settings: &Settings) -> Result<(), Stop> {
    let unread = |error| (Vec::new(), vec![Warning::File(error)]);
    let (records, warnings) = history::read(folder).unwrap_or_else(unread);
    console.warn(warnings)?;
    console.say(&practice::opening(settings.rules))?;

    let mut course = Course::new(settings.rules, &records, &mut settings.rng());
    let mut outcome = Ok(());
    while let (Some(puzzle), Ok(())) = (course.puzzle(), &outcome) {
        outcome = set(console, &mut course, &puzzle);
    }
    if matches!(outcome, Ok(()) | Err(Stop::Quit)) {
        console.say(&practice::summary(&course, settings.rules))?;
    }
    outcome
}

/// Asks until the answer is right. The first answer is the one that counts.
fn set(console: &mut Console, course: &mut Course, puzzle: &Puzzle) -> Result<(), Stop> {
    let (game, position) = (&puzzle.game, puzzle.game.position());
    console.say(&practice::heading(puzzle, worth(position).outcome()))?;
    show_board(console, game)?;
    let (mut is_first_try, mut had_hint) = (true, false);
    loop {
        match jugada_usuario(console, position)? {
            Answer::Move(cell) => {
                let is_right = !is_mistake(position, cell);
                if is_first_try {
                    course.count(is_right && !had_hint);
                    is_first_try = false;
                }
                console.say(&practice::answer(&explain(position, cell, &[]), is_right))?;
                if is_right {
                    return Ok(());
                }
            }
            Answer::Key(Key::Hint) => {
                had_hint = true;
                show::hint(console, game)?;
            }
            Answer::Key(Key::Board) => show_board(console, game)?,
            Answer::Key(Key::Help) => console.say(&practice::help(game.rules()))?,
            Answer::Key(Key::Quit) => return Err(Stop::Quit),
            Answer::Key(_) => console.say(practice::NOT_HERE)?,
        }
    }
}

fn show_board(console: &mut Console, game: &Game) -> Result<(), Stop> {
    show::board(console, game, &Scenery::default())?;
    console.say_all(practice::order_of_marks(game.position()))
}
