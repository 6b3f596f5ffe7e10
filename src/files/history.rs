//! `history.csv`: one row for each finished game.

use std::collections::VecDeque;
use std::time::SystemTime;

use super::table::{Saved, Schema, Slips, parse_count};
use super::{Folder, MIB};
use crate::error::{FileError, RowError, Warning};
use crate::game::move_list::{move_list, play_list};
use crate::game::notation::{opponent_code, result_code, rules_code};
use crate::game::{Game, Level, Opponent, Record};
use crate::rules::{Mark, Rules};
use crate::text::fold;

const SCHEMA: Schema<7> = Schema {
    columns: [
        "played_at",
        "rules",
        "opponent",
        "first",
        "moves",
        "result",
        "assists",
    ],
    optional: "played_at",
    byte_limit: 64 * MIB,
    is_meant_as_row: |[played_at, rules, _, _, moves, ..]| {
        played_at.get(..20).and_then(parse_time).is_some()
            || rules.parse::<Rules>().is_ok()
            || play_list(Game::new(Rules::CLASSIC, Mark::X), moves)
                .is_ok_and(|game| game.ending().is_some())
    },
};

const FILE: &str = "history.csv";

/// Finished games that are not in the file yet, from the oldest.
#[derive(Default)]
pub struct Unsaved(VecDeque<[String; 7]>);

impl Unsaved {
    pub fn add(&mut self, record: &Record) {
        // `humantime` panics on a clock that is set before 1970.
        let now = SystemTime::now().max(SystemTime::UNIX_EPOCH);
        self.0.push_back([
            humantime::format_rfc3339_seconds(now).to_string(),
            rules_code(record.game.rules()).to_owned(),
            opponent_code(record.opponent),
            record.game.first().to_string(),
            move_list(&record.game),
            result_code(record.winner()),
            record.assists.to_string(),
        ]);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Whatever cannot be written stays, for the next try.
    pub fn save(&mut self, folder: &Folder) -> Result<Saved, FileError> {
        let mut saved = Saved::AtTheEnd;
        while let Some(row) = self.0.front() {
            let path = folder.file(FILE)?;
            match SCHEMA.append(&path, row.each_ref().map(String::as_str)) {
                Ok(Saved::AtTheEnd) => {}
                Ok(new_file) => saved = new_file,
                Err(cause) => return Err(FileError { path, cause }),
            }
            self.0.pop_front();
        }
        Ok(saved)
    }
}

/// The sound records: by time if each has one in our form, else in the order of the file.
pub fn read(folder: &Folder) -> Result<(Vec<Record>, Vec<Warning>), FileError> {
    let mut timed = Vec::new();
    let warnings = SCHEMA.read(&folder.file(FILE)?, |row| {
        let (record, slips) = parse_row(row)?;
        timed.push((parse_time(row[0]), record));
        Ok(slips)
    })?;
    if timed.iter().all(|(time, _)| time.is_some()) {
        timed.sort_by_key(|&(time, _)| time);
    }
    Ok((
        timed.into_iter().map(|(_, record)| record).collect(),
        warnings,
    ))
}

fn parse_time(text: &str) -> Option<SystemTime> {
    humantime::parse_rfc3339(text).ok()
}

fn parse_row(row: [&str; 7]) -> Result<(Record, Slips), RowError> {
    let [_played_at, rules, opponent, first, moves, result, assists] = row;
    let opponents = [&Level::ALL.map(Opponent::Computer)[..], &[Opponent::Human]].concat();

    let rules: Rules = rules
        .parse()
        .map_err(|_| RowError::BadRules(rules.to_owned()))?;
    let first = one_of("first", first, &[Mark::X, Mark::O], |mark| mark.to_string())?;
    let opponent = one_of("opponent", opponent, &opponents, opponent_code)?;
    let game = play_list(Game::new(rules, first), moves).map_err(RowError::ImpossibleMove)?;
    let actual = game.ending().ok_or(RowError::Unfinished)?.winner();

    // A game can do without these two columns.
    let mut slips = Slips::new();
    match one_of(
        "result",
        result,
        &[Some(Mark::X), Some(Mark::O), None],
        result_code,
    ) {
        // The result, the moves or the opener is wrong, and nothing says which.
        Ok(stated) if stated != actual => return Err(RowError::WrongResult { actual, stated }),
        Err(_) if !result.is_empty() => slips.push(RowError::BadResult(result.to_owned())),
        _ => {}
    }
    let count = parse_count(assists);
    if count.is_none() && !assists.is_empty() {
        slips.push(RowError::BadAssists(assists.to_owned()));
    }
    let assists = count.unwrap_or(0);
    Ok((
        Record {
            game,
            opponent,
            assists,
        },
        slips,
    ))
}

/// The choice that is saved as `text`, in any letter case.
fn one_of<T: Copy>(
    column: &'static str,
    text: &str,
    choices: &[T],
    code: fn(T) -> String,
) -> Result<T, RowError> {
    let folded = fold(text);
    let found = choices
        .iter()
        .find(|&&choice| code(choice).eq_ignore_ascii_case(&folded));
    found.copied().ok_or_else(|| RowError::BadChoice {
        column,
        text: text.to_owned(),
        choices: choices.iter().copied().map(code).collect(),
    })
}
