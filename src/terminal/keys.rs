//! The keys that work beside the moves, and how they are explained.

use crate::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Menu,
    Help,
    Quit,
}

impl Key {
    /// Takes the key or its whole word, in any case.
    pub fn parse(text: &str) -> Option<Self> {
        match fold(text).as_str() {
            "m" | "menu" => Some(Self::Menu),
            "?" | "help" => Some(Self::Help),
            "q" | "quit" => Some(Self::Quit),
            _ => None,
        }
    }
}

pub(super) const SUMMARY: &[&str] = &["1-9 move", "m levels and modes  ? help  q quit"];

pub(super) const DURING_A_GAME: &[&str] = &["1-9  play that cell"];

pub(super) const AFTER_A_GAME: &[&str] = &["y    play again", "n    leave"];

pub(super) const AT_ANY_TIME: &[&str] = &[
    "m    menu: background, mode, level",
    "?    this help",
    "q    quit",
];
