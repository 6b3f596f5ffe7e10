//! Decides which puzzle comes next, and keeps the score.

use std::collections::VecDeque;
use std::fmt;

use super::achievements::{Achievement, Achievements};
use super::puzzle::{Puzzle, Topic};
use super::small::lessons;
use super::small::positions::{self, PUZZLES_PER_STEP};
use super::step::Step;
use super::subject::Subject;
use super::ultimate::endgame;
use super::ultimate::strategy::Lesson;
use super::ultimate::trades::Puzzles;
use crate::coach::Judge;
use crate::game::{Game, SmallGame};
use crate::random::Generator;
use crate::rules::{Rules, SmallRules};

const STREAK_TO_PASS: usize = 3;
/// The step on first moves has four kinds of puzzle: O has opened on a corner, on a side or in the
/// centre, or holds two opposite corners.
const KINDS_OF_FIRST_MOVE: usize = 4;

/// How a puzzle counts. Only its first answer does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstTry {
    /// The answer was right, with no hint.
    Solved,
    Missed,
}

/// How far a step has come.
#[derive(Clone, Copy)]
pub struct Streak {
    pub step: Step,
    /// How many puzzles in a row were solved at the first try.
    pub length: usize,
    pub needed: usize,
    /// Whether the step sets no more puzzles.
    pub is_over: bool,
}

impl Streak {
    pub fn is_complete(self) -> bool {
        self.length >= self.needed
    }
}

impl fmt::Display for Streak {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let step = self.step.number();
        let so_far = format!("{} of {} in a row", self.length, self.needed);
        if self.is_complete() {
            write!(f, "Step {step} passed. {so_far}!")
        } else if self.is_over {
            write!(f, "{so_far}. Step {step} is left for another time.")
        } else if self.length == 0 {
            write!(f, "{so_far}. Only a first try with no hint counts.")
        } else {
            write!(f, "{so_far}.")
        }
    }
}

