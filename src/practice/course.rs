//! Decides which puzzle comes next, and keeps the score.

use std::collections::VecDeque;

use super::achievements::{Achievement, Achievements};
use super::small::PUZZLES_PER_STEP;
use super::strategy::Lesson;
use super::subject::{Step, Subject};
use super::{endgame, own_mistakes, small, strategy_puzzles};
use crate::coach::small::review::is_mistake;
use crate::coach::ultimate::judge::judge;
use crate::engine::Outcome;
use crate::engine::solver::value;
use crate::game::{Game, Record, SmallGame};
use crate::random::Generator;
use crate::rules::{Move, Rules, SmallRules};

const STREAK_TO_PASS: usize = 3;
/// The three openings, and the opposite corners.
const KINDS_OF_FIRST_MOVE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    OwnGame,
    Step(Step),
    /// A pair from each step, for a player who has passed them all.
    Mixed,
}

#[derive(Debug)]
pub struct Puzzle {
    pub number: usize,
    pub topic: Topic,
    pub is_first_of_topic: bool,
    pub game: Game,
}

/// How far a step has come.
#[derive(Clone, Copy)]
pub struct Streak {
    pub step: Step,
    /// How many puzzles in a row were solved at the first try.
    pub length: usize,
    pub needed: usize,
}

impl Streak {
    pub fn is_complete(self) -> bool {
        self.length >= self.needed
    }
}

pub struct Course {
    pub subject: Subject,
    own: Vec<Game>,
    supply: Supply,
    /// The topics still to do.
    topics: VecDeque<Topic>,
    tried_in_topic: usize,
    /// How many were solved at the first try, in this topic.
    in_a_row: usize,
    /// As it stood once the last puzzle was scored, if that belonged to a step.
    pub last_streak: Option<Streak>,
    pub tried: usize,
    pub solved: usize,
}

impl Course {
    /// The player's `own` mistakes, and then the steps from `start` on, or those not yet passed.
    pub fn new(
        subject: Subject,
        own: Vec<Game>,
        achieved: &Achievements,
        start: Option<Step>,
        rng: Generator,
    ) -> Self {
        let mut topics = VecDeque::new();
        if !own.is_empty() {
            topics.push_back(Topic::OwnGame);
        }
        let is_due = |step: &Step| match start {
            Some(start) => *step >= start,
            None => !achieved.passed.contains(step),
        };
        topics.extend(
            subject
                .steps()
                .iter()
                .copied()
                .filter(is_due)
                .map(Topic::Step),
        );
        if start.is_none() && achieved.has_passed_all(subject) {
            topics.push_back(Topic::Mixed);
        }
        Self {
            subject,
            own,
            supply: Supply::new(subject, rng),
            topics,
            tried_in_topic: 0,
            in_a_row: 0,
            last_streak: None,
            tried: 0,
            solved: 0,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.topics.is_empty()
    }

    /// `None` once the course is finished. Each puzzle must be scored before the next is asked
    /// for.
    pub fn next_puzzle(&mut self) -> Option<Puzzle> {
        let topic = *self.topics.front()?;
        let place = self.tried_in_topic;
        let steps = self.subject.steps().len();
        let game = match topic {
            Topic::OwnGame => self.own[place].clone(),
            Topic::Step(step) => self.supply.puzzle(step, place),
            // Two steps on each time, so that the order does not give the kind away.
            Topic::Mixed => self
                .supply
                .puzzle(Step::ALL[2 * place % steps], place / steps),
        };
        Some(Puzzle {
            number: self.tried + 1,
            topic,
            is_first_of_topic: place == 0,
            game,
        })
    }

    /// Scores the present puzzle, as `solved` if it was right at the first try, with no hint.
    pub fn score(&mut self, puzzle: &Puzzle, solved: bool) -> Option<Achievement> {
        self.tried += 1;
        self.solved += usize::from(solved);
        self.tried_in_topic += 1;
        self.in_a_row = if solved { self.in_a_row + 1 } else { 0 };
        self.last_streak = self.streak();

        let is_done = self.is_done(puzzle.topic);
        let achievement = match puzzle.topic {
            Topic::OwnGame if solved => Some(Achievement::Corrected(puzzle.game.clone())),
            Topic::Step(step) if self.last_streak.is_some_and(Streak::is_complete) => {
                Some(Achievement::Passed(step))
            }
            _ => None,
        };
        if is_done {
            self.topics.pop_front();
            self.tried_in_topic = 0;
            self.in_a_row = 0;
        }
        achievement
    }

    /// `None` unless a step is at hand.
    pub fn streak(&self) -> Option<Streak> {
        let Topic::Step(step) = *self.topics.front()? else {
            return None;
        };
        let needed = match (self.subject.rules(), step) {
            (Rules::Small(SmallRules::Misere | SmallRules::Vanishing), _) => PUZZLES_PER_STEP,
            // Nobody passes before they have met each kind.
            (Rules::CLASSIC, Step::Fifth) if self.in_a_row == self.tried_in_topic => {
                KINDS_OF_FIRST_MOVE
            }
            (Rules::CLASSIC | Rules::Ultimate, _) => STREAK_TO_PASS,
        };
        let length = self.in_a_row;
        Some(Streak {
            step,
            length,
            needed,
        })
    }

    fn is_done(&self, topic: Topic) -> bool {
        let tried = self.tried_in_topic;
        match (topic, self.subject.rules()) {
            (Topic::OwnGame, _) => tried == self.own.len(),
            (Topic::Mixed, _) => tried == PUZZLES_PER_STEP * self.subject.steps().len(),
            (Topic::Step(_), Rules::Small(SmallRules::Misere | SmallRules::Vanishing)) => {
                tried == PUZZLES_PER_STEP
            }
            (Topic::Step(_), Rules::CLASSIC | Rules::Ultimate) => {
                self.streak().is_some_and(Streak::is_complete)
            }
        }
    }
}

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
pub fn own_puzzles(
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
        Rules::Ultimate => own_mistakes::own_mistakes(history, &achieved.corrected, progress)
            .into_iter()
            .take(OWN_MISTAKES)
            .map(Game::Ultimate)
            .collect(),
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
