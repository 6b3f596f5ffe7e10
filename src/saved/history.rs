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
    is_meant_as_row,
};

const FILE: &str = "history.csv";

/// Tells a row from a title: a line is meant as a row if its time, its rules or its moves are valid.
fn is_meant_as_row(line: [&str; 7]) -> bool {
    const TIME_LENGTH: usize = "2000-01-01T00:00:00Z".len();
    let [played_at, rules, _opponent, _first, moves, ..] = line;
    played_at.get(..TIME_LENGTH).and_then(parse_time).is_some()
        || rules.parse::<Rules>().is_ok()
        || is_a_whole_classic_game(moves)
}

fn is_a_whole_classic_game(moves: &str) -> bool {
    let played = play_list(Game::new(Rules::CLASSIC, Mark::X), moves);
    played.is_ok_and(|game| game.ending().is_some())
}

pub fn append(folder: &Folder, game: &Finished) -> Result<Saved, FileError> {
    let record = &game.state.record;
    let mut time = record.played_at.map(time_code).unwrap_or_default();
    if last_time(folder).is_some_and(|last| last > disk::now()) {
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

/// Waits until the rows would outlast a power cut.
pub fn sync(folder: &Folder) -> Result<(), FileError> {
    disk::sync_file(&folder.file(FILE)?)
}

/// The length of the history in bytes, which is 0 if there is no file.
pub fn length(folder: &Folder) -> Result<u64, FileError> {
    let metadata = disk::metadata(&folder.file(FILE)?)?;
    Ok(metadata.map_or(0, |metadata| metadata.len()))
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
    // The date and the time of day are sought apart, as `append` may have left out the `T`.
    let has_the_time = |row: &str| time.split('T').all(|part| row.contains(part));
    let skipped = length.saturating_sub(SCHEMA.byte_limit as u64);
    let text = text_after(folder, skipped)?;
    let mut rows = text.split(['\n', '\r']);
    Ok(rows.any(|row| row.contains(&moves) && has_the_time(row)))
}

/// The time of the last row, if that is near the end of the file.
fn last_time(folder: &Folder) -> Option<SystemTime> {
    const AROUND_A_VALUE: [char; 6] = ['\n', '\r', ',', ';', '\t', '"'];
    let skipped = length(folder).ok()?.saturating_sub(KIB as u64);
    let text = text_after(folder, skipped).ok()?;
    text.rsplit(AROUND_A_VALUE).find_map(parse_time)
}

/// The history without its first `skipped` bytes.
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
    let (mut records, warnings) = SCHEMA.read(&folder.file(FILE)?, add_record)?;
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

/// Adds the game in `row` to `records`, and returns the minor faults, which do not cost the row.
fn add_record(records: &mut Vec<Record>, row: [&str; 7]) -> Result<Vec<RowError>, RowError> {
    let [played_at, rules, opponent, first, moves, result, assists] = row;
    let game = parse_game(parse_rules(rules)?, first, moves)?;
    let opponents: Vec<_> = Opponent::all(game.rules()).collect();
    let opponent = one_of("opponent", opponent, &opponents, opponent_name)?;
    let actual = game.ending().ok_or(RowError::Unfinished)?.winner();

    // A game can do without its result and its assists.
    let mut minor_faults = Vec::new();
    let results = [Some(Mark::X), Some(Mark::O), None];
    match one_of("result", result, &results, result_name) {
        // The result, the moves or the opener is wrong, and nothing says which.
        Ok(stated) if stated != actual => return Err(RowError::WrongResult { actual, stated }),
        Ok(_) => {}
        Err(_) if result.is_empty() => {}
        Err(_) => {
            let expected = "X, O or draw. The game counts, with the result that its moves give";
            minor_faults.push(bad_value("result", result, expected));
        }
    }
    let count = parse_count(assists);
    if count.is_none() && !assists.is_empty() {
        let expected = "a whole number. The game counts, with no assists";
        minor_faults.push(bad_value("assists", assists, expected));
    }
    records.push(Record {
        game,
        opponent,
        assists: count.unwrap_or(0),
        played_at: parse_time(played_at),
    });
    Ok(minor_faults)
}
