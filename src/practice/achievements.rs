//! What a player has achieved in one course. Practice remembers it from run to run.

use std::collections::{BTreeMap, BTreeSet};

use super::subject::{Step, Subject};
use crate::console::Console;
use crate::files::disk::{Folder, now};
use crate::files::table::Schema;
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
    pub passed: BTreeSet<Step>,
    pub corrected: Vec<Game>,
}

impl Achievements {
    pub fn add(&mut self, achievement: Achievement) {
        self.is_begun = true;
        match achievement {
            Achievement::Begun => {}
            Achievement::Passed(step) => {
                self.passed.insert(step);
            }
            Achievement::Corrected(game) => self.corrected.push(game),
        }
    }

    pub fn has(&self, achievement: &Achievement) -> bool {
        match achievement {
            Achievement::Begun => self.is_begun,
            Achievement::Passed(step) => self.passed.contains(step),
            Achievement::Corrected(game) => self.corrected.contains(game),
        }
    }

    pub fn has_passed_all(&self, subject: Subject) -> bool {
        self.passed.len() == subject.steps().len()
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

/// What the column `done` can say.
#[derive(Clone, Copy)]
enum Done {
    Begun(Subject),
    Step(Subject, Step),
    Mistake(Subject),
}

fn done_code(done: Done) -> String {
    match done {
        Done::Begun(Subject::Tactics(_)) => "begun".to_owned(),
        Done::Begun(Subject::Strategy) => "strategy begun".to_owned(),
        Done::Step(Subject::Tactics(_), step) => format!("step {}", step.number()),
        Done::Step(Subject::Strategy, step) => format!("strategy {}", step.number()),
        Done::Mistake(_) => "mistake".to_owned(),
    }
}

pub fn append(
    folder: &Folder,
    subject: Subject,
    achievement: &Achievement,
) -> Result<(), FileError> {
    let (done, game) = match achievement {
        Achievement::Begun => (Done::Begun(subject), None),
        Achievement::Passed(step) => (Done::Step(subject, *step), None),
        Achievement::Corrected(game) => (Done::Mistake(subject), Some(game)),
    };
    let row = [
        time_code(now()),
        rules_name(subject.rules()).to_owned(),
        done_code(done),
        game.map(|game| game.first().to_string())
            .unwrap_or_default(),
        game.map(move_list).unwrap_or_default(),
    ];
    SCHEMA.append(&folder.file(FILE)?, &row).map(|_| ())
}

/// The courses that were begun. A bad file only ever gives warnings.
pub fn read(console: &mut Console, folder: &Folder) -> BTreeMap<Subject, Achievements> {
    let mut by_subject = BTreeMap::<Subject, Achievements>::new();
    let read = folder.file(FILE).and_then(|path| {
        SCHEMA.read(&path, |row| {
            let (subject, achievement) = parse_row(row)?;
            by_subject.entry(subject).or_default().add(achievement);
            Ok::<_, RowError>(Vec::new())
        })
    });
    console.warn(read.unwrap_or_else(|error| vec![error.to_string()]));
    by_subject
}

fn parse_row(
    [_done_at, rules, done, first, moves]: [&str; 5],
) -> Result<(Subject, Achievement), RowError> {
    let rules = parse_rules(rules)?;
    Ok(match one_of("done", done, &choices(rules), done_code)? {
        Done::Begun(subject) => (subject, Achievement::Begun),
        Done::Step(subject, step) => (subject, Achievement::Passed(step)),
        Done::Mistake(subject) => (
            subject,
            Achievement::Corrected(parse_game(rules, first, moves)?),
        ),
    })
}

/// All that can be done under `rules`.
fn choices(rules: Rules) -> Vec<Done> {
    let tactics = Subject::Tactics(rules);
    let mut choices = vec![Done::Mistake(tactics)];
    for subject in [tactics, Subject::Strategy] {
        if subject.rules() == rules {
            choices.push(Done::Begun(subject));
            choices.extend(
                subject
                    .steps()
                    .iter()
                    .map(|&step| Done::Step(subject, step)),
            );
        }
    }
    choices
}
