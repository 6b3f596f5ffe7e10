//! The steps of a course, by number.

use std::str::FromStr;

use crate::game::notation::parse_whole;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
}

impl Step {
    pub const ALL: [Self; 5] = [
        Self::First,
        Self::Second,
        Self::Third,
        Self::Fourth,
        Self::Fifth,
    ];

    pub fn new(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.number() == number)
    }

    /// From 0 to 4, for an array with an entry for each step.
    pub fn index(self) -> usize {
        self as usize
    }

    pub fn number(self) -> u32 {
        self as u32 + 1
    }
}

impl FromStr for Step {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = parse_whole(text).and_then(Self::new);
        found.ok_or_else(|| format!("the steps are 1 to {}", Self::ALL.len()))
    }
}
