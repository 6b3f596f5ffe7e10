//! The bars of won, drawn and lost games.

use crate::console::look::{Drawing, Look};
use crate::console::palette::Ink;
use crate::engine::Outcome;
use crate::game::Score;

const BAR_WIDTH: usize = 36;

pub fn bar(score: Score, look: Look) -> String {
    segments(bar_lengths([score.x, score.draws, score.o]), look).concat()
}

/// Shares of [`BAR_WIDTH`] that fill it exactly, and in which even one game shows.
fn bar_lengths(counts: [usize; 3]) -> [usize; 3] {
    let mut games: usize = counts.iter().sum();
    let mut spare = BAR_WIDTH - counts.iter().filter(|&&count| count > 0).count();
    counts.map(|count| {
        if count == 0 {
            return 0;
        }
        let share = (spare * count + games / 2) / games;
        spare -= share;
        games -= count;
        1 + share
    })
}

/// The won, drawn and lost parts of a bar. They differ in shape as well as colour.
pub fn segments(lengths: [usize; 3], look: Look) -> [String; 3] {
    let shapes = match look.drawing {
        Drawing::Unicode => ["█", "▒", "░"],
        Drawing::Ascii | Drawing::Plain => ["#", "=", "."],
    };
    let outcomes = [Outcome::Win, Outcome::Draw, Outcome::Loss];
    [0, 1, 2].map(|part| {
        look.palette.paint(
            &shapes[part].repeat(lengths[part]),
            Ink::Outcome(outcomes[part]),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_is_full_in_proportion_and_hides_no_result() {
        assert_eq!(bar_lengths([3, 1, 0]), [27, 9, 0]);
        assert_eq!(bar_lengths([0, 0, 1]), [0, 0, 36]);
        assert_eq!(bar_lengths([1, 1, 1]), [12, 12, 12]);
        assert_eq!(bar_lengths([1, 100_000, 1]), [1, 34, 1]);
    }
}
