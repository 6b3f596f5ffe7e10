//! The command line. The comments on the fields are the text of `--help`.

use std::env;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::console::figure::{Drawing, Look};
use crate::console::{ColourChoice, phrases};
use crate::game::notation::parse_whole;
use crate::game::{Level, Rung};
use crate::practice::step::Step;
use crate::practice::subject::Subject;
use crate::rules::{Mark, Rules};
use crate::session::kind::Kind;
use crate::session::opener::First;
use crate::session::settings::Settings;
use crate::text::printable;

/// Tic-tac-toe against the computer. Type 1-9 to move, y or n to play again, and ? for the other
/// keys. For a harder computer, pass --level 2.
#[derive(Parser)]
#[command(
    name = "tictactoe",
    bin_name = "tictactoe",
    version,
    args_override_self = true,
    help_template = "{about}\n\n{usage-heading} {usage}\n\nOptions:\n{options}\n\nCommands:\n{subcommands}"
)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a switch on the command line"
)]
pub struct Flags {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The computer's strength: 1 random, 2 blocker, 3 difficult, 4 the strongest, which never loses a
    /// classic game
    #[arg(long, value_name = "1..4", default_value = "1")]
    pub level: Level,

    /// Two people at one keyboard
    #[arg(long, conflicts_with = "level")]
    two_players: bool,

    /// Who opens. Against the computer you are X
    #[arg(long, value_name = "WHO", ignore_case = true)]
    pub first: Option<First>,

    /// classic, misere (a line loses), vanishing (three marks each) or ultimate (nine boards in
    /// one, where the cell that you play names the next board)
    #[arg(long, default_value = "classic")]
    pub rules: Rules,

    /// One of `tictactoe backgrounds`, or a GIF, PNG, JPEG or text file
    #[arg(long, value_name = "NAME|INDEX|FILE")]
    pub background: Option<PathBuf>,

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

    /// A warning for each argument that has no effect.
    #[arg(skip)]
    pub warnings: Vec<String>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Learn never to lose, one puzzle at a time
    #[command(
        disable_help_subcommand = true,
        override_usage = "tictactoe practice [OPTIONS] [strategy] [STEP]"
    )]
    Practice {
        /// The step to start at, 1 to 5; without it, the first that you have not passed
        step: Option<Step>,
        #[command(subcommand)]
        course: Option<OtherCourse>,
    },
    /// Go through a game and point out its mistakes
    #[command(override_usage = "tictactoe review [MOVES | --game N]")]
    Review {
        /// As 1 2 5, 125 or 1,2,5, or with --rules ultimate as 55 53 39; without them, the last saved game
        #[arg(allow_negative_numbers = true)]
        moves: Vec<String>,
        /// Which saved game: 1 is the last, 2 the one before it, and so on
        #[arg(long, value_name = "N", conflicts_with = "moves", allow_negative_numbers = true, value_parser = games_back)]
        game: Option<usize>,
    },
    /// Show your record against each opponent
    Stats,
    /// Preview the backgrounds, and see how to add one
    Backgrounds,
    /// Play ultimate against an opponent that follows your strength, up ten rungs
    Ladder {
        /// The rung to go straight to, 1 to 10
        rung: Option<Rung>,
    },
    /// Go on with the ultimate game that you left
    Resume,
    #[cfg(any(test, feature = "workshop"))]
    #[command(flatten)]
    Workshop(crate::workshop::Workshop),
}

#[derive(Subcommand)]
pub enum OtherCourse {
    /// Learn the middle game of ultimate
    Strategy {
        /// The step to start at, 1 to 3; without it, the first that you have not passed
        #[arg(value_parser = step_of_strategy)]
        step: Option<Step>,
    },
}

/// The flags that may also follow a subcommand. The others must stand before it.
const ALLOWED_AFTER: [(&str, &[&str]); 4] = [
    ("review", &["rules", "first"]),
    ("practice", &["rules", "seed", "no_history"]),
    ("ladder", &["first", "seed", "background", "no_history"]),
    ("resume", &["seed", "background"]),
];

/// Each of these gets a warning where it has no effect.
const CHOOSING_A_GAME: [&str; 7] = [
    "seed",
    "rules",
    "level",
    "two_players",
    "first",
    "menu",
    "background",
];

impl Flags {
    pub fn read() -> Result<Self, clap::Error> {
        let mut command = Self::command();
        for (subcommand, flags) in ALLOWED_AFTER {
            command = allow_after(command, subcommand, flags);
        }
        command = command.mut_subcommand("practice", reword_for_practice);
        // `clap` repeats arguments in its errors, so those come from a printable copy.
        let harmless = || env::args_os().map(|word| printable(&word.to_string_lossy()));
        let matches = command
            .try_get_matches_from_mut(env::args_os())
            .or_else(|_| command.try_get_matches_from_mut(harmless()))
            .map_err(|error| missing_hyphens(&error, &mut command, harmless()).unwrap_or(error))?;
        let mut flags = Self::from_arg_matches(&matches)?;
        if let Some(Command::Practice {
            step: Some(_),
            course: Some(_),
        }) = flags.command
        {
            let message = "the step comes last, as in: practice strategy 2";
            return Err(command.error(ErrorKind::ArgumentConflict, message));
        }
        for flag in CHOOSING_A_GAME {
            if matches.value_source(flag) == Some(ValueSource::CommandLine)
                && let Some(why) = flags.why_ignored(flag)
            {
                let flag = flag.replace('_', "-");
                flags.warnings.push(format!("--{flag} is ignored{why}."));
            }
        }
        Ok(flags)
    }

