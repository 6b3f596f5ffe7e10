//! What the program does when it is not playing. Warnings come last, where they stay in sight.

use crate::files::{backgrounds, history};
use crate::game::Game;
use crate::settings::Opponent;
use crate::stats::Stats;
use crate::terminal::console::Console;
use crate::terminal::stop::Stop;
use crate::terminal::{advice, gallery, report};

/// Reviews the `listed` game, or else the last saved one.
pub fn review(console: &mut Console, listed: Option<Game>) -> Result<(), Stop> {
    if let Some(game) = listed {
        return advice::review(console, &game, Opponent::Human);
    }
    let mut last = None;
    let warnings = history::read(|record| last = Some(record))?;
    match last {
        Some(record) => {
            report::last_game(console, &record)?;
            advice::review(console, &record.game, record.opponent)?;
        }
        None => report::no_games(console)?,
    }
    console.warn_all(&warnings)
}

pub fn stats(console: &mut Console) -> Result<(), Stop> {
    let mut stats = Stats::default();
    let warnings = history::read(|record| stats.add(&record))?;
    report::stats(console, &stats)?;
    console.warn_all(&warnings)
}

pub fn backgrounds(console: &mut Console) -> Result<(), Stop> {
    let (all, warnings) = backgrounds::load();
    gallery::show(console, &all, &backgrounds::location()?)?;
    console.warn_all(&warnings)
}
