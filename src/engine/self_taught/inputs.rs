//! What the network is shown of a position: 400 facts, each true or false, from the side to move.
//!
//! Each small board gives a group of 40 bits, and the large board a tenth group:
//!
//! ```text
//! bits    a small board                     the large board
//! 0-8     my marks                          the boards that would win me the game
//! 9-17    their marks                       the boards that would win them the game
//! 18-26   where I would take it             the board in play
//! 27-35   where they would take it          the boards that I can take with this move
//! 36, 37  it is mine; it is theirs          I may pick the board
//! 38, 39  no line is left for me; for them
//! ```
//!
//! A closed board shows no marks, as they no longer matter.

use std::iter;

use crate::rules::{Cell, Cells, LargePosition, Mark};

pub const GROUP_SIZE: usize = 40;
pub const LARGE_BOARD: usize = 9;
pub const INPUTS: usize = 10 * GROUP_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs([u64; 10]);

impl Inputs {
    pub fn of(position: &LargePosition) -> Self {
        let mut inputs = Self::of_small_boards(position, position.turn());
        inputs.0[LARGE_BOARD] = large_board(position);
        inputs
    }

    /// The first nine groups, as `me` sees them. A move changes only one of these.
    pub fn of_small_boards(position: &LargePosition, me: Mark) -> Self {
        let mut groups = [0; 10];
        for board in Cells::ALL {
            groups[board.index()] = small_board(position, board, me);
        }
        Self(groups)
    }

    /// The numbers of the inputs that are true.
    pub fn active(self) -> impl Iterator<Item = usize> {
        (0..10).flat_map(move |group| numbers(group, self.0[group]))
    }

    /// The inputs that a move on `board` turns off, and those that it turns on. `self` must be
    /// [`Self::of_small_boards`] before the move, for the side that is to move in `next`.
    pub fn changes(
        &self,
        board: Cell,
        next: &LargePosition,
    ) -> (impl Iterator<Item = usize>, impl Iterator<Item = usize>) {
        let group = board.index();
        let before = self.0[group];
        let after = small_board(next, board, next.turn());
        let off = numbers(group, before & !after);
        let on = numbers(group, after & !before).chain(numbers(LARGE_BOARD, large_board(next)));
        (off, on)
    }
}

fn small_board(position: &LargePosition, board: Cell, me: Mark) -> u64 {
    let them = me.other();
    if let Some(owner) = position.won().mark_at(board) {
        return pack([Cells::NONE; 4], [owner == me, owner == them, false, false]);
    }
    let small = position.board(board);
    let is_lost_to = |mark| (small.cells(mark) | small.free()).lines().is_empty();
    let sets = if position.open().contains(board) {
        [
            small.cells(me),
            small.cells(them),
            small.finishing(me),
            small.finishing(them),
        ]
    } else {
        [Cells::NONE; 4]
    };
    pack(sets, [false, false, is_lost_to(me), is_lost_to(them)])
}

fn large_board(position: &LargePosition) -> u64 {
    let me = position.turn();
    let can_take = |board| !position.board(board).finishing(me).is_empty();
    let sets = [
        position.deciding(me),
        position.deciding(me.other()),
        position.in_play().map_or(Cells::NONE, Cells::from),
        position.playable().filter(can_take),
    ];
    pack(sets, [position.in_play().is_none(), false, false, false])
}

/// Four sets of nine bits, then four single bits.
fn pack(sets: [Cells; 4], flags: [bool; 4]) -> u64 {
    let mut bits = 0;
    for place in 0..4 {
        bits |= (sets[place].index() as u64) << (9 * place);
        bits |= u64::from(flags[place]) << (36 + place);
    }
    bits
}

/// The input that each set bit of a group stands for.
fn numbers(group: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        // Taking one away clears the lowest set bit, and changes none above it.
        bits &= bits.checked_sub(1)?;
        Some(group * GROUP_SIZE + lowest)
    })
}
