//! The command line.

use std::env;

use clap::{Args, Parser, Subcommand};

use crate::files::backgrounds;
use crate::game::Game;
use crate::jugada_compu::Level;
use crate::notation::{parse_rules, parse_whole, play_list};
use crate::position::Rules;
use crate::settings::{Background, First, Settings};
use crate::terminal::console::Console;
use crate::terminal::look::ColourChoice;
use crate::terminal::stop::Stop;
use crate::text::{excerpt, printable};

/// Tic-tac-toe. Type 1-9 to move, and ? for the other keys.
#[derive(Parser)]
#[command(
    name = "tictactoe",
    bin_name = "tictactoe",
    version,
    args_override_self = true
)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a switch on the command line"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The computer's strength: 1 random, 2 blocker, 3 difficult, 4 perfect
    #[arg(long, value_name = "1..4", default_value = "1", value_parser = parse_level)]
    level: Level,

    /// Two people at one keyboard
    #[arg(long, conflicts_with = "level")]
    two_players: bool,

    /// Who opens; against the computer you are X
    #[arg(long, value_name = "WHO", default_value = "x", ignore_case = true)]
    first: First,

    /// classic, misere (a line loses) or vanishing (three marks each)
    #[arg(long, default_value = "classic", value_parser = parse_rules)]
    rules: Rules,

    /// A scene around the board, from `tictactoe backgrounds`
    #[arg(long, value_name = "NAME|INDEX")]
    background: Option<String>,

    /// Begin with the menus
    #[arg(long)]
    pub menu: bool,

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

    /// Save no games
    #[arg(long)]
    no_history: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go through a game and point out its mistakes
    #[command(override_usage = "tictactoe review [MOVES]")]
    Review(ReviewArgs),
    /// Show your record against each opponent
    Stats,
    /// Preview the backgrounds, and see how to add one
    Backgrounds,
}

#[derive(Args)]
pub struct ReviewArgs {
    /// As 1 2 5, 125 or 1,2,5; without them, the last saved game
    #[arg(allow_negative_numbers = true)]
    moves: Vec<String>,

    /// The rules of MOVES: classic, misere or vanishing [default: classic]
    #[arg(long, value_parser = parse_rules)]
    rules: Option<Rules>,

    /// Who opened MOVES [default: x]
    #[arg(long, value_name = "WHO", ignore_case = true)]
    first: Option<First>,
}

impl Cli {
    /// Arguments are made printable first, because `clap` repeats them in its errors.
    pub fn read() -> Result<Self, clap::Error> {
        Self::try_parse_from(env::args_os().map(|word| printable(&word.to_string_lossy())))
    }

    pub fn settings(&self, console: &mut Console) -> Result<Settings, Stop> {
        let background = match &self.background {
            Some(wanted) => find_background(console, wanted)?,
            None => Background::none(),
        };
        Ok(Settings {
            two_players: self.two_players,
            level: self.level,
            first: self.first,
            rules: self.rules,
            background,
            keep_history: !self.no_history,
            seed: self.seed,
        })
    }

    /// The game that `review` was given, if any. Its flags may stand before or after the word.
    pub fn listed_game(&self, review: &ReviewArgs) -> Result<Option<Game>, Stop> {
        if review.moves.is_empty() {
            return Ok(None);
        }
        let rules = review.rules.unwrap_or(self.rules);
        let first = review.first.unwrap_or(self.first).opener(None);
        let game = play_list(Game::new(rules, first), &review.moves.join(" "));
        game.map(Some).map_err(Stop::WrongCommand)
    }
}

fn parse_level(text: &str) -> Result<Level, String> {
    let level = parse_whole(text).and_then(Level::new);
    level.ok_or_else(|| format!("the levels are 1 to {}", Level::ALL.len()))
}

fn find_background(console: &mut Console, wanted: &str) -> Result<Background, Stop> {
    let (all, warnings) = backgrounds::load();
    console.warn_all(&warnings)?;
    if let Some(found) = backgrounds::find(&all, wanted) {
        return Ok(found.clone());
    }
    let message = format!(
        "there is no background \"{}\". To see them all: tictactoe backgrounds",
        excerpt(wanted)
    );
    if warnings.first.is_empty() {
        return Err(Stop::WrongCommand(message));
    }
    // The fault may lie in the file, and a bad file never stops a game.
    console.warn(&message)?;
    Ok(Background::none())
}
