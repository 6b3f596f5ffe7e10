//! Every colour that the game chooses.

use colored::{Color, Colorize};

use crate::engine::solver::Outcome;
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    None,
    Sixteen,
}

impl Palette {
    pub fn greeting(self, text: &str) -> String {
        self.ink(text, Color::Cyan)
    }

    pub fn number(self, text: &str) -> String {
        self.ink(text, Color::BrightBlack)
    }

    pub fn mark(self, text: &str, mark: Mark) -> String {
        match mark {
            Mark::X => self.ink(text, Color::Red),
            Mark::O => self.ink(text, Color::Yellow),
        }
    }

    pub fn outcome(self, text: &str, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win => self.ink(text, Color::Green),
            Outcome::Draw => self.ink(text, Color::Cyan),
            Outcome::Loss => self.ink(text, Color::Magenta),
        }
    }

    pub fn ink(self, text: &str, colour: Color) -> String {
        match self {
            Self::None => text.to_owned(),
            Self::Sixteen => text.color(colour).to_string(),
        }
    }

    pub fn fill(self, text: &str, colour: Color) -> String {
        match self {
            Self::None => text.to_owned(),
            Self::Sixteen => text.on_color(colour).to_string(),
        }
    }
}
