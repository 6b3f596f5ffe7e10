//! The rungs of the ladder games, as a column for each.
//!
//! ```text
//! 6        ▄
//! 4   ▄█▄▄███
//! 2 ▄████████
//! ```

use crate::console::Console;
use crate::console::figure::{self, Drawing, Look, text};
use crate::console::palette::Ink;
use crate::game::{Record, Rung};
use crate::saved::ladder::Ladder;

/// How many games are shown. With the scale, they fit 40 columns.
const LATEST: usize = 34;

/// A screen reader is told this many.
const LATEST_TOLD: usize = 10;

pub fn show(console: &mut Console, records: &[Record]) {
    let rungs: Vec<_> = records
        .iter()
        .filter_map(|record| record.opponent.rung())
        .collect();
    if rungs.is_empty() {
        return;
    }
    let Ladder { rung, best, .. } = Ladder::of(records);
    let best = best.map_or("none yet".to_owned(), |best| best.number().to_string());
    console.say(&format!("\nHighest rung beaten without help: {best}"));
    console.say(&format!("Next rung: {}", rung.number()));
    if console.look().is_plain() {
        let last = &rungs[rungs.len().saturating_sub(LATEST_TOLD)..];
        let numbers: Vec<_> = last.iter().map(|rung| rung.number().to_string()).collect();
        let numbers = numbers.join(", ");
        console.say(&format!("The rungs of your last games: {numbers}."));
    } else {
        console.say("Your climb, game by game:");
        console.draw(&climb(&rungs, console.look()));
    }
}

pub fn climb(rungs: &[Rung], look: Look) -> Vec<String> {
    let rungs = &rungs[rungs.len().saturating_sub(LATEST)..];
    let (whole, half) = match look.drawing {
        Drawing::Unicode => ('█', '▄'),
        Drawing::Ascii | Drawing::Plain => ('#', '.'),
    };
    // A row holds two rungs, and is labelled with the upper one.
    let row = |upper: u32| {
        let shape = |rung: &Rung| match rung.number() {
            number if number >= upper => whole,
            number if number == upper - 1 => half,
            _ => ' ',
        };
        let columns: String = rungs.iter().map(shape).collect();
        let label = text(&format!("{upper:>2} "), Ink::Faint);
        [label, text(columns.trim_end(), Ink::Accent)].concat()
    };
    let highest = rungs.iter().max().map_or(0, |rung| rung.number());
    let pairs = (1..=highest.div_ceil(2)).rev();
    let lines: Vec<_> = pairs.map(|pair| row(2 * pair)).collect();
    figure::alone(&lines, look.palette)
}
