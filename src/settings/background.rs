//! What stands behind the board.

use std::path::PathBuf;

use colored::Color;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Background {
    pub index: u32,
    pub name: String,
    /// How `--background` finds it again from any folder: its index, or its whole path.
    pub address: String,
    pub picture: Option<Source>,
    pub colour: Option<Color>,
}

/// Where a picture is. It is read only when it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(&'static [u8]),
    File(PathBuf),
}

impl Background {
    pub fn none() -> Self {
        Self {
            index: 0,
            name: "none".to_owned(),
            address: "0".to_owned(),
            picture: None,
            colour: None,
        }
    }
}
