//! `history.csv`: one row for each finished game.

use std::time::SystemTime;

use super::table::{Saved, Schema};
use super::{Folder, MIB};
use crate::error::{FileError, RowError, Warning};
use crate::game::notation::{
    move_list, opponent_code, parse_whole, play_list, result_code, rules_code,
};
use crate::game::text::fold;
use crate::game::{Game, Level, Opponent, Record};
use crate::rules::Mark;
use crate::valida_ganador::Ending;

const SCHEMA: Schema<7> = Schema {
    file: "history.csv",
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
};

pub fn save(folder: &Folder, record: &Record) -> Result<Saved, FileError> {
    // `humantime` panics on a clock that is set before 1970.
    let now = SystemTime::now().max(SystemTime::UNIX_EPOCH);
    SCHEMA.append(
        folder,
        [
            &humantime::format_rfc3339_seconds(now).to_string(),
            rules_code(record.game.rules()),
            &opponent_code(record.opponent),
            &record.game.first().to_string(),
            &move_list(&record.game),
            &result_code(record.winner()),
            &record.assists.to_string(),
        ],
    )
}

/// Hands over the sound records one by one, in order of play.
pub fn read(folder: &Folder, mut take: impl FnMut(Record)) -> Result<Vec<Warning>, FileError> {
    SCHEMA.read(folder, |row| parse_row(row).map(&mut take))
}

fn parse_row(row: [&str; 7]) -> Result<Record, RowError> {
    let [_played_at, rules, opponent, first, moves, result, assists] = row;
    let opponents = [&Level::ALL.map(Opponent::Computer)[..], &[Opponent::Human]].concat();

    let rules = rules
        .parse()
        .map_err(|_| RowError::BadRules(rules.to_owned()))?;
    let first = one_of("first", first, &[Mark::X, Mark::O], |mark| mark.to_string())?;
    let stated = one_of(
        "result",
        result,
        &[Some(Mark::X), Some(Mark::O), None],
        result_code,
    )?;
    let record = Record {
        opponent: one_of("opponent", opponent, &opponents, opponent_code)?,
        game: play_list(Game::new(rules, first), moves).map_err(RowError::ImpossibleMove)?,
        assists: parse_whole(assists).ok_or_else(|| RowError::BadAssists(assists.to_owned()))?,
    };

    match record.game.ending().map(Ending::winner) {
        None => Err(RowError::Unfinished),
        Some(actual) if actual != stated => Err(RowError::WrongResult { actual, stated }),
        Some(_) => Ok(record),
    }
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
