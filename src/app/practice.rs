//! Sets puzzles until the course ends or the player leaves.

use super::show;
use crate::coach::course::{Course, Puzzle};
use crate::coach::explain::explain;
use crate::coach::puzzles::Problem;
use crate::coach::review::is_mistake;
use crate::console::Console;
use crate::draw::scene::Scenery;
use crate::engine::monte_carlo::Proof;
use crate::engine::solver::value;
use crate::error::{Stop, Warning};
use crate::files::{Folder, history};
use crate::jugada_usuario::{Answer, jugada_usuario};
use crate::keys::Key;
use crate::random;
use crate::rules::{Move, Rules};
use crate::settings::Settings;
use crate::words::{help, practice};

pub fn run(console: &mut Console, folder: &Folder, settings: &Settings) -> Result<(), Stop> {
    let Rules::Small(rules) = settings.rules else {
        return console.say(practice::NO_PUZZLES);
    };
    let unread = |error| (Vec::new(), vec![Warning::File(error)]);
    let (records, warnings) = history::read(folder).unwrap_or_else(unread);
    console.warn(warnings)?;
    console.say(&practice::opening(rules))?;

    let mut course = Course::new(rules, &records, &mut random::generator(settings.seed));
    let mut outcome = Ok(());
    while let (Some(puzzle), Ok(())) = (course.puzzle(), &outcome) {
        outcome = set(console, &mut course, &puzzle);
    }
    if matches!(outcome, Ok(()) | Err(Stop::Quit)) {
        console.say(&practice::summary(&course, rules))?;
    }
    outcome
}

/// Asks until the answer is right. The first answer is the one that counts.
fn set(console: &mut Console, course: &mut Course, puzzle: &Puzzle) -> Result<(), Stop> {
    let Problem { game, position } = &puzzle.problem;
    let position = *position;
    console.say(&practice::heading(puzzle, value(position).outcome()))?;
    show_board(console, &puzzle.problem)?;
    let (mut is_first_try, mut had_hint) = (true, false);
    loop {
        match jugada_usuario(console, position.into())? {
            Answer::Move(Move::Step(cell)) => {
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
                show::hint(console, game, &mut Proof::default())?;
            }
            Answer::Key(Key::Board) => show_board(console, &puzzle.problem)?,
            Answer::Key(Key::Help) => console.say(&help::in_practice(position.rules()))?,
            Answer::Key(Key::Quit) => return Err(Stop::Quit),
            Answer::Key(_) | Answer::Move(Move::Square(_)) => {
                console.say(&help::not_in_practice())?;
            }
        }
    }
}

fn show_board(console: &mut Console, problem: &Problem) -> Result<(), Stop> {
    show::board(console, &problem.game, &Scenery::default())?;
    console.say_all(practice::order_of_marks(problem.position))
}
