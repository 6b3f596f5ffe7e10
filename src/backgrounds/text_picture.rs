//! Tiles and crops a picture that is made of text.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use crate::console::figure::Size;
use crate::text::{printable, replace_escapes};

const TAB_STOP: usize = 8;
/// The width of the screens that text art is made for.
const LONGEST_MOVE: usize = 80;
const MOST_ACCENTS: usize = 2;

/// Printable lines that repeat without end, across and down.
pub struct TextPicture {
    lines: Vec<String>,
    width: usize,
    /// How many columns fall off the left of the scene.
    cropped: usize,
}

impl TextPicture {
    pub fn new(text: &str, scene: Size) -> Self {
        let mut lines: Vec<_> = text.trim_matches('\n').split('\n').map(clean).collect();
        if widest(&lines) > scene.columns || lines.len() > scene.rows {
            lines = without_margins(&lines);
        }
        let width = widest(&lines).max(1);
        // A picture that is still too large shows its middle.
        lines.drain(..lines.len().saturating_sub(scene.rows) / 2);
        let cropped = width.saturating_sub(scene.columns) / 2;
        Self {
            lines,
            width,
            cropped,
        }
    }

    /// Exactly these columns of a row. Half of a wide character becomes a space.
    pub fn part(&self, row: usize, columns: Range<usize>) -> String {
        let line = &self.lines[row % self.lines.len()];
        let padded = line.clone() + &" ".repeat(self.width - width_of(line));
        let from = columns.start + self.cropped;
        let to = columns.end + self.cropped;

        let mut part = String::new();
        let mut start = 0;
        let mut end = 0;
        for c in padded.chars().cycle() {
            let width = c.width().unwrap_or(0);
            // A character with no width shares the place, and the fate, of the one before it.
            if width > 0 {
                start = end;
                end += width;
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

/// With its margins, the middle of a padded picture might be blank. At least one line is left.
fn without_margins(lines: &[String]) -> Vec<String> {
    let is_drawn = |line: &String| !line.trim().is_empty();
    let top = lines.iter().position(is_drawn).unwrap_or(0);
    let bottom = lines.iter().rposition(is_drawn).unwrap_or(0);
    let drawn = lines.iter().filter(|line| is_drawn(line));
    let indents = drawn.map(|line| line.len() - line.trim_start().len());
    let left = indents.min().unwrap_or(0);
    let inside = |line: &String| line.get(left..).unwrap_or("").trim_end().to_owned();
    lines[top..=bottom].iter().map(inside).collect()
}

/// A line with spaces for its tabs and cursor moves, and with no other codes.
fn clean(line: &str) -> String {
    let line = of_sure_width(&replace_escapes(line, spaces_for));

    let mut pieces = line.split('\t').map(printable);
    let last = pieces.next_back().unwrap_or_default();
    let to_next_stop = |piece: String| {
        let gap = TAB_STOP - width_of(&piece) % TAB_STOP;
        piece + &" ".repeat(gap)
    };
    pieces.map(to_next_stop).chain([last]).collect()
}

/// Text art often moves the cursor to the right instead of writing spaces.
fn spaces_for(sequence: &str) -> String {
    if let Some(rest) = sequence.strip_prefix('[')
        && let Some(number) = rest.strip_suffix('C')
    {
        let columns: usize = number.parse().unwrap_or(1);
        " ".repeat(columns.min(LONGEST_MOVE))
    } else {
        String::new()
    }
}

/// Terminals disagree on skin tones, on trigrams and on most characters that should take no column,
/// and each disagreement would bend the grid. Of those, only a few accents on each letter are kept.
fn of_sure_width(line: &str) -> String {
    let mut kept = String::new();
    let mut accents = 0;
    for c in line.chars() {
        if is_an_accent(c) {
            accents += 1;
            if accents <= MOST_ACCENTS {
                kept.push(c);
            }
        } else if has_a_sure_width(c) {
            accents = 0;
            kept.push(c);
        }
    }
    kept
}

/// Whether `c` is an accent of Latin, Thai or Japanese script that sits on the letter before it.
fn is_an_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{e31}'..='\u{e4e}' | '\u{3099}' | '\u{309a}')
        && c.width() == Some(0)
}

fn has_a_sure_width(c: char) -> bool {
    let is_a_skin_tone = matches!(c, '\u{1f3fb}'..='\u{1f3ff}');
    let is_like_a_trigram = matches!(c, '☰'..='☷' | '⚊'..='⚏' | '\u{1d300}'..='\u{1d376}');
    let takes_no_column = c.width() == Some(0) || (c.is_control() && c != '\t');
    !is_a_skin_tone && !is_like_a_trigram && !takes_no_column
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| width_of(line)).max().unwrap_or(0)
}

fn width_of(text: &str) -> usize {
    text.chars().filter_map(char::width).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::noise;

    fn picture(text: &str) -> TextPicture {
        TextPicture::new(
            text,
            Size {
                columns: 39,
                rows: 11,
            },
        )
    }

    #[test]
    fn a_small_picture_is_tiled_and_a_large_one_cropped_to_its_middle() {
        let small = picture("abc\nd\n");
        assert_eq!(
            [0, 1, 2].map(|row| small.part(row, 1..8)),
            ["bcabcab", "  d  d ", "bcabcab"]
        );
        let large = picture(&format!("a\n-b{}\n{}", "c".repeat(39), "d\n".repeat(11)));
        assert_eq!(large.part(0, 0..3), "bcc");
    }

    #[test]
    fn width_counts_columns_and_not_characters() {
        assert_eq!(picture("城").part(0, 1..7), " 城城 ");
        assert_eq!(picture("e\u{301}x").part(0, 1..3), "xe\u{301}");
        assert_eq!(
            picture("城\tb\t\tc").part(0, 0..25),
            format!("城      b{:15}c", "")
        );
        assert_eq!(picture("\x1b[31ma\x1b[0m\x07b").part(0, 0..3), "aba");
    }

    #[test]
    fn wide_blank_margins_are_no_part_of_a_picture() {
        let tall = format!("(o.o)\n{}", " \n".repeat(24));
        for text in [
            format!("{:80}\n", "(o.o)"),
            format!("{:>80}", "(o.o)"),
            tall,
        ] {
            assert_eq!(picture(&text).part(0, 0..10), "(o.o)(o.o)");
        }
        assert_eq!(picture(" * ").part(0, 0..6), " *  * ");
    }

    #[test]
    fn a_cursor_move_is_spaces() {
        assert_eq!(clean("A\x1b[5CB\x1b[CC\x1b[2A"), "A     B C");
        assert_eq!(clean("\x1b[4000000000C").len(), 80);
    }

    #[test]
    fn only_characters_of_sure_width_are_drawn() {
        assert_eq!(clean("soft\u{ad}ly"), "softly");
        assert_eq!(clean("த\u{bbe}ய\u{bcd}"), "தய");
        let heap = format!("a{}", "\u{301}\x07".repeat(32_767));
        assert_eq!(clean(&heap), "a\u{301}\u{301}");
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
            let picture = picture(&String::from_utf8_lossy(&bytes));
            for (row, columns) in [(0, 0..39), (3, 0..12), (10, 27..39), (5, 0..0)] {
                let part = picture.part(row, columns.clone());
                assert_eq!(width_of(&part), columns.len(), "{bytes:?}");
                assert_eq!(part, printable(&part));
            }
        }
    }
}
