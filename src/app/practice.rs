//! Sets puzzles until the course ends or the player leaves.

use super::screens;
use crate::coach::course::{Course, Puzzle};
use crate::coach::explain::explain;
use crate::coach::review::is_mistake;
use crate::console::Console;
use crate::draw::scene::Scenery;
use crate::engine::solver::value;
use crate::error::{Stop, Warning};
use crate::files::{Folder, history};
use crate::game::SmallGame;
use crate::jugada_usuario::{Answer, ask};
use crate::keys::Key;
use crate::random;
use crate::rules::Rules;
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
    let outcome = set_all(console, &mut course);
    if matches!(outcome, Ok(()) | Err(Stop::Quit)) {
        console.say(&practice::summary(&course, rules))?;
    }
    outcome
}

fn set_all(console: &mut Console, course: &mut Course) -> Result<(), Stop> {
    while let Some(puzzle) = course.puzzle() {
        set(console, course, &puzzle)?;
    }
    Ok(())
}

/// Asks until the answer is right. The first answer is the one that counts.
fn set(console: &mut Console, course: &mut Course, puzzle: &Puzzle) -> Result<(), Stop> {
    let game = &puzzle.game;
    let position = game.position();
    console.say(&practice::heading(puzzle, value(position).outcome()))?;
    show_board(console, game)?;
    let mut is_first_try = true;
    let mut had_hint = false;
    let legal_cell = |line: &str| {
        let cell = line.parse()?;
        game.clone().play(cell).map(|()| cell)
    };
    loop {
        match ask(console, position.into(), legal_cell)? {
            Answer::Play(cell) => {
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
                screens::small::hint(console, game)?;
            }
            Answer::Key(Key::Board) => show_board(console, game)?,
            Answer::Key(Key::Help) => console.say(&help::in_practice(position.rules()))?,
            Answer::Key(Key::Quit) => return Err(Stop::Quit),
            Answer::Key(_) => {
                console.say(&help::not_in_practice())?;
            }
        }
    }
}

fn show_board(console: &mut Console, game: &SmallGame) -> Result<(), Stop> {
    screens::small::board(console, game, &Scenery::default())?;
    console.say_all(practice::order_of_marks(game.position()))
}
