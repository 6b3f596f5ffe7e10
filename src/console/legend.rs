//! Legends, which name the signs of a figure. Practice asks for them, so that each of its screens
//! explains itself. A game goes without, as it shows the same few signs turn after turn.

use std::borrow::Cow;
use std::mem;

use textwrap::core::display_width;

use super::Console;
use super::figure::Look;
use super::palette::Ink;

/// The columns between a figure and its legend.
const GAP: usize = 3;
/// A legend that is wrapped to fewer columns is hard to read.
const FEWEST_COLUMNS: usize = 16;

impl Console {
    /// Does `work` with legends on, and with a note of the words that are said.
    pub fn with_legends<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.words_said = Some(String::new());
        let result = work(self);
        self.words_said = None;
        result
    }

    /// What has been said with legends on, since this was last asked.
    pub fn take_words_said(&mut self) -> String {
        self.words_said.as_mut().map(mem::take).unwrap_or_default()
    }

    /// Counts `words` as said.
    pub fn note_words(&mut self, words: &str) {
        if let Some(said) = &mut self.words_said {
            said.push_str(words);
            said.push('\n');
        }
    }
}

/// Puts `legend` to the right of `figure`, and returns whether it did. It does if legends are on, and
/// there is room.
pub fn add_beside(figure: &mut [String], legend: &[impl AsRef<str>], look: Look) -> bool {
    let widths = figure.iter().map(|line| display_width(line));
    let start = widths.max().unwrap_or(0) + GAP;
    let room = look.columns().saturating_sub(start);
    if !look.has_legends || room < FEWEST_COLUMNS {
        return false;
    }
    let wrapped: Vec<_> = legend
        .iter()
        .flat_map(|entry| textwrap::wrap(entry.as_ref(), room))
        .collect();
    if wrapped.len() > figure.len() {
        return false;
    }
    for (line, words) in figure.iter_mut().zip(wrapped) {
        let padding = " ".repeat(start - display_width(line));
        line.push_str(&padding);
        line.push_str(&look.palette.paint(&words, Ink::Faint));
    }
    true
}

/// The legend as a row, to stand below a figure that leaves no room beside it.
pub fn in_a_row(legend: &[String], look: Look) -> Vec<String> {
    // Without its equals signs, a whole legend fits 40 columns.
    let row = legend.join("  ").replace(" = ", " ");
    let lines = textwrap::wrap(&row, look.columns());
    let faint = |line: &Cow<str>| look.palette.paint(line, Ink::Faint);
    lines.iter().map(faint).collect()
}
