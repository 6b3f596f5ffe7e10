//! Seeded games, and a second implementation of the count, to check the coach by.

use crate::engine::self_taught::{Strength, game_between};
use crate::game::testing::rng;
use crate::game::{Rung, UltimateGame};
use crate::rules::{Cell, Cells, LINES, Mark, Square, UltimatePosition};
use crate::valida_ganador::{Ending, valida_ganador};

/// Seeded games of the lower rungs, which play as people do.
pub fn games(count: usize) -> Vec<UltimateGame> {
    let rng = &mut rng(9);
    let rungs: Vec<_> = Rung::all().take(6).collect();
    let game = |number: usize| game_between([Strength::of(rungs[number % rungs.len()]); 2], rng);
    (0..count).map(game).collect()
}

pub fn winner(position: UltimatePosition) -> Option<Mark> {
    valida_ganador(position).and_then(Ending::winner)
}

/// Whether some line of an open board has `marks` of `side`'s or more, and none of the other's.
fn has_line(position: UltimatePosition, side: Mark, board: Cell, marks: u32) -> bool {
    let small = position.board(board);
    let fits = |line: Cells| {
        (line & small.cells(side.other())).is_empty() && (line & small.cells(side)).len() >= marks
    };
    position.open().contains(board) && LINES.into_iter().any(fits)
}

/// The count, board by board, as the lessons tell a person to do it.
pub fn points(position: UltimatePosition, side: Mark) -> i32 {
    let is_taken = |board| position.won().mark_at(board) == Some(side);
    let is_open = |line: &Cells| {
        line.iter()
            .all(|board| is_taken(board) || has_line(position, side, board, 0))
    };
    let mut sum = 0;
    for board in Cells::ALL {
        let has_two = has_line(position, side, board, 2);
        let mut wins_the_game = false;
        for line in LINES
            .into_iter()
            .filter(is_open)
            .filter(|line| line.contains(board))
        {
            sum += 2 * i32::from(is_taken(board)) + i32::from(has_two);
            wins_the_game |= has_two && line.filter(is_taken).len() == 2;
        }
        sum += 8 * i32::from(wins_the_game);
    }
    sum
}

/// What a move gets, what its answer gets, and what the next turn is worth.
pub fn recount(start: UltimatePosition, square: Square, answer: Square) -> [i32; 3] {
    let side = start.turn();
    let middle = start.after_unchecked(square);
    let end = middle.after_unchecked(answer);
    let lead = |position| points(position, side) - points(position, side.other());
    [
        lead(middle) - lead(start),
        lead(middle) - lead(end),
        turn(end),
    ]
}

/// What the turn is worth: 4 with a free choice, and -4 with no safe cell.
fn turn(position: UltimatePosition) -> i32 {
    let is_free =
        |position: UltimatePosition| position.in_play().is_none() && position.open().len() > 1;
    let is_safe = |square| {
        let next = position.after_unchecked(square);
        let can_take = |board| has_line(next, next.turn(), board, 2);
        !is_free(next) && !next.playable().iter().any(can_take)
    };
    match (is_free(position), position.squares().any(is_safe)) {
        (true, _) => 4,
        (false, true) => 0,
        (false, false) => -4,
    }
}
