//! The command line.

use std::env;

use clap::Parser;

use crate::jugada_compu::Level;
use crate::notation::parse_whole;
use crate::position::Rules;
use crate::settings::{First, Settings};
use crate::terminal::look::ColourChoice;
use crate::text::printable;

/// Tic-tac-toe. Type 1-9 to move, and ? for the other keys.
#[derive(Parser)]
#[command(
    name = "tictactoe",
    bin_name = "tictactoe",
    version,
    args_override_self = true
)]
pub struct Cli {
    /// The computer's strength: 1 random, 2 blocker, 3 difficult, 4 perfect
    #[arg(long, value_name = "1..4", default_value = "1", value_parser = parse_level)]
    level: Level,

    /// Two people at one keyboard
    #[arg(long, conflicts_with = "level")]
    two_players: bool,

    /// Who opens; against the computer you are X
    #[arg(long, value_name = "WHO", default_value = "x", ignore_case = true)]
    first: First,

    /// The same seed and input give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// When to use colour
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        ignore_case = true
    )]
    pub color: ColourChoice,

    /// For screen readers: sentences, with no colour or art
    #[arg(long, global = true)]
    pub plain: bool,
}

impl Cli {
    /// Arguments are made printable first, because `clap` repeats them in its errors.
    pub fn read() -> Result<Self, clap::Error> {
        Self::try_parse_from(env::args_os().map(|word| printable(&word.to_string_lossy())))
    }

    pub fn settings(&self) -> Settings {
        Settings {
            two_players: self.two_players,
            level: self.level,
            first: self.first,
            rules: Rules::default(),
            seed: self.seed,
        }
    }
}

fn parse_level(text: &str) -> Result<Level, String> {
    let level = parse_whole(text).and_then(Level::new);
    level.ok_or_else(|| format!("the levels are 1 to {}", Level::ALL.len()))
}
