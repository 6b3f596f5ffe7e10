//! One waiting game, and the text that it is kept as.

use std::collections::HashMap;
use std::time::SystemTime;

use crate::error::KeptFault;
use crate::game::move_list::{move_list, play_list};
use crate::game::notation::{opponent_code, parse_mark, parse_opponent, rules_code};
use crate::game::{Entry, Game, Record};
use crate::text::fold;

#[derive(Clone, Debug)]
pub struct Kept {
    pub record: Record,
    /// A game that was reopened or wound back never reaches the history.
    pub is_practice: bool,
    /// As `--background` takes it.
    pub background: Option<String>,
    /// The length of the history when a program set about adding this game, until that is known to
    /// have failed.
    pub saving_from: Option<u64>,
    pub played_at: SystemTime,
}

impl Kept {
    /// A line for each fact. One that is needed comes last, so a file that is cut short is refused.
    pub fn to_text(&self) -> String {
        let Record {
            game,
            opponent,
            assists,
        } = &self.record;
        let facts = [
            ("rules", Some(rules_code(game.rules()).to_owned())),
            ("opponent", Some(opponent_code(*opponent))),
            ("first", Some(game.first().to_string())),
            ("moves", Some(move_list(game))),
            ("board", game.chosen_board().map(|board| board.to_string())),
            ("assists", Some(assists.to_string())),
            ("practice", self.is_practice.then(|| "yes".to_owned())),
            ("background", self.background.clone()),
            (
                "saving_from",
                self.saving_from.map(|length| length.to_string()),
            ),
            (
                "played_at",
                Some(humantime::format_rfc3339_micros(self.played_at).to_string()),
            ),
        ];
        let line = |(name, value): (&str, Option<String>)| {
            Some(format!(
                "{name}: {}\n",
                value?.replace(char::is_control, "?")
            ))
        };
        facts.into_iter().filter_map(line).collect()
    }

    pub fn from_text(text: &str) -> Result<Self, KeptFault> {
        let facts = Facts::of(text);
        let rules = facts.needed("rules", |text| text.parse().ok())?;
        let first = facts.needed("first", parse_mark)?;
        let moves = facts.needed("moves", Some)?;
        let mut game =
            play_list(Game::new(rules, first), moves).map_err(KeptFault::ImpossibleMove)?;
        facts.optional("board", |text| {
            let entry = Entry::Number(text.parse().ok()?);
            let is_only_a_choice = game.enter(entry) == Ok(None);
            is_only_a_choice.then_some(())
        })?;
        let record = Record {
            game,
            opponent: facts.needed("opponent", |text| parse_opponent(text, rules))?,
            assists: facts.needed("assists", |text| text.parse().ok())?,
        };
        Ok(Self {
            record,
            is_practice: facts
                .optional("practice", |text| (fold(text) == "yes").then_some(()))?
                .is_some(),
            background: facts.optional("background", |text| Some(text.to_owned()))?,
            saving_from: facts.optional("saving_from", |text| text.parse().ok())?,
            played_at: facts.needed("played_at", |text| humantime::parse_rfc3339(text).ok())?,
        })
    }
}

/// The lines of the form `name: value`, by name.
struct Facts<'a>(HashMap<String, &'a str>);

impl<'a> Facts<'a> {
    fn of(text: &'a str) -> Self {
        let pairs = text.lines().filter_map(|line| line.split_once(':'));
        Self(
            pairs
                .map(|(name, value)| (fold(name), value.trim()))
                .collect(),
        )
    }

    fn optional<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<Option<T>, KeptFault> {
        let Some(&text) = self.0.get(name) else {
            return Ok(None);
        };
        let bad = || KeptFault::BadLine {
            name,
            text: text.to_owned(),
        };
        parse(text).map(Some).ok_or_else(bad)
    }

    fn needed<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, KeptFault> {
        self.optional(name, parse)?
            .ok_or(KeptFault::MissingLine(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../../tests/samples/waiting-1.txt");

    #[test]
    fn a_file_that_is_cut_short_anywhere_is_refused() {
        for length in 0..SAMPLE.trim_end().len() {
            assert!(Kept::from_text(&SAMPLE[..length]).is_err(), "{length}");
        }
    }

    #[test]
    fn what_is_read_is_written_the_same() {
        assert_eq!(Kept::from_text(SAMPLE).unwrap().to_text(), SAMPLE);
    }
}