pub struct Course {
    pub subject: Subject,
    /// The puzzles made from the player's own mistakes.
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
        for &step in subject.steps() {
            let is_to_do = match start {
                Some(start) => step >= start,
                None => !achieved.passed.contains_key(&step),
            };
            if is_to_do {
                topics.push_back(Topic::Step(step));
            }
        }
        if start.is_none() && achieved.passed.len() == subject.steps().len() {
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
    pub fn next_puzzle(&mut self, judge: &mut Judge) -> Option<Puzzle> {
        let topic = *self.topics.front()?;
        let place = self.tried_in_topic;
        let steps = self.subject.steps();
        let (game, step) = match topic {
            Topic::OwnGame => {
                let game = &self.own[place];
                let classic = game.under(SmallRules::Classic).map(SmallGame::position);
                (game.clone(), classic.map(lessons::step_that_solves))
            }
            Topic::Step(step) => (self.supply.puzzle(step, place, judge), Some(step)),
            Topic::Mixed => {
                // The round goes through the steps two at a time, as in 1, 3, 5, 2, 4, so that the
                // order does not give away what a puzzle is about.
                let step = steps[2 * place % steps.len()];
                let game = self.supply.puzzle(step, place / steps.len(), judge);
                match self.subject {
                    Subject::Tactics(_) => (game, Some(step)),
                    // The last step's count includes all the lessons, as a mixed round should.
                    Subject::Strategy => (game, steps.last().copied()),
                }
            }
        };
        Some(Puzzle {
            number: self.tried + 1,
            subject: self.subject,
            topic,
            is_first_of_topic: place == 0,
            step,
            game,
        })
    }

    /// Scores the present puzzle, and returns what that achieves.
    pub fn score(&mut self, puzzle: &Puzzle, first_try: FirstTry) -> Option<Achievement> {
        self.tried += 1;
        self.tried_in_topic += 1;
        match first_try {
            FirstTry::Solved => {
                self.solved += 1;
                self.in_a_row += 1;
            }
            FirstTry::Missed => self.in_a_row = 0,
        }
        self.last_streak = self.streak();

        if self.is_done_with(puzzle.topic) {
            self.topics.pop_front();
            self.tried_in_topic = 0;
            self.in_a_row = 0;
        }
        self.achievement(puzzle, first_try)
    }

    fn is_done_with(&self, topic: Topic) -> bool {
        match topic {
            Topic::OwnGame => self.tried_in_topic == self.own.len(),
            Topic::Mixed => self.tried_in_topic == PUZZLES_PER_STEP * self.subject.steps().len(),
            Topic::Step(_) => self.has_just_ended_a_step(),
        }
    }

    /// Whether the puzzle that was last scored was the last of its step.
    pub fn has_just_ended_a_step(&self) -> bool {
        self.last_streak.is_some_and(|streak| streak.is_over)
    }

    /// What the `puzzle` that was last scored has achieved.
    fn achievement(&self, puzzle: &Puzzle, first_try: FirstTry) -> Option<Achievement> {
        match puzzle.topic {
            Topic::OwnGame => match first_try {
                FirstTry::Solved => Some(Achievement::Corrected(puzzle.game.clone())),
                FirstTry::Missed => None,
            },
            Topic::Step(step) => {
                let is_passed = self.last_streak.is_some_and(Streak::is_complete);
                is_passed.then_some(Achievement::Passed(step))
            }
            Topic::Mixed => None,
        }
    }

    /// How far the step at hand has come. `None` if the topic is no step.
    pub fn streak(&self) -> Option<Streak> {
        let Topic::Step(step) = *self.topics.front()? else {
            return None;
        };
        let needed = self.needed_to_pass(step);
        let is_over = if self.has_steps_of_fixed_length() {
            self.tried_in_topic >= PUZZLES_PER_STEP
        } else {
            self.in_a_row >= needed
        };
        Some(Streak {
            step,
            length: self.in_a_row,
            needed,
            is_over,
        })
    }

    /// How many puzzles in a row pass `step`, which is the one at hand.
    fn needed_to_pass(&self, step: Step) -> usize {
        let is_about_first_moves = self.subject.rules() == Rules::CLASSIC && step == Step::Fifth;
        let has_missed_none = self.in_a_row == self.tried_in_topic;
        if self.has_steps_of_fixed_length() {
            PUZZLES_PER_STEP
        } else if is_about_first_moves && has_missed_none {
            // Nobody passes before they have met each kind. After a miss, the usual streak sees
            // to that.
            KINDS_OF_FIRST_MOVE
        } else {
            STREAK_TO_PASS
        }
    }

    /// Whether the course goes on to the next step after a pair of puzzles, right or wrong.
    fn has_steps_of_fixed_length(&self) -> bool {
        match self.subject.rules() {
            Rules::Small(SmallRules::Misere | SmallRules::Vanishing) => true,
            Rules::CLASSIC | Rules::Ultimate => false,
        }
    }
}

/// Where the puzzles of the steps come from.
pub enum Supply {
    Listed(Box<[Vec<SmallGame>; 5]>),
    Endgames(Generator),
    MiddleGames(Puzzles),
}

impl Supply {
    pub fn new(subject: Subject, mut rng: Generator) -> Self {
        match subject {
            Subject::Tactics(Rules::Small(rules)) => {
                Self::Listed(Box::new(positions::by_step(rules, &mut rng)))
            }
            Subject::Tactics(Rules::Ultimate) => Self::Endgames(rng),
            Subject::Strategy => Self::MiddleGames(Puzzles::new(rng)),
        }
    }

    /// A game with X to move, for the puzzle at `place` in `step`.
    pub fn puzzle(&mut self, step: Step, place: usize, judge: &mut Judge) -> Game {
        match self {
            Self::Listed(by_step) => {
                let games = &by_step[step.index()];
                Game::Small(games[place % games.len()].clone())
            }
            Self::Endgames(rng) => Game::Ultimate(endgame::find(step, rng)),
            Self::MiddleGames(games) => Game::Ultimate(games.next(Lesson::taught_in(step), judge)),
        }
    }
}
