//! The command line.

use std::env;

use clap::Parser;

use crate::jugada_compu::Level;
use crate::notation::parse_whole;
use crate::position::Rules;
use crate::settings::Settings;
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
    /// The computer's strength: 1 random, 2 blocker
    #[arg(long, value_name = "1..2", default_value = "1", value_parser = parse_level)]
    level: Level,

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
            level: self.level,
            rules: Rules::default(),
            seed: self.seed,
        }
    }
}

fn parse_level(text: &str) -> Result<Level, String> {
    let level = parse_whole(text).and_then(Level::new);
    level.ok_or_else(|| format!("the levels are 1 to {}", Level::ALL.len()))
}
