//! What a player has achieved in one course. Practice remembers it from run to run.

use std::collections::BTreeMap;
use std::time::SystemTime;

use super::step::Step;
use super::subject::Subject;
use crate::files::disk::{self, Folder, now};
use crate::files::table::{Schema, or_a_warning};
use crate::files::{FileError, MIB};
use crate::game::Game;
use crate::game::move_list::move_list;
use crate::game::notation::rules_name;
use crate::rules::Rules;
use crate::saved::columns::{RowError, one_of, parse_game, parse_rules, parse_time, time_code};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Achievement {
    Begun,
    Passed(Step),
    /// A puzzle from one of the player's own games was solved at the first try.
    Corrected(Game),
}

#[derive(Default)]
pub struct Achievements {
    pub is_begun: bool,
    /// The steps that were passed, each with the last time that it was.
    pub passed: BTreeMap<Step, SystemTime>,
    pub corrected: Vec<Game>,
}

impl Achievements {
    pub fn add(&mut self, achievement: Achievement, at: SystemTime) {
        self.is_begun = true;
        match achievement {
            Achievement::Begun => {}
            Achievement::Passed(step) => {
                let last_time = self.passed.entry(step).or_insert(at);
                *last_time = at.max(*last_time);
            }
            Achievement::Corrected(game) => self.corrected.push(game),
        }
    }
}

const SCHEMA: Schema<5> = Schema {
    columns: ["done_at", "rules", "done", "first", "moves"],
    optional: "done_at",
    byte_limit: 8 * MIB,
    is_meant_as_row: |[done_at, rules, ..]| {
        parse_time(done_at).is_some() || parse_rules(rules).is_ok()
    },
};

const FILE: &str = "practice.csv";

/// What the column `done` says.
#[derive(Clone, Copy)]
enum Done {
    Begun(Subject),
    Passed(Subject, Step),
    /// The columns `first` and `moves` hold the game that was corrected.
    Mistake,
}

impl Done {
    /// All that a row under these `rules` may say, in the order in which a warning lists them.
    fn all(rules: Rules) -> Vec<Self> {
        let mut subjects = vec![Subject::Tactics(rules)];
        if rules == Rules::Ultimate {
            subjects.push(Subject::Strategy);
        }
        let mut all = vec![Self::Mistake];
        for subject in subjects {
            all.push(Self::Begun(subject));
            for &step in subject.steps() {
                all.push(Self::Passed(subject, step));
            }
        }
        all
    }

    fn code(self) -> String {
        match self {
            Self::Begun(Subject::Tactics(_)) => "begun".to_owned(),
            Self::Begun(Subject::Strategy) => "strategy begun".to_owned(),
            Self::Passed(Subject::Tactics(_), step) => format!("step {}", step.number()),
            Self::Passed(Subject::Strategy, step) => format!("strategy {}", step.number()),
            Self::Mistake => "mistake".to_owned(),
        }
    }
}

pub fn append(
    folder: &Folder,
    subject: Subject,
    achievement: &Achievement,
) -> Result<(), FileError> {
    let (first, moves) = match achievement {
        Achievement::Corrected(game) => (game.first().to_string(), move_list(game)),
        Achievement::Begun | Achievement::Passed(_) => (String::new(), String::new()),
    };
    let rules = rules_name(subject.rules()).to_owned();
    let done = match achievement {
        Achievement::Begun => Done::Begun(subject),
        Achievement::Passed(step) => Done::Passed(subject, *step),
        Achievement::Corrected(_) => Done::Mistake,
    };
    let row = [time_code(now()), rules, done.code(), first, moves];
    let path = folder.file(FILE)?;
    SCHEMA.append(&path, &row)?;
    disk::sync_file(&path)
}

/// The courses that were begun. A bad file only ever gives warnings.
pub fn read(folder: &Folder) -> (BTreeMap<Subject, Achievements>, Vec<String>) {
    let courses = folder
        .file(FILE)
        .and_then(|path| SCHEMA.read(&path, add_row));
    or_a_warning(courses)
}

/// A row is taken whole or not at all, so one that is taken has no faults to warn of.
fn add_row(
    courses: &mut BTreeMap<Subject, Achievements>,
    row: [&str; 5],
) -> Result<Vec<RowError>, RowError> {
    let (subject, achievement) = parse_row(row)?;
    // A step whose time cannot be read may have been passed just now.
    let [done_at, ..] = row;
    let done_at = parse_time(done_at).unwrap_or_else(now);
    courses
        .entry(subject)
        .or_default()
        .add(achievement, done_at);
    Ok(Vec::new())
}

fn parse_row(row: [&str; 5]) -> Result<(Subject, Achievement), RowError> {
    let [_done_at, rules, done, first, moves] = row;
    let rules = parse_rules(rules)?;
    match one_of("done", done, &Done::all(rules), Done::code)? {
        Done::Begun(subject) => Ok((subject, Achievement::Begun)),
        Done::Passed(subject, step) => Ok((subject, Achievement::Passed(step))),
        Done::Mistake => {
            let game = parse_game(rules, first, moves)?;
            Ok((Subject::Tactics(rules), Achievement::Corrected(game)))
        }
    }
}
