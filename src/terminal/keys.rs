//! The keys that work beside the moves, and how they are explained.

use crate::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Help,
    Quit,
}

impl Key {
    /// Takes the key or its whole word, in any case.
    pub fn parse(text: &str) -> Option<Self> {
        match fold(text).as_str() {
            "?" | "help" => Some(Self::Help),
            "q" | "quit" => Some(Self::Quit),
            _ => None,
        }
    }
}

pub(super) const SUMMARY: &[&str] = &["1-9 move  ? help  q quit"];

pub(super) const DURING_A_GAME: &[&str] = &["1-9  play that cell"];

pub(super) const AFTER_A_GAME: &[&str] = &["y    play again", "n    leave"];

pub(super) const AT_ANY_TIME: &[&str] = &["?    this help", "q    quit"];
