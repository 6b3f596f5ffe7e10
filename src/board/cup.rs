//! The cup for a person who has won.

use crate::console::look::{Look, indent};
use crate::console::palette::Ink;
use crate::rules::Mark;

pub fn cup(winner: Mark, look: Look) -> Vec<String> {
    let lines = [&format!("+ (| {winner} |) +"), r" . \___/ .", "    _|_"];
    indent(&lines.map(|line| look.palette.paint(line, Ink::Mark(winner))))
}
