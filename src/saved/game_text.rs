//! The text that keeps a waiting game on disk: one fact on each line, as in `rules: ultimate`.

use std::collections::HashMap;
use std::time::{Duration, SystemTime};

use thiserror::Error;

use super::game_state::GameState;
use crate::files::FileFault;
use crate::files::table::parse_count;
use crate::game::move_list::{ImpossibleMove, move_list, play_list};
use crate::game::notation::{opponent_name, parse_mark, parse_opponent, rules_name};
use crate::game::{Entry, Game, Record};
use crate::text::{excerpt, fold};

/// What is wrong with the text of a waiting game.
#[derive(Debug, Error)]
pub enum StateFault {
    #[error("It has no line \"{0}:\".")]
    MissingLine(&'static str),
    #[error("It has two lines \"{}:\".", excerpt(.0))]
    DoubledLine(String),
    #[error("\"{}\" cannot stand after \"{name}:\".", excerpt(.text))]
    BadLine { name: &'static str, text: String },
    #[error(transparent)]
    ImpossibleMove(#[from] ImpossibleMove),
    /// The file lies among the finished games.
    #[error("The moves do not finish the game.")]
    Unfinished,
}

impl From<StateFault> for FileFault {
    fn from(fault: StateFault) -> Self {
        Self::Content(format!("this game is damaged, and is left as it is. {fault}").into())
    }
}

pub fn of(state: &GameState) -> String {
    let record = &state.record;
    let game = &record.game;
    let mut lines = vec![
        line("rules", rules_name(game.rules())),
        line("opponent", &opponent_name(record.opponent)),
        line("first", &game.first().to_string()),
        line("moves", &move_list(game)),
    ];
    if let Some(board) = game.chosen_board() {
        lines.push(line("board", &board.to_string()));
    }
    lines.push(line("assists", &record.assists.to_string()));
    if state.is_reopened {
        lines.push(line("practice", "yes"));
    }
    if let Some(background) = &state.background {
        lines.push(line("background", background));
    }
    if let Some(count) = state.ladder_games {
        lines.push(line("ladder_games", &count.to_string()));
    }
    if let Some(length) = state.saving_from {
        lines.push(line("saving_from", &length.to_string()));
    }
    if state.is_saved {
        lines.push(line("saved", "yes"));
    }
    // A line that the reader needs comes last, so that a file which is cut short is refused.
    let time = record.played_at.unwrap_or(SystemTime::UNIX_EPOCH);
    let time = humantime::format_rfc3339_micros(time).to_string();
    lines.push(line("played_at", &time));
    lines.concat()
}

/// A path may hold a line break, which must not begin another line.
fn line(name: &str, value: &str) -> String {
    let value = value.replace(char::is_control, "\u{fffd}");
    format!("{name}: {value}\n")
}

pub fn parse(text: &str) -> Result<GameState, StateFault> {
    let facts = Facts::of(text)?;
    Ok(GameState {
        record: parse_record(&facts)?,
        is_reopened: facts.says_yes("practice")?,
        background: facts.optional("background", |text| Some(text.to_owned()))?,
        ladder_games: facts.optional("ladder_games", |text| text.parse().ok())?,
        saving_from: facts.optional("saving_from", |text| text.parse().ok())?,
        is_saved: facts.says_yes("saved")?,
    })
}

fn parse_record(facts: &Facts) -> Result<Record, StateFault> {
    let rules = facts.needed("rules", |text| text.parse().ok())?;
    let first = facts.needed("first", parse_mark)?;
    let game = play_list(Game::new(rules, first), facts.text("moves")?)?;
    let with_a_board = facts.optional("board", |text| after_choosing(&game, text))?;
    Ok(Record {
        game: with_a_board.unwrap_or(game),
        opponent: facts.needed("opponent", |text| parse_opponent(text, rules))?,
        assists: facts.needed("assists", parse_assists)?,
        // As in the history, a game can do without its time. Only the line must be there.
        played_at: parse_time(facts.text("played_at")?),
    })
}

/// The `game` once this `board` is chosen, if it has a board to choose and that one is open.
fn after_choosing(game: &Game, board: &str) -> Option<Game> {
    let board = board.parse().ok()?;
    let turn = game.after(Entry::Number(board)).ok()?;
    let is_only_a_choice = turn.played.is_none();
    is_only_a_choice.then_some(turn.game)
}

/// A time in UTC, or with an offset such as `+05:30`, which `humantime` would take for UTC.
fn parse_time(text: &str) -> Option<SystemTime> {
    // The game that comes after this one needs a later time, and none is written past the year 9999.
    if text.starts_with("9999") {
        return None;
    }
    let parse = |time| humantime::parse_rfc3339_weak(time).ok();
    let (local, offset) = text.split_at_checked(text.len().checked_sub("+05:30".len())?)?;
    let length_of = |offset: &str| {
        let (hours, minutes) = offset.split_once(':')?;
        let minutes = 60 * hours.parse::<u64>().ok()? + minutes.parse::<u64>().ok()?;
        Some(Duration::from_secs(60 * minutes))
    };
    let time = if let Some(ahead) = offset.strip_prefix('+') {
        parse(local)? - length_of(ahead)?
    } else if let Some(behind) = offset.strip_prefix('-') {
        parse(local)? + length_of(behind)?
    } else {
        parse(text)?
    };
    Some(time.max(SystemTime::UNIX_EPOCH))
}

fn parse_assists(text: &str) -> Option<u32> {
    if text.is_empty() {
        Some(0)
    } else {
        parse_count(text)
    }
}

fn parse_yes_or_no(text: &str) -> Option<bool> {
    match fold(text).as_str() {
        "yes" | "true" => Some(true),
        "no" | "false" => Some(false),
        _ => None,
    }
}

/// The values of a file's lines, by their names.
struct Facts(HashMap<String, String>);

impl Facts {
    /// A line may stand twice only with the same value.
    fn of(text: &str) -> Result<Self, StateFault> {
        let mut facts: HashMap<String, String> = HashMap::new();
        for (name, value) in names_and_values(text) {
            let value = value.trim();
            if facts.get(&name).is_some_and(|earlier| earlier != value) {
                return Err(StateFault::DoubledLine(name));
            }
            facts.insert(name, value.to_owned());
        }
        Ok(Self(facts))
    }

    /// The value of a line that must be there, as it is written.
    fn text(&self, name: &'static str) -> Result<&str, StateFault> {
        let text = self.0.get(name).ok_or(StateFault::MissingLine(name))?;
        Ok(text)
    }

    fn needed<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, StateFault> {
        let text = self.text(name)?;
        parse(text).ok_or_else(|| StateFault::BadLine {
            name,
            text: text.to_owned(),
        })
    }

    /// An empty value counts as none.
    fn optional<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, StateFault> {
        let is_given = self.0.get(name).is_some_and(|text| !text.is_empty());
        if !is_given {
            return Ok(None);
        }
        Ok(Some(self.needed(name, parse)?))
    }

    /// A line that is not there says no.
    fn says_yes(&self, name: &'static str) -> Result<bool, StateFault> {
        Ok(self.optional(name, parse_yes_or_no)?.unwrap_or(false))
    }
}

/// A line that has no name continues the one above, as when an editor has wrapped it.
fn names_and_values(text: &str) -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    for line in text.lines() {
        if let Some((name, value)) = line.split_once(':')
            && is_a_name(name)
        {
            pairs.push((fold(name), value.to_owned()));
        } else if let Some((_, value)) = pairs.last_mut() {
            value.push(' ');
            value.push_str(line);
        }
    }
    pairs
}

/// A time has colons too, but it begins with a digit.
fn is_a_name(text: &str) -> bool {
    text.trim_start().starts_with(|c: char| !c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST_FORMAT: &str = include_str!("../../tests/samples/waiting-1.txt");
    const SECOND_FORMAT: &str = include_str!("../../tests/samples/waiting-2.txt");

    fn rewritten(text: &str) -> Option<String> {
        Some(of(&parse(text).ok()?))
    }

    #[test]
    fn an_offset_is_taken_off_the_time() {
        let noon = parse_time("2025-01-01T12:00:00Z").unwrap();
        for text in [
            "2025-01-01 12:00:00",
            "2025-01-01T12:00:00+00:00",
            "2025-01-01T17:30:00+05:30",
            "2025-01-01T17:30:00.000000+05:30",
            "2025-01-01T04:00:00-08:00",
        ] {
            assert_eq!(parse_time(text), Some(noon), "{text}");
        }
        for text in [
            "",
            "noon",
            "2025-01-01T12:00:00+5h:30",
            "9999-12-31T23:59:59Z",
        ] {
            assert_eq!(parse_time(text), None, "{text}");
        }
        let before_any_clock = parse_time("1970-01-01T00:00:00+05:30");
        assert_eq!(before_any_clock, Some(SystemTime::UNIX_EPOCH));
    }

    #[test]
    fn a_file_that_is_cut_short_anywhere_before_its_time_is_refused() {
        for length in 0..=FIRST_FORMAT.find("played_at").unwrap() {
            assert_eq!(rewritten(&FIRST_FORMAT[..length]), None, "{length}");
        }
    }

    #[test]
    fn what_is_read_is_written_the_same_wherever_an_editor_has_wrapped_it() {
        for sample in [FIRST_FORMAT, SECOND_FORMAT] {
            assert_eq!(rewritten(sample).unwrap(), sample);
            for (space, _) in sample.match_indices(' ') {
                let wrapped = format!("{}\n{}", &sample[..space], &sample[space + 1..]);
                assert_eq!(rewritten(&wrapped).unwrap(), sample, "{wrapped}");
            }
        }
    }
}
