//! Numbers the positions, so that a table of them can be a plain list. Hashing would take longer than the solving.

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
        // Each cell is a digit in base 3: free, the mover's or the other side's.
        SmallRules::Classic | SmallRules::Misere => {
            digits(position.turn()) + 2 * digits(position.turn().other())
        }
        // The six marks, from the oldest, are the digits in base 10.
        SmallRules::Vanishing => {
            let numbers = position.queue().map(|cell| cell.map_or(0, Cell::number));
            numbers
                .into_iter()
                .fold(0, |key, number| key * 10 + number as usize)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::testing::positions;

    #[test]
    fn each_position_has_a_key_of_its_own() {
        for (rules, count) in SmallRules::all().zip([5_478, 5_478, 73_450]) {
            let all = positions(rules);
            let keys: HashSet<_> = all.iter().copied().map(key).collect();
            assert_eq!((all.len(), keys.len()), (count, count));
        }
    }
}
