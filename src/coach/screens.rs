//! The screens that a session and the subcommands share. Small and ultimate part ways here.

use super::small::{review, screens};
use crate::backgrounds::scene::Scenery;
use crate::board::ultimate;
use crate::coach;
use crate::console::Console;
use crate::game::{Game, Opponent};
use crate::practice::strategy::Lesson;
use crate::practice::subject::{Step, Subject};
use crate::practice::{small_screens, ultimate_screens, words};
use crate::rules::{Cell, Move, Rules};
use crate::session::retry;

pub fn board(console: &mut Console, game: &Game, scenery: &Scenery) {
    match game {
        Game::Small(game) => screens::board(console, game, scenery),
        Game::Ultimate(game) => ultimate::show(console, game, scenery),
    }
}

/// The same, with nothing left out for a screen reader.
pub fn whole_board(console: &mut Console, game: &Game, scenery: &Scenery) {
    match game {
        Game::Small(game) => screens::board(console, game, scenery),
        Game::Ultimate(game) => ultimate::whole_board(console, game, scenery),
    }
}

pub fn one_board(console: &mut Console, game: &Game, board: Cell) {
    match game {
        Game::Small(game) => screens::board(console, game, &Scenery::default()),
        Game::Ultimate(game) => ultimate::one_board(console, game.position(), board),
    }
}

/// The game must not be over.
pub fn hint(console: &mut Console, game: &Game) {
    match game {
        Game::Small(game) => screens::hint(console, game),
        Game::Ultimate(game) => coach::ultimate::screens::hint(console, game),
    }
}

pub fn review(console: &mut Console, game: &Game, opponent: Opponent) {
    if !game.has_begun() {
        return console.say(review::NO_MOVES);
    }
    match game {
        Game::Small(game) => screens::review(console, game, opponent),
        Game::Ultimate(game) => coach::ultimate::screens::review(console, game, opponent),
    }
}

/// What X can learn from a game that the computer has just won.
pub fn after_loss(console: &mut Console, game: &Game, opponent: Opponent) {
    match game {
        Game::Small(game) => screens::after_loss(console, game, opponent),
        Game::Ultimate(_) => coach::ultimate::screens::after_loss(console),
    }
}

/// The numbers of the mistakes that people made. `t` goes back to the first of them.
pub fn mistakes(console: &mut Console, game: &Game, opponent: Opponent) -> Vec<usize> {
    match game {
        Game::Small(game) => review::mistakes(game, opponent),
        Game::Ultimate(game) => {
            let review = coach::ultimate::screens::think_through(console, game, opponent);
            review.mistakes.iter().map(|&(number, _)| number).collect()
        }
    }
}

/// Says whether a move that was tried again is good, and returns that.
pub fn retry_verdict(console: &mut Console, played: Move) -> bool {
    match played {
        Move::Small(position, cell) => screens::retry_verdict(console, position, cell),
        Move::Ultimate(position, square) => {
            let headings = [retry::GOOD, retry::MISTAKE];
            coach::ultimate::screens::verdict(console, position, square, headings)
        }
    }
}

/// Shows the worked example of a step, if it has one.
pub fn example(console: &mut Console, subject: Subject, step: Step) {
    match subject {
        Subject::Tactics(Rules::CLASSIC) => small_screens::example(console, step),
        Subject::Tactics(Rules::Small(_)) => {}
        Subject::Tactics(Rules::Ultimate) => ultimate_screens::endgame_example(console, step),
        Subject::Strategy => ultimate_screens::strategy_example(console, Lesson::taught_in(step)),
    }
}

pub fn puzzle(console: &mut Console, game: &Game) {
    match game {
        Game::Small(game) => small_screens::puzzle(console, game),
        Game::Ultimate(game) => ultimate_screens::puzzle(console, game),
    }
}

/// Says whether `answer` is right, and why.
pub fn verdict(console: &mut Console, answer: Move) {
    match answer {
        Move::Small(position, cell) => small_screens::verdict(console, position, cell),
        Move::Ultimate(position, square) => {
            let headings = [words::RIGHT, words::NOT_YET];
            coach::ultimate::screens::verdict(console, position, square, headings);
        }
    }
}

pub fn solution(console: &mut Console, puzzle: &Game) {
    match puzzle {
        Game::Small(game) => small_screens::solution(console, game.position()),
        Game::Ultimate(game) => ultimate_screens::solution(console, game.position()),
    }
}
