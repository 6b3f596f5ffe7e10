//! The rungs of the ladder games, as a column for each.
//!
//! ```text
//! 6        ▄
//! 4   ▄█▄▄███
//! 2 ▄████████
//! ```

use crate::console::figure;
use crate::console::figure::{Drawing, Look, text};
use crate::console::palette::Ink;
use crate::game::Rung;

/// How many games are shown. With the scale, they fit 40 columns.
const LATEST: usize = 34;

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
        [
            text(&format!("{upper:>2} "), Ink::Faint),
            text(columns.trim_end(), Ink::Accent),
        ]
        .concat()
    };
    let highest = rungs.iter().max().map_or(0, |rung| rung.number());
    let lines: Vec<_> = (1..=highest.div_ceil(2))
        .rev()
        .map(|pair| row(2 * pair))
        .collect();
    figure::alone(&lines, look.palette)
}
