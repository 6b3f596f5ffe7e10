//! `history.csv`: one row for each finished game.

use std::time::SystemTime;

use super::disk::{FileError, MIB};
use super::table::{Saved, Schema, Warnings};
use crate::board::{Cell, Mark};
use crate::game::Game;
use crate::jugada_compu::Level;
use crate::notation::{parse_rules, parse_whole, play_list};
use crate::settings::Opponent;
use crate::text::{excerpt, fold};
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

/// A finished game.
pub struct Record {
    pub game: Game,
    pub opponent: Opponent,
    /// The hints, undos and reviews used in it.
    pub assists: u32,
}

impl Record {
    pub fn winner(&self) -> Option<Mark> {
        self.game.ending().and_then(Ending::winner)
    }
}

pub fn save(record: &Record) -> Result<Saved, FileError> {
    // `humantime` panics on a clock that is set before 1970.
    let now = SystemTime::now().max(SystemTime::UNIX_EPOCH);
    let moves: Vec<_> = record.game.moves().iter().map(Cell::to_string).collect();
    SCHEMA.append([
        &humantime::format_rfc3339_seconds(now).to_string(),
        record.game.rules().name(),
        &record.opponent.to_string(),
        &record.game.first().to_string(),
        &moves.join(" "),
        &result_name(record.winner()),
        &record.assists.to_string(),
    ])
}

/// Hands over the sound records one by one, in order of play.
pub fn read(mut take: impl FnMut(Record)) -> Result<Warnings, FileError> {
    SCHEMA.read(|row| parse_row(row).map(&mut take))
}

fn parse_row(row: [&str; 7]) -> Result<Record, String> {
    let [_played_at, rules, opponent, first, moves, result, assists] = row;
    let opponents = Level::ALL
        .map(Opponent::Computer)
        .into_iter()
        .chain([Opponent::Human]);

    let rules = parse_rules(rules).map_err(|_| bad_value("rules", rules, "a rule set"))?;
    let first = one_of("first", first, [Mark::X, Mark::O], |mark| mark.to_string())?;
    let winner = one_of(
        "result",
        result,
        [Some(Mark::X), Some(Mark::O), None],
        result_name,
    )?;
    let record = Record {
        opponent: one_of("opponent", opponent, opponents, |one| one.to_string())?,
        game: play_list(Game::new(rules, first), moves)?,
        assists: parse_whole(assists)
            .ok_or_else(|| bad_value("assists", assists, "a whole number"))?,
    };

    match record.game.ending().map(Ending::winner) {
        None => Err("The moves do not finish the game.".to_owned()),
        Some(actual) if actual != winner => Err(format!(
            "The moves give the result {}, not {}.",
            result_name(actual),
            result_name(winner)
        )),
        Some(_) => Ok(record),
    }
}

fn result_name(winner: Option<Mark>) -> String {
    winner.map_or("draw".to_owned(), |mark| mark.to_string())
}

/// The choice that is saved as `text`, in any letter case.
fn one_of<T: Copy>(
    column: &str,
    text: &str,
    choices: impl IntoIterator<Item = T> + Clone,
    name: fn(T) -> String,
) -> Result<T, String> {
    let folded = fold(text);
    let found = choices
        .clone()
        .into_iter()
        .find(|&choice| name(choice).eq_ignore_ascii_case(&folded));
    found.ok_or_else(|| {
        let names: Vec<_> = choices.into_iter().map(name).collect();
        bad_value(column, text, &format!("one of {}", names.join(", ")))
    })
}

fn bad_value(column: &str, text: &str, expected: &str) -> String {
    format!(
        "\"{}\" in the {column} column is not {expected}.",
        excerpt(text)
    )
}
