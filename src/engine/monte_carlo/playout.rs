//! Plays an ultimate game to its end at random. Many such games show who stands better.

use std::sync::LazyLock;

use rand::Rng;

use crate::engine::Outcome;
use crate::rules::{Cell, Cells, Square, UltimatePosition};

const FACES: usize = 32;

/// For each set of cells, a die with its cells on the faces. It is only nearly fair, but to roll
/// it rather than count and pick makes a playout a quarter faster.
static DICE: LazyLock<Box<[[Cell; FACES]; Cells::SETS]>> = LazyLock::new(|| {
    let mut dice = Box::new([[Cell::Centre; FACES]; Cells::SETS]);
    for (die, set) in dice.iter_mut().zip(Cells::every_set()) {
        // Starting at another cell each time shares out the spare faces.
        for (face, cell) in die
            .iter_mut()
            .zip(set.iter().cycle().skip(set.index() % FACES))
        {
            *face = cell;
        }
    }
    dice
});

/// How one game ends for the side to move. The only care taken is never to miss the winning move.
/// (More care, such as always taking a board, played worse.) The position must not be won already.
pub fn playout(mut position: UltimatePosition, rng: &mut impl Rng) -> Outcome {
    let dice: &[[Cell; FACES]; Cells::SETS] = &DICE;
    let mover = position.turn();
    let mut roll = |cells: Cells| dice[cells.index()][rng.next_u32() as usize % FACES];
    while !position.can_win_now() {
        let board = match position.in_play() {
            Some(board) => board,
            None if position.open().is_empty() => return Outcome::Draw,
            None => roll(position.open()),
        };
        let cell = roll(position.board(board).free());
        position.play_unchecked(Square { board, cell });
    }
    if position.turn() == mover {
        Outcome::Win
    } else {
        Outcome::Loss
    }
}