    /// The end of the warning, if the subcommand has no use for `flag`.
    fn why_ignored(&self, flag: &str) -> Option<&'static str> {
        let is_ultimate = self.rules == Rules::Ultimate;
        let is_used = match (self.command.as_ref()?, flag) {
            (Command::Resume, "first") => {
                return Some(" for this game, which keeps its own opener");
            }
            (Command::Review { moves, .. }, "rules" | "first") if moves.is_empty() => {
                return Some(", as a saved game has its own rules and opener");
            }
            (Command::Ladder { .. } | Command::Resume, "rules") => is_ultimate,
            (Command::Practice { course, .. }, "rules") => is_ultimate || course.is_none(),
            (Command::Review { moves, .. }, "rules" | "first" | "two_players") => !moves.is_empty(),
            (Command::Ladder { .. }, "first" | "menu" | "background" | "seed")
            | (Command::Resume, "background" | "seed")
            | (Command::Practice { .. }, "seed") => true,
            _ => false,
        };
        (!is_used).then_some(", as this subcommand has no use for it")
    }

    pub fn kind_of_game(&self) -> Kind {
        if self.two_players {
            Kind::TwoPlayers(self.rules)
        } else {
            Kind::Computer(self.level, self.rules)
        }
    }

    /// Who has opened a game whose moves are given on the command line.
    pub fn opener(&self) -> Mark {
        match self.first {
            Some(First::O) => Mark::O,
            Some(First::X | First::Alternate) | None => Mark::X,
        }
    }

    pub fn settings(&self) -> Settings {
        Settings {
            keep_history: !self.no_history,
            seed: self.seed,
            colour: self.color,
        }
    }
}

/// A better message, if `error` has taken a flag without its hyphens for a subcommand.
fn missing_hyphens(
    error: &clap::Error,
    command: &mut clap::Command,
    words: impl Iterator<Item = String>,
) -> Option<clap::Error> {
    let unknown = error.get(ContextKind::InvalidSubcommand)?.to_string();
    let is_meant = |flag: &clap::Arg| flag.get_long() == Some(&unknown);
    if !command.get_arguments().any(is_meant) {
        return None;
    }
    let mend = |word| {
        if word == unknown {
            format!("--{word}")
        } else {
            word
        }
    };
    let mended: Vec<_> = words.skip(1).map(mend).collect();
    // These words already hold `--plain`, if it was given.
    let look = Look {
        drawing: Drawing::Ascii,
        ..Look::default()
    };
    let mended = phrases::command(&mended.join(" "), look);
    let message = format!("{unknown} needs two hyphens: {mended}");
    Some(command.error(ErrorKind::InvalidSubcommand, message))
}

fn step_of_strategy(text: &str) -> Result<Step, String> {
    let steps = Subject::Strategy.steps();
    let step = text.parse().ok().filter(|step| steps.contains(step));
    step.ok_or_else(|| format!("its steps are 1 to {}", steps.len()))
}

fn games_back(text: &str) -> Result<usize, &'static str> {
    match parse_whole(text) {
        Some(back @ 1..) => Ok(back as usize),
        _ => Err("1 is the last saved game, 2 the one before it, and so on"),
    }
}

/// Lets `flags` stand after the name of `subcommand` too. The other subcommands still refuse them.
fn allow_after(command: clap::Command, subcommand: &str, flags: &[&str]) -> clap::Command {
    let allowed: Vec<_> = command
        .get_arguments()
        .filter(|flag| flags.contains(&flag.get_id().as_str()))
        .map(|flag| flag.clone().global(true))
        .collect();
    command.mut_subcommand(subcommand, |subcommand| subcommand.args(allowed))
}

/// Two flags mean something else in practice. The strategy course inherits `--rules` too, but has no
/// use for it.
fn reword_for_practice(practice: clap::Command) -> clap::Command {
    let seeded = "The same seed gives the same puzzles. No progress is read or stored";
    let practice = practice
        .mut_arg("seed", |flag| flag.help(seeded))
        .mut_arg("no_history", |flag| flag.help("Store no progress"));
    let rules = practice
        .get_arguments()
        .filter(|flag| flag.get_id() == "rules");
    let hidden: Vec<_> = rules.map(|flag| flag.clone().hide(true)).collect();
    practice.mut_subcommand("strategy", |strategy| strategy.args(hidden))
}
