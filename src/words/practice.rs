//! The words of `tictactoe practice`.

use super::explain::{clauses, sentences};
use super::{NO_BREAK, help, numbers, practice_command};
use crate::coach::course::{Course, Puzzle, Topic};
use crate::coach::explain::Explanation;
use crate::coach::memory::Memory;
use crate::coach::step::Step;
use crate::engine::Outcome;
use crate::engine::solver::value;
use crate::rules::{Mark, SmallPosition, SmallRules};

pub const FROM_A_GAME: &str = "To go back to your game, type q.";
pub const BACK_TO_THE_GAME: &str = "Back to your game.";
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
        Topic::Step(step) if is_classic => format!("{}.", task(step)),
        Topic::Step(_) | Topic::Mixed => format!("find a {goal}."),
    };
    let title = |step: Step| format!("Step {} of {}.", step.number(), Step::ALL.len());
    let lesson = match puzzle.topic {
        Topic::Step(step) if puzzle.is_first_of_topic && is_classic => format!(
            "{} {}\nTo pass, solve three puzzles running, at the first try and with no hint.\n\n",
            title(step),
            lesson(step)
        ),
        Topic::Step(step) if puzzle.is_first_of_topic => format!(
            "{} To pass, solve both puzzles at the first try.\n\n",
            title(step)
        ),
        Topic::Mixed if puzzle.is_first_of_topic => "Here is a mixed round.\n\n".to_owned(),
        _ => String::new(),
    };
    format!("\n{lesson}Puzzle {}: {task}", puzzle.number)
}

fn task(step: Step) -> &'static str {
    match step {
        Step::First => "win with this move",
        Step::Second => "block O's line",
        Step::Third => "make two threats at once",
        Step::Fourth => "stop O from making two threats",
        Step::Fifth => "answer O's opening safely",
    }
}

fn lesson(step: Step) -> &'static str {
    match step {
        Step::First => "Look for a line with two of your marks and a free cell. That cell wins.",
        Step::Second => {
            "A line with two marks of one side and a free cell is a threat. If O has one, take that cell."
        }
        Step::Third => {
            "Find a cell where two lines cross that each hold one X and no O. O can block only one threat."
        }
        Step::Fourth => {
            "Find the cells where O could make two threats. If there is only one, take it. If there are more, make a threat that O must block somewhere else; if you cannot, take one of them."
        }
        Step::Fifth => {
            "Take the centre, or a corner if O has the centre. If O holds two opposite corners around your centre, take a side."
        }
    }
}

/// In which order the marks will vanish, if they do.
pub fn order_of_marks(position: SmallPosition) -> Option<String> {
    let [own, other] = [0, 1].map(|side| {
        numbers(position.queue().into_iter().skip(side).step_by(2).flatten()).join(", ")
    });
    (!own.is_empty() && !other.is_empty())
        .then(|| format!("Oldest first: X on {own}; O on {other}."))
}

pub fn answer(explanation: &Explanation, is_right: bool) -> String {
    let verdict = if is_right { "Right." } else { "Not yet." };
    format!(
        "{verdict} {}",
        sentences(&clauses(explanation, Some(Mark::X)))
    )
}

pub fn skipped(best: &Explanation) -> String {
    format!(
        "The answer is {}. {}",
        best.cell,
        sentences(&clauses(best, Some(Mark::X)))
    )
}

pub fn summary(course: &Course, rules: SmallRules) -> String {
    let next = match (course.puzzle(), rules) {
        (Some(_), _) => format!("For more puzzles: {}", practice_command(rules)),
        (None, SmallRules::Classic) => format!(
            "Now try never to lose: {}",
            "tictactoe --level 4 --first o".replace(' ', NO_BREAK)
        ),
        (None, SmallRules::Misere) => {
            "Now try never to lose: tictactoe --rules misere --level 4".to_owned()
        }
        (None, SmallRules::Vanishing) => {
            "Now open on a side, and try to win: tictactoe --rules vanishing --level 4".to_owned()
        }
    };
    format!(
        "\nSolved {} of {} at the first try.\n{next}",
        course.solved, course.tried
    )
}
