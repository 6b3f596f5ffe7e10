//! One puzzle: how it is set, and what is said of an answer.

use super::recount;
use super::strategy::Lesson;
use super::subject::{Step, Subject};
use crate::board::{small, ultimate};
use crate::coach::passage::voice;
use crate::coach::small::explain::explain;
use crate::coach::small::hint::advised_move;
use crate::coach::small::reason::supposed;
use crate::coach::small::review::is_mistake;
use crate::coach::ultimate::judgement::Judgement;
use crate::coach::ultimate::verdict;
use crate::coach::{self, Judge};
use crate::console::phrases::{numbers, square_name};
use crate::console::{Console, Priority};
use crate::engine::Outcome;
use crate::engine::solver::value;
use crate::game::{Game, UltimateGame};
use crate::rules::{Mark, Move, Position, SmallPosition, Square, UltimatePosition};

const RIGHT: &str = "Right.";
const NOT_YET: &str = "Not yet.";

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
    pub game: Game,
}

impl Puzzle {
    pub fn show(&self, console: &mut Console, judge: &mut Judge) {
        let mut heading = self.heading(judge);
        if let Some(position) = self.to_count() {
            heading = format!("{heading} The count is {}.", recount::totals(position));
        }
        console.say(&heading);
        self.show_count_and_board(console);
    }

    pub fn show_count_and_board(&self, console: &mut Console) {
        if let Some(position) = self.to_count() {
            recount::show_count(console, position);
        }
        show_board(console, &self.game);
    }

    /// The position, if this is the course that teaches the count.
    fn to_count(&self) -> Option<UltimatePosition> {
        self.lesson()
            .and(self.game.as_ultimate())
            .map(UltimateGame::position)
    }

    /// In the strategy course, the last lesson that the puzzle may need.
    pub fn lesson(&self) -> Option<Lesson> {
        match (self.subject, self.topic) {
            (Subject::Tactics(_), _) => None,
            (Subject::Strategy, Topic::Step(step)) => Some(Lesson::taught_in(step)),
            (Subject::Strategy, _) => Lesson::ALL.last().copied(),
        }
    }

    fn heading(&self, judge: &mut Judge) -> String {
        let proved = match &self.game {
            Game::Small(game) => Some(value(game.position()).outcome()),
            Game::Ultimate(game) => judge.weigh(game.position()).best().standing.proved(),
        };
        let goal = match proved {
            Some(Outcome::Win) => "move that wins in the end",
            Some(_) => "move that does not lose",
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

    pub fn show_hint(&self, console: &mut Console, judge: &mut Judge) {
        match (self.lesson(), self.game.position()) {
            (Some(lesson), Position::Ultimate(position)) => {
                recount::show_hint(console, &judge.weigh(position), lesson);
            }
            _ => coach::hint(console, judge, &self.game),
        }
    }

    /// Says whether `answer` is right, and why.
    pub fn show_verdict(&self, console: &mut Console, judge: &mut Judge, answer: Move) {
        let voice = voice(console, Some(Mark::X));
        match answer {
            Move::Small(position, cell) if is_mistake(position, cell) => {
                supposed(&explain(position, cell), voice)
                    .headed(NOT_YET)
                    .show(console, Priority::High);
            }
            Move::Small(position, cell) => {
                let explanation = explain(position, cell);
                let mut passage = supposed(&explanation, voice).headed(RIGHT);
                // A reason that needs no strip still gets the board that the answer makes.
                if passage.illustration.is_none() && voice.has_pictures {
                    passage.illustration = Some(explanation.strip().bare(voice));
                }
                passage.show(console, Priority::Low);
            }
            Move::Ultimate(position, square) => {
                let judgement = judge.weigh(position);
                self.show_ultimate_verdict(console, &judgement, square, [RIGHT, NOT_YET]);
            }
        }
    }

    pub fn show_solution(&self, console: &mut Console, judge: &mut Judge) {
        match self.game.position() {
            Position::Small(position) => {
                let best = explain(position, advised_move(position));
                let heading = format!("The answer is {}.", best.cell);
                let passage = supposed(&best, voice(console, Some(Mark::X)));
                passage.headed(&heading).show(console, Priority::High);
            }
            Position::Ultimate(position) => {
                let judgement = judge.weigh(position);
                let best = judgement.best().square;
                let heading = &format!("The answer is {}.", square_name(best));
                self.show_ultimate_verdict(console, &judgement, best, [heading; 2]);
            }
        }
    }

    fn show_ultimate_verdict(
        &self,
        console: &mut Console,
        judgement: &Judgement,
        square: Square,
        headings: [&str; 2],
    ) {
        let voice = voice(console, Some(Mark::X));
        let Some(counted) = self
            .lesson()
            .and_then(|lesson| recount::verdict(judgement, square, lesson, voice))
        else {
            verdict::show(console, judgement, square, headings);
            return;
        };
        let (heading, priority) = if judgement.is_mistake(square) {
            (headings[1], Priority::High)
        } else {
            (headings[0], Priority::Low)
        };
        counted.headed(heading).show(console, priority);
    }
}

pub fn show_board(console: &mut Console, game: &Game) {
    match game {
        Game::Small(game) => {
            small::show(console, game);
            console.say_all(order_of_marks(game.position()));
        }
        Game::Ultimate(game) => {
            console.if_there_is_room(Priority::High, |console| ultimate::show_all(console, game));
            console.otherwise_say("Type b to see the board.");
        }
    }
}

/// In which order the marks will vanish, if they do.
fn order_of_marks(position: SmallPosition) -> Option<String> {
    let [own, other] = [0, 1].map(|side| {
        numbers(position.queue().into_iter().skip(side).step_by(2).flatten()).join(", ")
    });
    (!own.is_empty() && !other.is_empty())
        .then(|| format!("Oldest first: X on {own}. O on {other}."))
}

/// Any answer that is no mistake is right.
pub fn is_right(judge: &mut Judge, answer: Move) -> bool {
    match answer {
        Move::Small(position, cell) => !is_mistake(position, cell),
        Move::Ultimate(position, square) => !judge.weigh(position).is_mistake(square),
    }
}
