//! Decides which puzzle comes next, and keeps the count.

use std::collections::VecDeque;

use rand::Rng;

use super::puzzles;
use super::skill::Skill;
use crate::game::{Record, SmallGame};
use crate::rules::SmallRules;

pub const STEPS: [Skill; 5] = [
    Skill::Win,
    Skill::Block,
    Skill::MakeTwoThreats,
    Skill::StopTwoThreats,
    Skill::FirstMoves,
];
const RUN_TO_PASS: usize = 3;
/// The three openings, and the opposite corners.
const KINDS_OF_FIRST_MOVE: usize = 4;
const OWN_MISTAKES: usize = 3;
const WITHOUT_STEPS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    OwnGame,
    Step(Skill),
    ShallowToDeep,
}

#[derive(Debug)]
pub struct Puzzle {
    pub number: usize,
    pub topic: Topic,
    pub is_first_of_topic: bool,
    pub game: SmallGame,
}

pub struct Course {
    /// The topics still to do, each with its puzzles.
    topics: VecDeque<(Topic, Vec<SmallGame>)>,
    tried_in_topic: usize,
    run: usize,
    pub tried: usize,
    pub solved: usize,
}

impl Course {
    pub fn new(rules: SmallRules, history: &[Record], rng: &mut impl Rng) -> Self {
        let all = puzzles::shuffled(rules, rng);
        let own = puzzles::own_mistakes(history, rules).take(OWN_MISTAKES);
        let mut topics = VecDeque::from([(Topic::OwnGame, own.collect())]);
        match rules {
            SmallRules::Classic => topics
                .extend(STEPS.map(|skill| (Topic::Step(skill), puzzles::of_skill(&all, skill)))),
            SmallRules::Misere | SmallRules::Vanishing => {
                topics.push_back((Topic::ShallowToDeep, puzzles::by_depth(all, WITHOUT_STEPS)));
            }
        }
        topics.retain(|(_, games)| !games.is_empty());
        Self {
            topics,
            tried_in_topic: 0,
            run: 0,
            tried: 0,
            solved: 0,
        }
    }

    /// `None` once the course is finished.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let (topic, games) = self.topics.front()?;
        Some(Puzzle {
            number: self.tried + 1,
            topic: *topic,
            is_first_of_topic: self.tried_in_topic == 0,
            game: games[self.tried_in_topic % games.len()].clone(),
        })
    }

    /// Counts the present puzzle, as `solved` if it was right at the first try, with no hint.
    pub fn count(&mut self, solved: bool) {
        self.tried += 1;
        self.solved += usize::from(solved);
        self.tried_in_topic += 1;
        self.run = if solved { self.run + 1 } else { 0 };

        let is_done = self
            .topics
            .front()
            .is_some_and(|(topic, games)| match topic {
                Topic::OwnGame | Topic::ShallowToDeep => self.tried_in_topic == games.len(),
                Topic::Step(Skill::FirstMoves) if self.tried_in_topic < KINDS_OF_FIRST_MOVE => {
                    false
                }
                Topic::Step(_) => self.run >= RUN_TO_PASS,
            });
        if is_done {
            self.topics.pop_front();
            self.tried_in_topic = 0;
            self.run = 0;
        }
    }
}
