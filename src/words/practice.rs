//! The words of `tictactoe practice`.

use super::explain::explain;
use super::strip::Telling;
use super::voice::Voice;
use super::{command, help, lessons, numbers, practice_command};
use crate::coach::course::{Course, Puzzle, Topic};
use crate::coach::explain::Explanation;
use crate::coach::memory::Memory;
use crate::coach::step::Step;
use crate::engine::Outcome;
use crate::engine::solver::value;
use crate::rules::{SmallPosition, SmallRules};

pub const FROM_A_GAME: &str = "To go back to your game, type q.";
pub const BACK_TO_THE_GAME: &str = "Back to your game.";
pub const MIXED_ROUND: &str = "Here is a mixed round.";
pub const NO_PUZZLES: &str = "There are no puzzles for ultimate rules. To learn them, play with hints: tictactoe --rules ultimate";

pub fn opening(rules: SmallRules) -> String {
    format!(
        "Practice: one move for each puzzle. You are X.\n{}\n{}",
        help::rules(rules.into()),
        help::keys_of_practice()
    )
}

pub fn welcome_back(memory: &Memory) -> Option<String> {
    match memory.passed.len() {
        0 => None,
        _ if memory.has_passed_all() => Some("You have passed all five steps.".to_owned()),
        passed => Some(format!(
            "You have passed {passed} of {} steps.",
            Step::ALL.len()
        )),
    }
}

pub fn heading(puzzle: &Puzzle) -> String {
    let goal = if value(puzzle.game.position()).outcome() == Outcome::Win {
        "move that wins in the end"
    } else {
        "move that does not lose"
    };
    let is_classic = puzzle.game.rules() == SmallRules::Classic;
    let task = match puzzle.topic {
        Topic::OwnGame => format!("from your own game. Find a {goal}."),
        Topic::Step(step) if is_classic => format!("{}.", lessons::task(step)),
        Topic::Step(_) | Topic::Mixed => format!("find a {goal}."),
    };
    format!("Puzzle {}: {task}", puzzle.number)
}

pub fn title(step: Step) -> String {
    format!("Step {} of {}.", step.number(), Step::ALL.len())
}

pub fn how_to_pass(rules: SmallRules) -> &'static str {
    match rules {
        SmallRules::Classic => "To pass a step, solve three puzzles running, at the first try.",
        SmallRules::Misere | SmallRules::Vanishing => {
            "To pass a step, solve both its puzzles at the first try."
        }
    }
}

/// In which order the marks will vanish, if they do.
pub fn order_of_marks(position: SmallPosition) -> Option<String> {
    let [own, other] = [0, 1].map(|side| {
        numbers(position.queue().into_iter().skip(side).step_by(2).flatten()).join(", ")
    });
    (!own.is_empty() && !other.is_empty())
        .then(|| format!("Oldest first: X on {own}. O on {other}."))
}

/// It always shows the board that the move makes.
pub fn right(explanation: &Explanation, voice: Voice) -> Telling {
    shown(explanation, voice).headed("Right.")
}

pub fn wrong(explanation: &Explanation, voice: Voice) -> Telling {
    explain(explanation, voice).headed("Not yet.")
}

pub fn skipped(best: &Explanation, voice: Voice) -> Telling {
    shown(best, voice).headed(&format!("The answer is {}.", best.cell))
}

fn shown(explanation: &Explanation, voice: Voice) -> Telling {
    Telling {
        strip: Some(explanation.strip()),
        ..explain(explanation, voice)
    }
}

pub fn summary(course: &Course, rules: SmallRules) -> String {
    let next = match (course.puzzle(), rules) {
        (Some(_), _) => format!("For more puzzles: {}", practice_command(rules)),
        (None, SmallRules::Classic) => {
            format!("Now try never to lose: {}", command("--level 4 --first o"))
        }
        (None, SmallRules::Misere) => {
            format!(
                "Now try never to lose: {}",
                command("--rules misere --level 4")
            )
        }
        (None, SmallRules::Vanishing) => {
            format!(
                "Now open on a side, and try to win: {}",
                command("--rules vanishing --level 4")
            )
        }
    };
    format!(
        "\nSolved {} of {} at the first try.\n{next}",
        course.solved, course.tried
    )
}
