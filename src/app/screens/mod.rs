//! The screens that a session and the subcommands share. Small and ultimate part ways here.

mod passage;
mod small;
mod small_practice;
mod ultimate;
mod ultimate_coach;
mod ultimate_practice;

use crate::coach::step::Step;
use crate::coach::subject::Subject;
use crate::coach::ultimate::strategy::Lesson;
use crate::console::Console;
use crate::draw::scene::Scenery;
use crate::error::Stop;
use crate::game::{Game, Opponent};
use crate::rules::{Cell, Move, Rules};
use crate::{coach, words};

pub fn board(console: &mut Console, game: &Game, scenery: &Scenery) -> Result<(), Stop> {
    match game {
        Game::Small(game) => small::board(console, game, scenery),
        Game::Ultimate(game) => ultimate::board(console, game, scenery),
    }
}

/// The same, with nothing left out for a screen reader.
pub fn whole_board(console: &mut Console, game: &Game, scenery: &Scenery) -> Result<(), Stop> {
    match game {
        Game::Small(game) => small::board(console, game, scenery),
        Game::Ultimate(game) => ultimate::whole_board(console, game, scenery),
    }
}

pub fn one_board(console: &mut Console, game: &Game, board: Cell) -> Result<(), Stop> {
    match game {
        Game::Small(game) => small::board(console, game, &Scenery::default()),
        Game::Ultimate(game) => ultimate::one_board(console, game.position(), board),
    }
}

/// The game must not be over.
pub fn hint(console: &mut Console, game: &Game) -> Result<(), Stop> {
    match game {
        Game::Small(game) => small::hint(console, game),
        Game::Ultimate(game) => ultimate_coach::hint(console, game),
    }
}

pub fn review(console: &mut Console, game: &Game, opponent: Opponent) -> Result<(), Stop> {
    if !game.has_begun() {
        return console.say(words::review::NO_MOVES);
    }
    match game {
        Game::Small(game) => small::review(console, game, opponent),
        Game::Ultimate(game) => ultimate_coach::review(console, game, opponent),
    }
}

/// What X can learn from a game that the computer has just won.
pub fn after_loss(console: &mut Console, game: &Game, opponent: Opponent) -> Result<(), Stop> {
    match game {
        Game::Small(game) => small::after_loss(console, game, opponent),
        Game::Ultimate(_) => ultimate_coach::after_loss(console),
    }
}

/// The numbers of the mistakes that people made. `t` goes back to the first of them.
pub fn mistakes(console: &mut Console, game: &Game, opponent: Opponent) -> Vec<usize> {
    match game {
        Game::Small(game) => coach::review::mistakes(game, opponent),
        Game::Ultimate(game) => {
            let review = ultimate_coach::think_through(console, game, opponent);
            review.mistakes.iter().map(|&(number, _)| number).collect()
        }
    }
}

/// Says whether a move that was tried again is good, and returns that.
pub fn retry_verdict(console: &mut Console, played: Move) -> Result<bool, Stop> {
    match played {
        Move::Small(position, cell) => small::retry_verdict(console, position, cell),
        Move::Ultimate(position, square) => {
            let headings = [words::retry::GOOD, words::retry::MISTAKE];
            ultimate_coach::verdict(console, position, square, headings)
        }
    }
}

/// Shows the worked example of a step, if it has one.
pub fn example(console: &mut Console, subject: Subject, step: Step) -> Result<(), Stop> {
    match subject {
        Subject::Tactics(Rules::CLASSIC) => small_practice::example(console, step),
        Subject::Tactics(Rules::Small(_)) => Ok(()),
        Subject::Tactics(Rules::Ultimate) => ultimate_practice::endgame_example(console, step),
        Subject::Strategy => ultimate_practice::strategy_example(console, Lesson::taught_in(step)),
    }
}

pub fn puzzle(console: &mut Console, game: &Game) -> Result<(), Stop> {
    match game {
        Game::Small(game) => small_practice::puzzle(console, game),
        Game::Ultimate(game) => ultimate_practice::puzzle(console, game),
    }
}

/// Says whether `answer` is right, and why.
pub fn verdict(console: &mut Console, answer: Move) -> Result<(), Stop> {
    match answer {
        Move::Small(position, cell) => small_practice::verdict(console, position, cell),
        Move::Ultimate(position, square) => {
            let headings = [words::practice::RIGHT, words::practice::NOT_YET];
            ultimate_coach::verdict(console, position, square, headings).map(|_| ())
        }
    }
}

pub fn solution(console: &mut Console, puzzle: &Game) -> Result<(), Stop> {
    match puzzle {
        Game::Small(game) => small_practice::solution(console, game.position()),
        Game::Ultimate(game) => ultimate_practice::solution(console, game.position()),
    }
}
