//! One puzzle, and how it is set.

use super::glossary;
use super::small::first_rule::{Rule, first_rule};
use super::step::Step;
use super::subject::Subject;
use super::ultimate::recount;
use super::ultimate::strategy::{Lesson, totals};
use crate::board::{TO_SEE_THE_BOARD, small, ultimate};
use crate::coach::Judge;
use crate::console::phrases::numbers;
use crate::console::{Console, Priority, figure, legend};
use crate::engine::Outcome;
use crate::engine::solver::value;
use crate::game::{Game, UltimateGame};
use crate::rules::{Cell, SmallPosition, SmallRules, UltimatePosition};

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
    pub subject: Subject,
    pub topic: Topic,
    pub is_first_of_topic: bool,
    /// The step whose lesson solves it. Of the player's own mistakes, only classic ones have one.
    pub step: Option<Step>,
    pub game: Game,
}

impl Puzzle {
    pub fn show(&self, console: &mut Console, judge: &mut Judge) {
        let mut heading = self.heading(judge);
        if let Some(position) = self.position_to_count() {
            heading = format!("{heading} The count is {}.", totals(position));
        }
        console.say(&heading);
        self.show_count(console);
        self.show_board(console, &self.game);
    }

    /// `game` is the puzzle's, in which a board may have been picked.
    pub fn show_board(&self, console: &mut Console, game: &Game) {
        match game {
            Game::Small(game) => {
                small::show(console, game);
                console.say_all(order_of_marks(game.position()));
            }
            Game::Ultimate(game) => {
                let show = |console: &mut Console| self.show_nine_boards(console, game);
                console.show_or_say(Priority::High, show, TO_SEE_THE_BOARD);
            }
        }
    }

    fn show_nine_boards(&self, console: &mut Console, game: &UltimateGame) {
        let look = console.look();
        if look.is_plain() {
            ultimate::show_all(console, game);
            return;
        }
        let mut notes = ultimate::signs(game);
        let meanings = glossary::beside_the_board(console, self.subject);
        notes.extend(meanings.into_iter().map(str::to_owned));
        let mut lines = figure::alone(&ultimate::drawn(console, game), look.palette);
        legend::add_beside(&mut lines, &notes, look);
        console.figure(&lines);
    }

    pub fn show_count(&self, console: &mut Console) {
        if let Some(position) = self.position_to_count() {
            recount::show_count(console, position);
        }
    }

    /// The position, if this is the course that teaches the count.
    fn position_to_count(&self) -> Option<UltimatePosition> {
        match self.lesson() {
            Some(_) => self.game.as_ultimate().map(UltimateGame::position),
            None => None,
        }
    }

    /// The rule that solves the puzzle, if it is a classic one.
    pub fn classic_rule(&self) -> Option<Rule> {
        let game = self.game.under(SmallRules::Classic)?;
        Some(first_rule(game.position()))
    }

    /// Whether the player must already know what a crossing is, to follow the puzzle's rule.
    pub fn assumes_crossings(&self) -> bool {
        self.classic_rule().is_some_and(Rule::assumes_crossings)
    }

    /// In the strategy course, the last lesson that the puzzle may need.
    pub fn lesson(&self) -> Option<Lesson> {
        match self.subject {
            Subject::Strategy => self.step.map(Lesson::taught_in),
            Subject::Tactics(_) => None,
        }
    }

    fn heading(&self, judge: &mut Judge) -> String {
        let proved = match &self.game {
            Game::Small(game) => Some(value(game.position()).outcome()),
            Game::Ultimate(game) => judge.weigh(game.position()).best().standing.proved(),
        };
        let goal = match proved {
            Some(Outcome::Win) => "move that wins in the end",
            Some(Outcome::Draw | Outcome::Loss) => "move that does not lose",
            None => "good move",
        };
        let find = format!("find a {goal}");
        let task = match self.topic {
            Topic::OwnGame => format!("from your own game. Find a {goal}"),
            Topic::Step(step) => self.subject.task(step).map_or(find, str::to_owned),
            Topic::Mixed => find,
        };
        format!("Puzzle {}: {task}.", self.number)
    }
}

/// In which order the marks will vanish, if they do.
fn order_of_marks(position: SmallPosition) -> Option<String> {
    // The sides take turns in the queue, and X is to move.
    let [x1, o1, x2, o2, x3, o3] = position.queue();
    let yours = listed([x1, x2, x3]);
    let theirs = listed([o1, o2, o3]);
    if yours.is_empty() || theirs.is_empty() {
        return None;
    }
    Some(format!("Oldest first: X on {yours}. O on {theirs}."))
}

/// As in `5, 9`.
fn listed(marks: [Option<Cell>; 3]) -> String {
    numbers(marks.into_iter().flatten()).join(", ")
}
