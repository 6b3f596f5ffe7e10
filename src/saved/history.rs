//! `history.csv`: one row for each finished game.

use std::time::SystemTime;

use super::columns::{RowError, bad_value, one_of, parse_game, parse_rules, parse_time, time_code};
use super::game_state::Finished;
use crate::console::Console;
use crate::files::disk::{self, Folder};
use crate::files::table::{Saved, Schema, or_a_warning, parse_count};
use crate::files::{FileError, KIB, MIB};
use crate::game::move_list::{move_list, play_list};
use crate::game::notation::{opponent_name, result_name, rules_name};
use crate::game::{Game, Opponent, Record};
use crate::rules::{Mark, Rules};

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

pub fn append(folder: &Folder, game: &Finished) -> Result<Saved, FileError> {
    let record = &game.state.record;
    let mut time = record.played_at.map(time_code).unwrap_or_default();
    if last_time(folder) > Some(disk::now()) {
        // The clock is behind the last row, so sorting by time would put this game too early.
        // Without its `T`, `read` does not take it for a time, and keeps the order of the file.
        time = time.replace('T', " ");
    }
    let row = [
        time,
        rules_name(record.game.rules()).to_owned(),
        opponent_name(record.opponent),
        record.game.first().to_string(),
        move_list(&record.game),
        result_name(record.winner()),
        record.assists.to_string(),
    ];
    SCHEMA.append(&folder.file(FILE)?, &row)
}

/// The length of the history in bytes, which is 0 if there is no file.
pub fn length(folder: &Folder) -> Result<u64, FileError> {
    Ok(disk::metadata(&folder.file(FILE)?)?.map_or(0, |found| found.len()))
}

/// Whether this game's row has been added since the history had `old_length`. An edit may have
/// moved the row anywhere.
pub fn has_gained(folder: &Folder, old_length: u64, record: &Record) -> Result<bool, FileError> {
    let length = length(folder)?;
    if length == old_length {
        return Ok(false);
    }
    let time = record.played_at.map(time_code).unwrap_or_default();
    let moves = move_list(&record.game);
    let text = text_after(folder, length.saturating_sub(SCHEMA.byte_limit as u64))?;
    let mut rows = text.split(['\n', '\r']);
    Ok(rows.any(|row| row.contains(&moves) && time.split('T').all(|part| row.contains(part))))
}

/// The time of the last row, if that is near the end of the file.
fn last_time(folder: &Folder) -> Option<SystemTime> {
    let text = text_after(folder, length(folder).ok()?.saturating_sub(KIB as u64)).ok()?;
    text.rsplit(['\n', '\r', ',', ';', '\t', '"'])
        .find_map(parse_time)
}

fn text_after(folder: &Folder, skipped: u64) -> Result<String, FileError> {
    if length(folder)? <= skipped {
        return Ok(String::new());
    }
    let path = folder.file(FILE)?;
    let mut bytes =
        disk::read_part(skipped, SCHEMA.byte_limit, &path).map_err(|cause| cause.at(&path))?;
    // A row is ASCII, to which UTF-16 adds only zeros.
    bytes.retain(|&byte| byte != 0);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The sound records, in order of play. A spreadsheet may have sorted the rows, so that is the
/// order of their times. If one is missing or in the future, it is the order of the file.
pub fn read(folder: &Folder) -> Result<(Vec<Record>, Vec<String>), FileError> {
    let (mut records, warnings) =
        SCHEMA.read(&folder.file(FILE)?, |records: &mut Vec<_>, row| {
            let (record, minor_faults) = parse_row(row)?;
            records.push(record);
            Ok::<_, RowError>(minor_faults)
        })?;
    let now = disk::now();
    let is_past = |record: &Record| record.played_at.is_some_and(|time| time <= now);
    if records.iter().all(is_past) {
        records.sort_by_key(|record| record.played_at);
    }
    Ok((records, warnings))
}

/// Like [`read`], but a history that cannot be read gives a warning and no records.
pub fn read_or_warn(console: &mut Console, folder: &Folder) -> Vec<Record> {
    let (records, warnings) = or_a_warning(read(folder));
    console.warn(warnings);
    records
}

fn parse_row(row: [&str; 7]) -> Result<(Record, Vec<RowError>), RowError> {
    let [played_at, rules, opponent, first, moves, result, assists] = row;
    let game = parse_game(parse_rules(rules)?, first, moves)?;
    let opponents: Vec<_> = Opponent::all(game.rules()).collect();
    let opponent = one_of("opponent", opponent, &opponents, opponent_name)?;
    let actual = game.ending().ok_or(RowError::Unfinished)?.winner();

    // A game can do without these two columns.
    let mut minor_faults = Vec::new();
    let results = [Some(Mark::X), Some(Mark::O), None];
    match one_of("result", result, &results, result_name) {
        // The result, the moves or the opener is wrong, and nothing says which.
        Ok(stated) if stated != actual => return Err(RowError::WrongResult { actual, stated }),
        Err(_) if !result.is_empty() => {
            let expected = "X, O or draw. The game counts, with the result that its moves give";
            minor_faults.push(bad_value("result", result, expected));
        }
        _ => {}
    }
    let count = parse_count(assists);
    if count.is_none() && !assists.is_empty() {
        let expected = "a whole number. The game counts, with no assists";
        minor_faults.push(bad_value("assists", assists, expected));
    }
    let record = Record {
        game,
        opponent,
        assists: count.unwrap_or(0),
        played_at: parse_time(played_at),
    };
    Ok((record, minor_faults))
}
