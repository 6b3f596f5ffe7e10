//! Gives each position a number of its own (a perfect hash), so that a table of them can be a plain
//! list. A `HashMap` would take longer than the solving.
//!
//! Under classic and misère rules each cell is a digit in base 3, with cell 1 the lowest. With X to
//! move:
//!
//! ```text
//! X | O | .      1 | 2 | 0      free 0, the mover's 1, the other side's 2
//! . | X | .  ->  0 | 1 | 0
//! . | . | O      0 | 0 | 2      200010021 in base 3 = 13,210
//! ```
//!
//! Under vanishing rules the order of the marks matters too, so the last six moves are the digits
//! in base 10: after the moves 5, 1, 9, 3, 2, 8, 7 the key is 193,287.

use crate::rules::{Cell, Cells, SmallPosition, SmallRules};

/// The binary digits of each set's index, read in base 3.
static IN_BASE_THREE: [u16; Cells::SETS] = {
    let mut table = [0; Cells::SETS];
    let mut index = 1;
    while index < Cells::SETS {
        table[index] = 3 * table[index / 2] + if index % 2 == 1 { 1 } else { 0 };
        index += 1;
    }
    table
};

/// Every [`key`] under these rules is below this.
pub fn key_count(rules: SmallRules) -> usize {
    match rules {
        SmallRules::Classic | SmallRules::Misere => 3_usize.pow(9),
        SmallRules::Vanishing => 10_usize.pow(6),
    }
}

/// A number that positions share only if, the move limit aside, they are the same game for the
/// side to move.
pub fn key(position: SmallPosition) -> usize {
    let digits = |mark| usize::from(IN_BASE_THREE[position.board().cells(mark).index()]);
    match position.rules() {
        SmallRules::Classic | SmallRules::Misere => {
            digits(position.turn()) + 2 * digits(position.turn().other())
        }
        SmallRules::Vanishing => {
            let numbers = position.queue().map(|cell| cell.map_or(0, Cell::number));
            numbers
                .into_iter()
                .fold(0, |key, number| key * 10 + number as usize)
        }
    }
}

/// The keys that a position one move before this one can have, under vanishing rules: the newest
/// mark is taken off the end, and any that it lifted is put back in front. Not all are positions.
///
/// ```text
/// 193287  ->  ?19328
/// ```
pub fn earlier_vanishing_keys(key: usize) -> impl Iterator<Item = usize> {
    let newest = key % 10;
    // A mark is lifted only after the new one is placed, so the two never share a cell.
    let lifted = (0..10).filter(move |&lifted| lifted != newest);
    lifted.map(move |lifted| lifted * 100_000 + key / 10)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::testing::positions;

    #[test]
    fn each_position_has_a_key_of_its_own() {
        for rules in SmallRules::all() {
            let count = match rules {
                SmallRules::Classic | SmallRules::Misere => 5_478,
                SmallRules::Vanishing => 73_450,
            };
            let all = positions(rules);
            let keys: HashSet<_> = all.iter().copied().map(key).collect();
            assert_eq!((all.len(), keys.len()), (count, count));
        }
    }
}
