//! The words of `tictactoe practice`.

use super::explain::{clauses, sentences};
use super::{NO_BREAK, help, numbers, practice_command};
use crate::coach::course::{Course, Puzzle, STEPS, Topic};
use crate::coach::explain::Explanation;
use crate::coach::skill::Skill;
use crate::engine::Outcome;
use crate::rules::{Mark, SmallPosition, SmallRules};

pub const NO_PUZZLES: &str = "There are no puzzles for ultimate rules. To learn them, play with hints: tictactoe --rules ultimate";

pub fn opening(rules: SmallRules) -> String {
    format!(
        "Practice: one move for each puzzle. You are X.\n{}\n{}",
        help::rules(rules.into()),
        help::keys_of_practice()
    )
}

/// `best` is what a right answer keeps.
pub fn heading(puzzle: &Puzzle, best: Outcome) -> String {
    let goal = if best == Outcome::Win {
        "move that wins in the end"
    } else {
        "move that does not lose"
    };
    let task = match puzzle.topic {
        Topic::OwnGame => format!("from your own game. Find a {goal}."),
        Topic::ShallowToDeep => format!("find a {goal}."),
        Topic::Step(skill) => format!("{}.", task(skill)),
    };
    let lesson = match puzzle.topic {
        Topic::Step(skill) if puzzle.is_first_of_topic => {
            let step = STEPS.iter().take_while(|&&other| other != skill).count() + 1;
            format!(
                "Step {step} of {}. {}\nTo pass, solve three puzzles running, at the first try and with no hint.\n\n",
                STEPS.len(),
                lesson(skill)
            )
        }
        _ => String::new(),
    };
    format!("\n{lesson}Puzzle {}: {task}", puzzle.number)
}

fn task(skill: Skill) -> &'static str {
    match skill {
        Skill::Win => "win with this move",
        Skill::Block => "block O's line",
        Skill::MakeTwoThreats => "make two threats at once",
        Skill::StopTwoThreats => "stop O from making two threats",
        Skill::FirstMoves => "answer O's opening safely",
        Skill::AvoidALine => "do not finish a line",
        Skill::LookAhead => "look ahead",
    }
}

fn lesson(skill: Skill) -> &'static str {
    match skill {
        Skill::Win => "Look for a line with two of your marks and a free cell. That cell wins.",
        Skill::Block => {
            "A line with two marks of one side and a free cell is a threat. If O has one, take that cell."
        }
        Skill::MakeTwoThreats => {
            "Find a cell where two lines cross that each hold one X and no O. O can block only one threat."
        }
        Skill::StopTwoThreats => {
            "Find the cells where O could make two threats. If there is only one, take it. If there are more, make a threat that O must block somewhere else; if you cannot, take one of them."
        }
        Skill::FirstMoves => {
            "Take the centre, or a corner if O has the centre. If O holds two opposite corners around your centre, take a side."
        }
        Skill::AvoidALine => "Before you move, see whether the cell finishes a line of yours.",
        Skill::LookAhead => "Before you move, think of O's best reply.",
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
