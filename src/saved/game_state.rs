//! All that is known of a game while it is played, and the text that keeps that on disk.

use std::collections::HashMap;
use std::time::SystemTime;

use thiserror::Error;

use crate::files::table::parse_count;
use crate::files::{FileFault, disk};
use crate::game::move_list::{ImpossibleMove, move_list, play_list};
use crate::game::notation::{opponent_name, parse_mark, parse_opponent, rules_name};
use crate::game::{Entry, Game, Record};
use crate::text::{excerpt, fold};

#[derive(Clone, Debug)]
pub struct GameState {
    pub record: Record,
    /// A game that was reopened after its end never reaches the history again.
    pub is_reopened: bool,
    /// The background's index or path, as `--background` takes it.
    pub background: Option<String>,
    /// On the ladder: how many ladder games had ended when this one was last played.
    pub ladder_games: Option<usize>,
    /// The length of the history when a program began to add this game.
    pub saving_from: Option<u64>,
    /// Whether its row has been added. It is never added again, whatever becomes of the history.
    pub is_saved: bool,
}

/// A game that has ended. No other can become a row of the history.
pub struct Finished {
    pub(super) state: GameState,
}

impl Finished {
    pub fn new(state: GameState) -> Option<Self> {
        state.record.game.ending().map(|_| Self { state })
    }
}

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

impl GameState {
    pub fn new(record: Record) -> Self {
        Self {
            record,
            is_reopened: false,
            background: None,
            ladder_games: None,
            saving_from: None,
            is_saved: false,
        }
    }

    /// Whether it counts on the ladder, and no ladder game has ended since it was last played.
    pub fn is_latest_ladder_game(&self, history: &[Record]) -> bool {
        let ended = history.iter().filter(|row| row.opponent.is_on_the_ladder());
        !self.is_reopened && self.ladder_games_before(history) >= Some(ended.count())
    }

    /// On the ladder, how many ladder games had ended when it was last played. The first format has
    /// only a time to go by.
    pub fn ladder_games_before(&self, history: &[Record]) -> Option<usize> {
        self.record.opponent.rung()?;
        let (played_at, now) = (self.record.played_at, Some(disk::now()));
        // A row from the future proves nothing, unless this game is from the future too.
        let is_misdated = |row: &Record| played_at <= now && now < row.played_at;
        let ended = history.iter().filter(|row| row.opponent.is_on_the_ladder());
        let earlier = ended.filter(|row| row.played_at <= played_at || is_misdated(row));
        self.ladder_games.or_else(|| Some(earlier.count()))
    }

    /// A line that the reader needs comes last, so that a file which is cut short is refused.
    pub(super) fn to_text(&self) -> String {
        let record = &self.record;
        let game = &record.game;
        let time = record.played_at.unwrap_or(SystemTime::UNIX_EPOCH);
        let facts = [
            ("rules", Some(rules_name(game.rules()).to_owned())),
            ("opponent", Some(opponent_name(record.opponent))),
            ("first", Some(game.first().to_string())),
            ("moves", Some(move_list(game))),
            ("board", game.chosen_board().map(|board| board.to_string())),
            ("assists", Some(record.assists.to_string())),
            ("practice", self.is_reopened.then(|| "yes".to_owned())),
            ("background", self.background.clone()),
            ("ladder_games", self.ladder_games.map(|n| n.to_string())),
            ("saving_from", self.saving_from.map(|n| n.to_string())),
            ("saved", self.is_saved.then(|| "yes".to_owned())),
            (
                "played_at",
                Some(humantime::format_rfc3339_micros(time).to_string()),
            ),
        ];
        let mut lines = Vec::new();
        for (name, value) in facts {
            if let Some(value) = value {
                let value = value.replace(char::is_control, "?");
                lines.push(format!("{name}: {value}\n"));
            }
        }
        lines.concat()
    }

    pub(super) fn from_text(text: &str) -> Result<Self, StateFault> {
        let facts = Facts::of(text)?;
        let rules = facts.needed("rules", |text| text.parse().ok())?;
        let first = facts.needed("first", parse_mark)?;
        let moves = facts.needed("moves", Some)?;
        let game = play_list(Game::new(rules, first), moves)?;
        let picked = facts.optional("board", |text| {
            let turn = game.after(Entry::Number(text.parse().ok()?)).ok()?;
            let is_only_a_choice = turn.played.is_none();
            is_only_a_choice.then_some(turn.game)
        })?;
        let record = Record {
            game: picked.unwrap_or(game),
            opponent: facts.needed("opponent", |text| parse_opponent(text, rules))?,
            assists: facts.needed("assists", |text| {
                parse_count(text).or(text.is_empty().then_some(0))
            })?,
            // As in the history, a game can do without its time.
            played_at: facts.needed("played_at", |text| {
                Some(humantime::parse_rfc3339_weak(text).ok())
            })?,
        };
        Ok(Self {
            record,
            is_reopened: facts.optional("practice", parse_yes_or_no)? == Some(true),
            background: facts.optional("background", |text| Some(text.to_owned()))?,
            ladder_games: facts.optional("ladder_games", |text| text.parse().ok())?,
            saving_from: facts.optional("saving_from", |text| text.parse().ok())?,
            is_saved: facts.optional("saved", parse_yes_or_no)? == Some(true),
        })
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
    /// A line that has no name continues the one above, as when an editor has wrapped it.
    fn of(text: &str) -> Result<Self, StateFault> {
        let mut lines: Vec<(String, String)> = Vec::new();
        for line in text.lines() {
            let named = line
                .split_once(':')
                .filter(|(name, _)| name.trim_start().starts_with(|c: char| !c.is_ascii_digit()));
            match (named, lines.last_mut()) {
                (Some((name, value)), _) => lines.push((fold(name), value.to_owned())),
                (None, Some((_, value))) => value.extend([" ", line]),
                (None, None) => {}
            }
        }
        let mut facts = HashMap::new();
        for (name, value) in &lines {
            let earlier = facts.insert(name.clone(), value.trim().to_owned());
            if earlier.is_some_and(|earlier| earlier != value.trim()) {
                return Err(StateFault::DoubledLine(name.clone()));
            }
        }
        Ok(Self(facts))
    }

    fn needed<'a, T>(
        &'a self,
        name: &'static str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, StateFault> {
        let text = self.0.get(name).ok_or(StateFault::MissingLine(name))?;
        parse(text).ok_or_else(|| StateFault::BadLine {
            name,
            text: text.clone(),
        })
    }

    /// An empty value counts as none.
    fn optional<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, StateFault> {
        let is_given = self.0.get(name).is_some_and(|text| !text.is_empty());
        is_given.then(|| self.needed(name, parse)).transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST_FORMAT: &str = include_str!("../../tests/samples/waiting-1.txt");
    const SECOND_FORMAT: &str = include_str!("../../tests/samples/waiting-2.txt");

    fn rewritten(text: &str) -> Option<String> {
        Some(GameState::from_text(text).ok()?.to_text())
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
