//! Where a course gets its puzzles: from a list of every position on one board, or from play.

use super::achievements::Achievements;
use super::step::Step;
use super::strategy::Lesson;
use super::subject::Subject;
use super::{endgame, small, strategy_puzzles};
use crate::coach::small::review::is_mistake;
use crate::coach::ultimate::judge::judge;
use crate::engine::Outcome;
use crate::engine::solver::value;
use crate::game::{Game, Record, SmallGame};
use crate::random::Generator;
use crate::rules::{Move, Rules};

const OWN_MISTAKES: usize = 3;

pub enum Supply {
    Listed(Box<[Vec<SmallGame>; 5]>),
    Endgames(Generator),
    MiddleGames(Generator),
}

impl Supply {
    pub fn new(subject: Subject, mut rng: Generator) -> Self {
        match subject {
            Subject::Tactics(Rules::Small(rules)) => {
                Self::Listed(Box::new(small::by_step(rules, &mut rng)))
            }
            Subject::Tactics(Rules::Ultimate) => Self::Endgames(rng),
            Subject::Strategy => Self::MiddleGames(rng),
        }
    }

    /// A game with X to move, for the puzzle at `place` in `step`.
    pub fn puzzle(&mut self, step: Step, place: usize) -> Game {
        match self {
            Self::Listed(by_step) => {
                let games = &by_step[step.index()];
                Game::Small(games[place % games.len()].clone())
            }
            Self::Endgames(rng) => Game::Ultimate(endgame::find(step, rng)),
            Self::MiddleGames(rng) => {
                Game::Ultimate(strategy_puzzles::find(Lesson::taught_in(step), rng))
            }
        }
    }
}

/// Calls `progress` if it takes a while, with how much is done and of how much.
pub fn own_mistakes(
    rules: Rules,
    history: &[Record],
    achieved: &Achievements,
    progress: impl FnMut(usize, usize),
) -> Vec<Game> {
    match rules {
        Rules::Small(rules) => small::own_mistakes(history, rules, &achieved.corrected)
            .take(OWN_MISTAKES)
            .map(Game::Small)
            .collect(),
        Rules::Ultimate => {
            super::own_mistakes::own_mistakes(history, &achieved.corrected, progress)
                .into_iter()
                .take(OWN_MISTAKES)
                .map(Game::Ultimate)
                .collect()
        }
    }
}

/// What a right answer to `puzzle` leads to, if that is proved.
pub fn goal(puzzle: &Game) -> Option<Outcome> {
    match puzzle {
        Game::Small(game) => Some(value(game.position()).outcome()),
        Game::Ultimate(game) => judge(game.position()).best().standing.proved(),
    }
}

/// Any answer to a puzzle that is no mistake is right.
pub fn is_right(answer: Move) -> bool {
    match answer {
        Move::Small(position, cell) => !is_mistake(position, cell),
        Move::Ultimate(position, square) => !judge(position).is_mistake(square),
    }
}
