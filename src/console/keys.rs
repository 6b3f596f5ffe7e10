//! The keys that work beside the moves.

use crate::game::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Hint,
    Undo,
    Try,
    Review,
    Board,
    New,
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
            "t" | "try" => Some(Self::Try),
            "r" | "review" => Some(Self::Review),
            "b" | "board" => Some(Self::Board),
            "new" | "restart" => Some(Self::New),
            "m" | "menu" => Some(Self::Menu),
            "?" | "help" => Some(Self::Help),
            "q" | "quit" | "exit" => Some(Self::Quit),
            _ => None,
        }
    }
}
