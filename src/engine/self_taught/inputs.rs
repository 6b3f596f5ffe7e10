//! What the network is shown of a position: facts that are true or false, from the side to move.
//!
//! They come in eleven groups of 45 bits. A group is four sets of cells, and then nine flags. There
//! is one group for each small board:
//!
//! ```text
//! 0-8     my marks                    36-39   I need 0, 1 or 2 moves to own it, or never can
//! 9-17    their marks                 40-43   the same for them
//! 18-26   where I would take it
//! 27-35   where they would take it
//! ```
//!
//! A closed board shows no marks, as they no longer matter. The last two groups are:
//!
//! ```text
//! bits    the large board                           my move
//! 0-8     the boards that would win me the game     the board in play
//! 9-17    the boards that would win them the game   its free cells: where I can send them
//! 18-26                                             those of its cells that take it
//! 27-35                                             the boards that I can take now
//! 36-44   how many cells are left, in nines         I may pick the board
//! ```

use std::iter;

use crate::rules::{Board, Cell, Cells, Mark, UltimatePosition};

pub const GROUP_SIZE: usize = 45;
pub const FIRST_FLAG: usize = 36;
const FLAGS_PER_SIDE: usize = 4;
pub const LARGE_BOARD: usize = 9;
const MY_MOVE: usize = 10;
const GROUPS: usize = 11;
pub const INPUTS: usize = GROUPS * GROUP_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs([u64; GROUPS]);

impl Inputs {
    pub fn of(position: &UltimatePosition) -> Self {
        let mut inputs = Self::of_small_boards(position, position.turn());
        inputs.0[LARGE_BOARD] = large_board(position);
        inputs.0[MY_MOVE] = my_move(position);
        inputs
    }

    /// The first nine groups, as `me` sees them. A move changes only one of these.
    pub fn of_small_boards(position: &UltimatePosition, me: Mark) -> Self {
        let mut groups = [0; GROUPS];
        for board in Cells::ALL {
            groups[board.index()] = small_board(position, board, me);
        }
        Self(groups)
    }

    /// The numbers of the inputs that are true.
    pub fn active(self) -> impl Iterator<Item = usize> + Clone {
        (0..GROUPS).flat_map(move |group| numbers(group, self.0[group]))
    }

    /// The inputs that a move on `board` turns off, and those that it turns on. `self` must be
    /// [`Self::of_small_boards`] before the move, for the side that is to move in `next`.
    pub fn changes(
        &self,
        board: Cell,
        next: &UltimatePosition,
    ) -> (
        impl Iterator<Item = usize> + Clone,
        impl Iterator<Item = usize> + Clone,
    ) {
        let group = board.index();
        let before = self.0[group];
        let after = small_board(next, board, next.turn());
        let off = numbers(group, before & !after);
        let on = numbers(group, after & !before)
            .chain(numbers(LARGE_BOARD, large_board(next)))
            .chain(numbers(MY_MOVE, my_move(next)));
        (off, on)
    }
}

fn small_board(position: &UltimatePosition, board: Cell, me: Mark) -> u64 {
    let them = me.other();
    match position.won().mark_at(board) {
        Some(owner) if owner == me => return flag(0),
        Some(_) => return flag(0) << FLAGS_PER_SIDE,
        None => {}
    }
    let small = position.board(board);
    let flags = moves_needed(*small, me) | moves_needed(*small, them) << FLAGS_PER_SIDE;
    if !position.open().contains(board) {
        return flags;
    }
    let cells = sets([
        small.cells(me),
        small.cells(them),
        small.finishing(me),
        small.finishing(them),
    ]);
    cells | flags
}

/// The flag for how far `mark` is from a line. There is none for three moves, as at the start.
fn moves_needed(small: Board, mark: Mark) -> u64 {
    match small.moves_to_a_line(mark) {
        Some(3) => 0,
        Some(moves) => flag(moves.into()),
        None => flag(3),
    }
}

fn large_board(position: &UltimatePosition) -> u64 {
    let me = position.turn();
    let nines_left = position.cells_left().min(80) / 9;
    sets([position.deciding(me), position.deciding(me.other())]) | flag(nines_left)
}

fn my_move(position: &UltimatePosition) -> u64 {
    let taking = |board| position.board(board).finishing(position.turn());
    let within_reach = position
        .playable()
        .filter(|board| !taking(board).is_empty());
    match position.in_play() {
        Some(board) => sets([
            board.into(),
            position.board(board).free(),
            taking(board),
            within_reach,
        ]),
        None => sets([Cells::NONE, Cells::NONE, Cells::NONE, within_reach]) | flag(0),
    }
}

/// The first bits of a group: nine for each set.
fn sets<const COUNT: usize>(sets: [Cells; COUNT]) -> u64 {
    let mut bits = 0;
    for (place, set) in sets.into_iter().enumerate() {
        bits |= (set.index() as u64) << (9 * place);
    }
    bits
}

fn flag(number: u32) -> u64 {
    1 << FIRST_FLAG << number
}

/// The input that each set bit of a group stands for.
fn numbers(group: usize, mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        // Taking one away clears the lowest set bit, and changes none above it.
        bits &= bits.checked_sub(1)?;
        Some(group * GROUP_SIZE + lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::LINES;

    #[test]
    fn on_every_board_the_flag_counts_the_gaps_in_the_nearest_line() {
        let without_a_line = || Cells::every_set().filter(|set| set.lines().is_empty());
        for mine in without_a_line() {
            for theirs in without_a_line().filter(|&set| (set & mine).is_empty()) {
                let unblocked = LINES.iter().filter(|&&line| (line & theirs).is_empty());
                let expected = match unblocked.map(|&line| (line - mine).len()).min() {
                    None => flag(3),
                    Some(3) => 0,
                    Some(gaps) => flag(gaps),
                };
                let small = Board::EMPTY.with(Mark::X, mine).with(Mark::O, theirs);
                assert_eq!(moves_needed(small, Mark::X), expected, "{small:?}");
            }
        }
    }
}
