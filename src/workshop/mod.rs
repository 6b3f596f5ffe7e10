//! The subcommands that make and measure the self-taught engine and its coach. They are for those
//! who work on it, and are built only with `--features workshop`.

mod blame;
mod calibration;
mod coaching;
mod matches;
pub mod pupil;
mod reach;
mod thumb;
mod training;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Subcommand;

use self::matches::Contender;
use self::training::{GAMES_PER_GENERATION, GENERATIONS, Training};
use crate::console::Console;
use crate::files::{FileError, disk};
use crate::threads;

#[derive(Subcommand)]
pub enum Workshop {
    /// Make the self-taught engine's weights from nothing
    Train { weights: PathBuf },
    /// Play a match between two of: level 2, rung 7, rounds 5000, pupil, pupil without step 4,
    /// pupil without strategy 2
    Match {
        one: Contender,
        other: Contender,
        games: u16,
    },
    /// Compare the engine's chances with how its own games end
    Calibrate { rounds: u32, games: u16 },
    /// Time the ultimate coach, and see how often it and the strategy puzzles are right
    Coach { games: u16 },
    /// Hold the verdict on every late move against a far longer search
    Blame { games: u16 },
}

impl Workshop {
    pub fn run(&self, console: &mut Console) -> Result<(), FileError> {
        match self {
            Self::Train { weights } => train(console, weights)?,
            Self::Coach { games } => console.say_all(coaching::report(*games)),
            Self::Blame { games } => console.say_all(blame::report(*games)),
            Self::Match { one, other, games } => console.say(&matches::report(one, other, *games)),
            Self::Calibrate { rounds, games } => {
                console.say_all(calibration::report(*rounds, *games));
            }
        }
        Ok(())
    }
}

fn train(console: &mut Console, path: &Path) -> Result<(), FileError> {
    let start = Instant::now();
    let mut training = Training::from_nothing();
    while training.generation < GENERATIONS {
        let error = training.next_generation(GAMES_PER_GENERATION);
        let done = training.generation;
        let minutes = start.elapsed().as_secs() / 60;
        console.say(&format!(
            "generation {done} of {GENERATIONS}: error {error:.5}, after {minutes} min"
        ));
        console.flush();
    }
    disk::replace(path, &training.weights()).map_err(|cause| cause.at(path))
}

/// The results of `play` for each number below `games`, in that order.
fn on_two_threads<T: Send>(games: u16, play: impl Fn(u16) -> T + Sync) -> Vec<T> {
    let mut results = BTreeMap::new();
    let numbered = |number| (number, play(number));
    threads::share(0..games, numbered, |(number, result)| {
        results.insert(number, result);
    });
    results.into_values().collect()
}
