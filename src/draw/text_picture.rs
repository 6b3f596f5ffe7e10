//! Tiles and crops a picture that is made of text.

use std::ops::Range;

use dialoguer::console::strip_ansi_codes;
use unicode_width::UnicodeWidthChar;

use crate::game::text::printable;

pub const WIDTH: usize = 39;
pub const HEIGHT: usize = 11;

const TAB_STOP: usize = 8;

/// Printable lines that repeat without end, across and down.
pub struct Picture {
    lines: Vec<String>,
    width: usize,
}

impl Picture {
    pub fn new(text: &str) -> Self {
        let mut lines: Vec<_> = text.trim_matches('\n').split('\n').map(clean).collect();
        let width = lines
            .iter()
            .map(|line| width_of(line))
            .max()
            .unwrap_or(0)
            .max(1);
        // Of a picture that is too large, the middle shows.
        lines.drain(..lines.len().saturating_sub(HEIGHT) / 2);
        Self { lines, width }
    }

    /// Exactly these columns of a row. Half of a wide character becomes a space.
    pub fn part(&self, row: usize, columns: Range<usize>) -> String {
        let line = &self.lines[row % self.lines.len()];
        let padded = line.clone() + &" ".repeat(self.width - width_of(line));
        let cropped = self.width.saturating_sub(WIDTH) / 2;
        let (from, to) = (columns.start + cropped, columns.end + cropped);

        let mut part = String::new();
        let (mut start, mut end) = (0, 0);
        for c in padded.chars().cycle() {
            let width = c.width().unwrap_or(0);
            // A character with no width shares the place, and the fate, of the one before it.
            if width > 0 {
                (start, end) = (end, end + width);
            }
            if start >= to {
                break;
            } else if from <= start && end <= to {
                part.push(c);
            } else if width > 0 {
                part += &" ".repeat(end.min(to).saturating_sub(start.max(from)));
            }
        }
        part
    }
}

/// A line without escape codes, with spaces for its tabs.
fn clean(line: &str) -> String {
    // Terminals disagree on the width of an emoji with a variation selector or a skin tone.
    let unsure = |c| matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}');
    let line = strip_ansi_codes(line).replace(unsure, "");

    let mut pieces = line.split('\t').map(printable);
    let last = pieces.next_back().unwrap_or_default();
    let to_next_stop = |piece: String| {
        let gap = TAB_STOP - width_of(&piece) % TAB_STOP;
        piece + &" ".repeat(gap)
    };
    pieces.map(to_next_stop).chain([last]).collect()
}

fn width_of(text: &str) -> usize {
    text.chars().filter_map(char::width).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::noise;

    #[test]
    fn a_small_picture_is_tiled_and_a_large_one_cropped_to_its_middle() {
        let small = Picture::new("abc\nd\n");
        assert_eq!(
            [0, 1, 2].map(|row| small.part(row, 1..8)),
            ["bcabcab", "  d  d ", "bcabcab"]
        );
        let large = Picture::new(&format!("a\n-b{}\n{}", "c".repeat(39), "d\n".repeat(11)));
        assert_eq!(large.part(0, 0..3), "bcc");
    }

    #[test]
    fn width_counts_columns_and_not_characters() {
        assert_eq!(Picture::new("城").part(0, 1..7), " 城城 ");
        assert_eq!(Picture::new("e\u{301}x").part(0, 1..3), "xe\u{301}");
        assert_eq!(
            Picture::new("城\tb\t\tc").part(0, 0..25),
            format!("城      b{:15}c", "")
        );
        assert_eq!(Picture::new("\x1b[31ma\x1b[0m\x07b").part(0, 0..3), "aba");
    }

    #[test]
    fn any_picture_fills_exactly_the_columns_asked_for() {
        let pieces = [
            "a",
            "城",
            "\t",
            "\n",
            "\u{301}",
            "\x1b[",
            "\x1b]0;",
            "m",
            "👩‍🎨",
            "❤️",
        ];
        for bytes in noise(2000, &pieces) {
            let picture = Picture::new(&String::from_utf8_lossy(&bytes));
            for (row, columns) in [(0, 0..39), (3, 0..12), (10, 27..39), (5, 0..0)] {
                let part = picture.part(row, columns.clone());
                assert_eq!(width_of(&part), columns.len(), "{bytes:?}");
                assert_eq!(part, printable(&part));
            }
        }
    }
}
