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
    let best = match best {
        Some(best) => best.number().to_string(),
        None => "none yet".to_owned(),
    };
    console.say(&format!("\nHighest rung beaten without help: {best}"));
    console.say(&format!("Next rung: {}", rung.number()));
    if console.look().is_plain() {
        let last = latest(&rungs, LATEST_TOLD);
        let numbers: Vec<_> = last.iter().map(|rung| rung.number().to_string()).collect();
        let numbers = numbers.join(", ");
        console.say(&format!("The rungs of your last games: {numbers}."));
    } else {
        console.say("Your climb, game by game:");
        console.draw(&climb(&rungs, console.look()));
    }
}

/// The last `count` of the `rungs`, or all if there are fewer.
fn latest(rungs: &[Rung], count: usize) -> &[Rung] {
    &rungs[rungs.len().saturating_sub(count)..]
}

fn climb(rungs: &[Rung], look: Look) -> Vec<String> {
    let rungs = latest(rungs, LATEST);
    let highest = rungs.iter().max().map_or(0, |rung| rung.number());
    let mut lines = Vec::new();
    // A row holds two rungs, and is labelled with the upper one.
    for row in (1..=highest.div_ceil(2)).rev() {
        let upper = 2 * row;
        let columns: String = rungs
            .iter()
            .map(|&rung| shape(rung, upper, look.drawing))
            .collect();
        let label = text(&format!("{upper:>2} "), Ink::Faint);
        lines.push([label, text(columns.trim_end(), Ink::Accent)].concat());
    }
    figure::alone(&lines, look.palette)
}

/// How much the column for `rung` fills of the row whose upper rung is `upper`.
fn shape(rung: Rung, upper: u32, drawing: Drawing) -> char {
    let (whole, half) = match drawing {
        Drawing::Unicode => ('█', '▄'),
        Drawing::Ascii | Drawing::Plain => ('#', '.'),
    };
    if rung.number() >= upper {
        whole
    } else if rung.number() == upper - 1 {
        half
    } else {
        ' '
    }
}
