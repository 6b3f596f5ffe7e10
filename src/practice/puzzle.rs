//! One puzzle: how it is set, and what is said of an answer.

use super::strategy;
use super::subject::{Step, Subject};
use crate::board::{small, ultimate};
use crate::coach::Judge;
use crate::coach::passage::voice;
use crate::coach::small::explain::explain;
use crate::coach::small::hint::advised_move;
use crate::coach::small::reason::supposed;
use crate::coach::small::review::is_mistake;
use crate::coach::ultimate::verdict;
use crate::console::phrases::{numbers, square_name};
use crate::console::{Console, Priority};
use crate::engine::Outcome;
use crate::engine::solver::value;
use crate::game::Game;
use crate::rules::{Mark, Move, Position, SmallPosition};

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
    pub topic: Topic,
    pub is_first_of_topic: bool,
    pub game: Game,
}

impl Puzzle {
    pub fn heading(&self, subject: Subject, judge: &mut Judge) -> String {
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
            Topic::Step(step) => subject.task(step).map_or(find, str::to_owned),
            Topic::Mixed => find,
        };
        let heading = format!("Puzzle {}: {task}.", self.number);
        match (&self.game, subject) {
            (Game::Ultimate(game), Subject::Strategy) => {
                format!("{heading} {}", strategy::count_now(game.position()))
            }
            _ => heading,
        }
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

/// Says whether `answer` is right, and why.
pub fn show_verdict(console: &mut Console, judge: &mut Judge, answer: Move) {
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
                passage.illustration = Some(explanation.strip().illustration(
                    String::new(),
                    String::new(),
                    voice,
                ));
            }
            passage.show(console, Priority::Low);
        }
        Move::Ultimate(position, square) => {
            verdict::show(console, judge.weigh(position), square, [RIGHT, NOT_YET]);
        }
    }
}

pub fn show_solution(console: &mut Console, judge: &mut Judge, puzzle: &Game) {
    match puzzle.position() {
        Position::Small(position) => {
            let best = explain(position, advised_move(position));
            let passage = supposed(&best, voice(console, Some(Mark::X)));
            passage
                .headed(&format!("The answer is {}.", best.cell))
                .show(console, Priority::High);
        }
        Position::Ultimate(position) => {
            let judgement = judge.weigh(position);
            let best = judgement.best().square;
            let heading = &format!("The answer is {}.", square_name(best));
            verdict::show(console, judgement, best, [heading; 2]);
        }
    }
}
