//! The words of `tictactoe practice`.

use super::achievements::Achievements;
use super::course::{Course, Puzzle, Streak, Topic};
use super::strategy::Lesson;
use super::subject::{Step, Subject};
use super::{endgame, lessons, strategy};
use crate::board::rule_sets::wording;
use crate::coach::passage::{Illustration, Passage, Voice};
use crate::coach::small::explain::Explanation;
use crate::coach::small::reason::supposed;
use crate::console::phrases::{command, numbers, practice_command};
use crate::engine::Outcome;
use crate::game::Game;
use crate::keys;
use crate::rules::{Rules, SmallPosition};

pub const RIGHT: &str = "Right.";
pub const NOT_YET: &str = "Not yet.";
pub const TRY_AGAIN: &str = "Try again, or type h for a hint.";
pub const EXAMPLE_LEFT_OUT: &str = "Type ? for an example.";
pub const BOARD_LEFT_OUT: &str = "Type b to see the board.";
pub const MIXED_ROUND: &str = "Here is a mixed round.";

pub fn opening(rules: Rules) -> String {
    format!(
        "Practice: one move for each puzzle. You are X.\n{}\n{}",
        wording(rules).rules,
        keys::keys_of_practice()
    )
}

pub fn welcome_back(achieved: &Achievements, subject: Subject) -> Option<String> {
    let steps = subject.steps().len();
    match (achieved.passed.len(), subject) {
        (0, _) => None,
        (passed, _) if passed < steps => {
            Some(format!("You have passed {passed} of {steps} steps."))
        }
        (_, Subject::Strategy) => Some("You have passed all three steps.".to_owned()),
        (_, Subject::Tactics(Rules::Small(_))) => {
            Some("You have passed all five steps.".to_owned())
        }
        (_, Subject::Tactics(Rules::Ultimate)) => Some(format!(
            "You have passed all five steps. {}",
            after_the_course(Rules::Ultimate)
        )),
    }
}

fn after_the_course(rules: Rules) -> String {
    let (advice, arguments) = wording(rules).after_the_course;
    format!("{advice}: {}", command(arguments))
}

pub fn heading(puzzle: &Puzzle, subject: Subject, goal: Option<Outcome>) -> String {
    let goal = match goal {
        Some(Outcome::Win) => "move that wins in the end",
        Some(_) => "move that does not lose",
        None => "good move",
    };
    let task = match (puzzle.topic, subject) {
        (Topic::OwnGame, _) => format!("from your own game. Find a {goal}"),
        (Topic::Step(step), Subject::Tactics(Rules::CLASSIC)) => lessons::task(step).to_owned(),
        (Topic::Step(step), Subject::Tactics(Rules::Ultimate)) => endgame::task(step).to_owned(),
        (Topic::Step(step), Subject::Strategy) => {
            strategy::task(Lesson::taught_in(step)).to_owned()
        }
        (Topic::Step(_) | Topic::Mixed, _) => format!("find a {goal}"),
    };
    let heading = format!("Puzzle {}: {task}.", puzzle.number);
    match (&puzzle.game, subject) {
        (Game::Ultimate(game), Subject::Strategy) => {
            format!("{heading} {}", strategy::count_now(game.position()))
        }
        _ => heading,
    }
}

pub fn rule(subject: Subject, step: Step) -> String {
    match subject {
        Subject::Tactics(rules) => wording(rules).lessons[step.index()].to_owned(),
        Subject::Strategy => strategy::rule(Lesson::taught_in(step)),
    }
}

pub fn lesson(subject: Subject, step: Step) -> String {
    let steps = subject.steps().len();
    format!("Step {} of {steps}. {}", step.number(), rule(subject, step))
}

/// For the puzzle after one that was missed.
pub fn reminder(subject: Subject, step: Step) -> String {
    format!("Once more: {}", rule(subject, step))
}

pub fn how_to_pass(streak: Streak) -> String {
    format!("To pass, get {} right in a row.", streak.needed)
}

/// How far a step has come. It `is_over` if it sets no more puzzles.
pub fn progress(streak: Streak, is_over: bool) -> String {
    let Streak {
        step,
        length,
        needed,
    } = streak;
    let step = step.number();
    let so_far = format!("{length} of {needed} in a row");
    if streak.is_complete() {
        format!("Step {step} passed. {so_far}!")
    } else if is_over {
        format!("{so_far}. Step {step} is left for another time.")
    } else if length == 0 {
        format!("{so_far}. Only a first try with no hint counts.")
    } else {
        format!("{so_far}.")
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

pub fn right(explanation: &Explanation, voice: Voice) -> Passage {
    let mut passage = supposed(explanation, voice).headed(RIGHT);
    // A reason that needs no strip still gets the board that the answer makes.
    if passage.illustration.is_none() && voice.has_pictures {
        passage.illustration = Some(Illustration {
            intro: String::new(),
            strip: explanation.strip(),
            close: String::new(),
        });
    }
    passage
}

pub fn wrong(explanation: &Explanation, voice: Voice) -> Passage {
    supposed(explanation, voice).headed(NOT_YET)
}

pub fn skipped(best: &Explanation, voice: Voice) -> Passage {
    supposed(best, voice).headed(&format!("The answer is {}.", best.cell))
}

pub fn summary(course: &Course) -> String {
    let next = match (course.subject, course.is_finished()) {
        (Subject::Tactics(rules), false) => {
            format!("For more puzzles: {}", practice_command(rules))
        }
        (Subject::Strategy, false) => format!("For more puzzles: {}", command("practice strategy")),
        (Subject::Tactics(rules), true) => after_the_course(rules),
        (Subject::Strategy, true) => {
            format!("Now see how high you can climb: {}", command("ladder"))
        }
    };
    format!(
        "\nSolved {} of {} at the first try.\n{next}",
        course.solved, course.tried
    )
}
