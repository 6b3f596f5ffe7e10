//! The keys that work beside the moves, and how they are explained.

use crate::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Hint,
    Undo,
    Review,
    Menu,
    Help,
    Quit,
}

impl Key {
    /// Takes the key or its whole word, in any case.
    pub fn parse(text: &str) -> Option<Self> {
        match fold(text).as_str() {
            "h" | "hint" => Some(Self::Hint),
            "u" | "undo" => Some(Self::Undo),
            "r" | "review" => Some(Self::Review),
            "m" | "menu" => Some(Self::Menu),
            "?" | "help" => Some(Self::Help),
            "q" | "quit" => Some(Self::Quit),
            _ => None,
        }
    }
}

pub(super) const SUMMARY: &[&str] = &[
    "1-9 move  h hint  u undo  r review",
    "m levels and modes  ? help  q quit",
];

pub(super) const DURING_A_GAME: &[&str] =
    &["1-9  play that cell", "h    hint: the best move, and why"];

pub(super) const AFTER_A_GAME: &[&str] = &["y    play again", "n    leave"];

pub(super) const AT_ANY_TIME: &[&str] = &[
    "u    undo your last move",
    "r    review the game, move by move",
    "m    menu: opponent, rules, background",
    "?    this help",
    "q    quit",
];
