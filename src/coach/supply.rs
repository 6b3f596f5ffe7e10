//! Where a course gets its puzzles: from a list of every position on one board, or from play.

use super::memory::Memory;
use super::review::is_mistake;
use super::step::Step;
use super::ultimate::solution::Solution;
use super::{puzzles, ultimate};
use crate::engine::Outcome;
use crate::engine::solver::value;
use crate::game::{Game, Record, SmallGame};
use crate::random::Generator;
use crate::rules::{Move, Rules};

const OWN_MISTAKES: usize = 3;

pub enum Supply {
    Listed(Box<[Vec<SmallGame>; 5]>),
    Played(Generator),
}

impl Supply {
    pub fn new(rules: Rules, mut rng: Generator) -> Self {
        match rules {
            Rules::Small(rules) => Self::Listed(Box::new(puzzles::by_step(rules, &mut rng))),
            Rules::Ultimate => Self::Played(rng),
        }
    }

    /// A game with X to move, for the puzzle at `place` in `step`.
    pub fn puzzle(&mut self, step: Step, place: usize) -> Game {
        match self {
            Self::Listed(by_step) => {
                let games = &by_step[step.index()];
                Game::Small(games[place % games.len()].clone())
            }
            Self::Played(rng) => Game::Large(ultimate::puzzles::find(step, rng)),
        }
    }
}

pub fn own_mistakes(rules: Rules, history: &[Record], memory: &Memory) -> Vec<Game> {
    match rules {
        Rules::Small(rules) => puzzles::own_mistakes(history, rules, &memory.mended)
            .take(OWN_MISTAKES)
            .map(Game::Small)
            .collect(),
        Rules::Ultimate => ultimate::puzzles::own_mistakes(history, &memory.mended)
            .take(OWN_MISTAKES)
            .map(Game::Large)
            .collect(),
    }
}

/// Whether a right answer to `puzzle` wins. If not, it draws.
pub fn can_be_won(puzzle: &Game) -> bool {
    match puzzle {
        Game::Small(game) => value(game.position()).outcome() == Outcome::Win,
        Game::Large(game) => Solution::of(game.position()).is_a_win(),
    }
}

/// Any answer to a puzzle that keeps the best result is right.
pub fn is_right(answer: Move) -> bool {
    match answer {
        Move::Small(position, cell) => !is_mistake(position, cell),
        Move::Large(position, square) => Solution::of(position).is_right(square),
    }
}
