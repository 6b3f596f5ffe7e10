//! What a player has achieved in one course. Practice remembers it from run to run.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use super::step::Step;
use super::subject::Subject;
use crate::files::disk::{Folder, now};
use crate::files::table::{Schema, or_a_warning};
use crate::files::{FileError, MIB};
use crate::game::Game;
use crate::game::move_list::move_list;
use crate::game::notation::rules_name;
use crate::rules::{Mark, Rules};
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
    /// Returns whether it is new.
    pub fn add(&mut self, achievement: Achievement) -> bool {
        let was_begun = self.is_begun;
        self.is_begun = true;
        match achievement {
            Achievement::Begun => !was_begun,
            Achievement::Passed(step) => self.passed.insert(step),
            Achievement::Corrected(game) => {
                self.corrected.push(game);
                true
            }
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
fn code(subject: Subject, achievement: &Achievement) -> String {
    match (subject, achievement) {
        (Subject::Tactics(_), Achievement::Begun) => "begun".to_owned(),
        (Subject::Strategy, Achievement::Begun) => "strategy begun".to_owned(),
        (Subject::Tactics(_), Achievement::Passed(step)) => format!("step {}", step.number()),
        (Subject::Strategy, Achievement::Passed(step)) => format!("strategy {}", step.number()),
        (_, Achievement::Corrected(_)) => "mistake".to_owned(),
    }
}

pub fn append(
    folder: &Folder,
    subject: Subject,
    achievement: &Achievement,
) -> Result<(), FileError> {
    let (first, moves) = match achievement {
        Achievement::Corrected(game) => (game.first().to_string(), move_list(game)),
        Achievement::Begun | Achievement::Passed(_) => Default::default(),
    };
    let rules = rules_name(subject.rules()).to_owned();
    let done = code(subject, achievement);
    let row = [time_code(now()), rules, done, first, moves];
    SCHEMA.append(&folder.file(FILE)?, &row).map(|_| ())
}

/// The courses that were begun. A bad file only ever gives warnings.
pub fn read(folder: &Folder) -> (BTreeMap<Subject, Achievements>, Vec<String>) {
    let take = |by_subject: &mut BTreeMap<_, Achievements>, row: [&str; 5]| {
        let (subject, achievement) = parse_row(row)?;
        by_subject.entry(subject).or_default().add(achievement);
        Ok::<_, RowError>(Vec::new())
    };
    or_a_warning(folder.file(FILE).and_then(|path| SCHEMA.read(&path, take)))
}

fn parse_row(
    [_done_at, rules, done, first, moves]: [&str; 5],
) -> Result<(Subject, Achievement), RowError> {
    let rules = parse_rules(rules)?;
    let tactics = Subject::Tactics(rules);
    let mut choices = vec![(tactics, Achievement::Corrected(Game::new(rules, Mark::X)))];
    let strategy = (rules == Rules::Ultimate).then_some(Subject::Strategy);
    for subject in iter::once(tactics).chain(strategy) {
        choices.push((subject, Achievement::Begun));
        for &step in subject.steps() {
            choices.push((subject, Achievement::Passed(step)));
        }
    }
    let (subject, mut achievement) = one_of("done", done, &choices, |(subject, done)| {
        code(subject, &done)
    })?;
    if let Achievement::Corrected(game) = &mut achievement {
        *game = parse_game(rules, first, moves)?;
    }
    Ok((subject, achievement))
}
