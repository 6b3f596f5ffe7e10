//! The chances through a game: X's lead rises above the middle, and O's hangs below it.

use super::standing::Standing;
use crate::console::Console;
use crate::console::figure::{self, Drawing, Look, TextRow, text};
use crate::console::palette::Ink;
use crate::rules::Mark;

/// The rows on each side of the middle.
const REACH: u8 = 3;
const WIDEST: usize = 78;
const LABEL: usize = 7;

const TITLE: &str = "X's chances, move by move (estimated):";

/// `standings` are X's, at the start and after each move.
pub fn show(console: &mut Console, standings: &[Standing]) {
    let chances: Vec<_> = standings.iter().copied().map(Standing::height).collect();
    if !console.look().is_plain() {
        console.say(TITLE);
        console.draw(&chart(&chances, console.look()));
        return;
    }
    let parts: Vec<_> = (0..chances.len())
        .filter(|moves| moves % 5 == 0 || moves + 1 == chances.len())
        .map(|moves| format!("{}% after {moves}", chances[moves]))
        .collect();
    console.say(&format!("{TITLE} {}.", parts.join(", ")));
}

fn chart(chances: &[u8], look: Look) -> Vec<String> {
    let window = look.window.map_or(usize::MAX, |window| window.columns);
    let room = window.saturating_sub(2).min(WIDEST).saturating_sub(LABEL);
    // In a narrow window a column stands for several moves, and shows the last of them.
    let stride = chances.len().div_ceil(room.max(1)).max(1);
    let last_of = |moves: &[u8]| f32::from(moves[moves.len() - 1]) / 100.0;
    let columns: Vec<_> = chances.chunks(stride).map(last_of).collect();

    let (whole, lower_half, upper_half, middle) = match look.drawing {
        Drawing::Unicode => ('█', '▄', '▀', "─"),
        Drawing::Ascii | Drawing::Plain => ('#', '.', '\'', "-"),
    };
    let bars = |side: Mark, row: u8| -> TextRow {
        let bar = |&chance: &f32| {
            let (lead, half) = if side == Mark::X {
                (chance - 0.5, lower_half)
            } else {
                (0.5 - chance, upper_half)
            };
            match lead * 2.0 * f32::from(REACH) - f32::from(row) {
                0.75.. => (whole, Ink::Mark(side)),
                0.25.. => (half, Ink::Mark(side)),
                _ => (' ', Ink::Plain),
            }
        };
        columns.iter().map(bar).collect()
    };

    let labelled =
        |label: &str, line: TextRow| [text(&format!("{label:LABEL$}"), Ink::Plain), line].concat();
    let at_the_end = |row, label| if row == REACH - 1 { label } else { "" };
    let above = |row| labelled(at_the_end(row, "X wins"), bars(Mark::X, row));
    let mut lines: Vec<_> = (0..REACH).rev().map(above).collect();
    let rule = text(&middle.repeat(columns.len()), Ink::Faint);
    lines.push(labelled("even", rule));
    lines.extend((0..REACH).map(|row| labelled(at_the_end(row, "O wins"), bars(Mark::O, row))));

    let scale = (0..columns.len().saturating_sub(1).max(1))
        .step_by(10)
        .map(|column| text(&format!("{:<10}", column * stride), Ink::Plain));
    lines.push(labelled("", scale.flatten().collect()));
    figure::alone(&lines, look.palette)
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
