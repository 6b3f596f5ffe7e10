//! The chances through a game: X's lead rises above the middle, and O's hangs below it.

use super::standing::Standing;
use crate::console::Console;
use crate::console::figure::{self, Drawing, Look, TextRow, text};
use crate::console::palette::Ink;
use crate::rules::Mark;

/// The rows on each side of the middle.
const REACH: u8 = 3;
const WIDEST: usize = 78;
const LABEL_WIDTH: usize = 7;
/// The scale has a number at every so many columns.
const SCALE_STEP: usize = 10;
/// A screen reader is told the chance after every so many moves.
const SPOKEN_STEP: usize = 5;

const TITLE: &str = "X's chances, move by move (estimated):";

/// `standings` are X's, at the start and after each move.
pub fn show(console: &mut Console, standings: &[Standing]) {
    let chances: Vec<_> = standings.iter().copied().map(Standing::height).collect();
    if !console.look().is_plain() {
        console.say(TITLE);
        console.draw(&chart(&chances, console.look()));
        return;
    }
    let mut parts = Vec::new();
    for (moves, chance) in chances.iter().enumerate() {
        let is_the_last = moves + 1 == chances.len();
        if moves % SPOKEN_STEP == 0 || is_the_last {
            parts.push(format!("{chance}% after {moves}"));
        }
    }
    console.say(&format!("{TITLE} {}.", parts.join(", ")));
}

fn chart(chances: &[u8], look: Look) -> Vec<String> {
    let window = look.window.map_or(usize::MAX, |window| window.columns);
    let room = window
        .saturating_sub(2)
        .min(WIDEST)
        .saturating_sub(LABEL_WIDTH);
    // In a narrow window a column stands for several moves, and shows the last of them.
    let stride = chances.len().div_ceil(room.max(1)).max(1);
    let mut columns = Vec::new();
    for in_one_column in chances.chunks(stride) {
        if let Some(&per_cent) = in_one_column.last() {
            columns.push(f32::from(per_cent) / 100.0);
        }
    }

    let signs = Signs::of(look.drawing);
    let mut lines = Vec::new();
    for row in (0..REACH).rev() {
        lines.push(row_of_bars(&columns, Mark::X, row, signs));
    }
    let rule = text(&signs.middle.repeat(columns.len()), Ink::Faint);
    lines.push(labelled("even", rule));
    for row in 0..REACH {
        lines.push(row_of_bars(&columns, Mark::O, row, signs));
    }
    lines.push(labelled("", scale(columns.len(), stride)));
    figure::alone(&lines, look.palette)
}

/// What the chart is drawn with.
#[derive(Clone, Copy)]
struct Signs {
    whole: char,
    lower_half: char,
    upper_half: char,
    middle: &'static str,
}

impl Signs {
    fn of(drawing: Drawing) -> Self {
        match drawing {
            Drawing::Unicode => Self {
                whole: '█',
                lower_half: '▄',
                upper_half: '▀',
                middle: "─",
            },
            Drawing::Ascii | Drawing::Plain => Self {
                whole: '#',
                lower_half: '.',
                upper_half: '\'',
                middle: "-",
            },
        }
    }
}

/// The `columns` are X's chances, from 0 to 1. Rows count from the middle outwards.
fn row_of_bars(columns: &[f32], side: Mark, row: u8, signs: Signs) -> TextRow {
    let mut bars = TextRow::new();
    for chance in columns {
        let (lead, half) = match side {
            Mark::X => (chance - 0.5, signs.lower_half),
            Mark::O => (0.5 - chance, signs.upper_half),
        };
        let rows_filled = lead * 2.0 * f32::from(REACH);
        let share_of_this_row = rows_filled - f32::from(row);
        bars.push(match share_of_this_row {
            0.75.. => (signs.whole, Ink::Mark(side)),
            0.25.. => (half, Ink::Mark(side)),
            _ => (' ', Ink::Plain),
        });
    }
    if row == REACH - 1 {
        labelled(&format!("{side} wins"), bars)
    } else {
        labelled("", bars)
    }
}

/// The numbers of the moves, where each column stands for `stride` of them.
fn scale(columns: usize, stride: usize) -> TextRow {
    // The last column gets no number, unless it is the only one.
    let numbered = columns.saturating_sub(1).max(1);
    let mut scale = TextRow::new();
    for column in (0..numbered).step_by(SCALE_STEP) {
        let moves = column * stride;
        scale.extend(text(&format!("{moves:<SCALE_STEP$}"), Ink::Plain));
    }
    scale
}

fn labelled(label: &str, line: TextRow) -> TextRow {
    let mut row = text(&format!("{label:LABEL_WIDTH$}"), Ink::Plain);
    row.extend(line);
    row
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::figure::Size;

    #[test]
    fn a_chart_looks_exactly_so() {
        let look = Look {
            drawing: Drawing::Unicode,
            ..Look::default()
        };
        let chances = [50, 58, 67, 75, 100, 50, 42, 33, 25, 17, 8, 0];
        let expected = [
            "  X wins     █",
            "            ▄█",
            "          ▄███",
            "  even   ────────────",
            "               ▀█████",
            "                 ▀███",
            "  O wins           ▀█",
            "         0         10",
        ];
        assert_eq!(chart(&chances, look), expected);
    }

    #[test]
    fn any_game_fits_forty_columns() {
        let look = Look {
            window: Some(Size {
                columns: 40,
                rows: 20,
            }),
            ..Look::default()
        };
        for moves in 0..=81 {
            assert!(
                chart(&vec![100; moves + 1], look)
                    .iter()
                    .all(|line| line.len() <= 40),
                "{moves}"
            );
        }
    }
}
