//! The count: a rough guide to who stands better, which a person can work out at the board. It is
//! to ultimate what the values of the pieces are to chess. The strategy course teaches it. The coach
//! never speaks of it, and uses it only to choose which fact to tell.
//!
//! A line of boards is open for a side while each board in it is that side's, or can still be.
//! Here X has board 5, and O has board 1 and two in a line (`o`) on board 3:
//!
//! ```text
//! O . o     X: board 5 is in three open lines, as O has closed 1-5-9      3 × 2 = 6
//! . X .     O: board 1 is in two open lines, 1-2-3 and 1-4-7              2 × 2 = 4
//! . . .        board 3 is in two as well, 1-2-3 and 3-6-9                 2 × 1 = 2
//! ```

use crate::rules::{Cell, Cells, LINES, Mark, Square, UltimatePosition};

/// For each open line through a board that a side has taken.
pub const TAKEN_BOARD: i32 = 2;
/// For each open line through a board where it has two in a line, with the third cell free.
pub const TWO_IN_A_LINE: i32 = 1;
/// For each board on which one move would win it the game.
pub const GAME_THREAT: i32 = 8;
/// For the side to move, if it may pick its board.
pub const FREE_CHOICE: i32 = 4;
/// Against the side to move, if it is sent to a board where no cell [is safe](is_safe).
pub const NO_SAFE_CELL: i32 = 4;

/// What a move is worth in points, after the answer that wins the most points back.
#[derive(Clone, Copy)]
pub struct Exchange {
    /// How much the move adds to its side's lead.
    pub gain: i32,
    pub answer: Square,
    /// How much the answer then takes off that lead.
    pub harm: i32,
}

impl Exchange {
    /// `None` if the move leaves the other side no [`answers`].
    pub fn of(position: UltimatePosition, square: Square) -> Option<Self> {
        let side = position.turn();
        let next = position.after_unchecked(square);
        let (answer, end) = answers(next).min_by_key(|&(_, end)| lead(end, side))?;
        Some(Self {
            gain: lead(next, side) - lead(position, side),
            answer,
            harm: lead(next, side) - lead(end, side),
        })
    }

    pub fn balance(self) -> i32 {
        self.gain - self.harm
    }
}

/// Each move in `position` with where it leads, but none that sends the other side to a win.
pub fn answers(position: UltimatePosition) -> impl Iterator<Item = (Square, UltimatePosition)> {
    let with_its_end = move |answer| (answer, position.after_unchecked(answer));
    let ends = position.squares().map(with_its_end);
    ends.filter(|(_, end)| !end.can_win_now())
}

/// How far `side` is ahead by what stands on the boards.
pub fn lead(position: UltimatePosition, side: Mark) -> i32 {
    points(position, side) - points(position, side.other())
}

pub fn points(position: UltimatePosition, side: Mark) -> i32 {
    for_lines(position, side) + for_threats(position, side)
}

/// The share of one board in the [`points`] of `side`.
pub fn points_on(position: UltimatePosition, side: Mark, board: Cell) -> i32 {
    on_lines(position, side, board.into())
        + GAME_THREAT * size(position.game_threats(side) & board.into())
}

pub fn for_lines(position: UltimatePosition, side: Mark) -> i32 {
    on_lines(position, side, Cells::ALL)
}

fn on_lines(position: UltimatePosition, side: Mark, boards: Cells) -> i32 {
    let taken = position.won().cells(side) & boards;
    let twos = with_two_in_a_line(position, side) & boards;
    open_lines(position, side)
        .map(|line| TAKEN_BOARD * size(line & taken) + TWO_IN_A_LINE * size(line & twos))
        .sum()
}

pub fn for_threats(position: UltimatePosition, side: Mark) -> i32 {
    GAME_THREAT * size(position.game_threats(side))
}

/// What the turn is worth to the side that has it.
pub fn tempo(position: UltimatePosition) -> i32 {
    if position.has_a_free_choice() {
        FREE_CHOICE
    } else if position.squares().any(|square| is_safe(position, square)) {
        0
    } else {
        -NO_SAFE_CELL
    }
}

/// Whether a move lets the other side neither take a board nor pick one.
pub fn is_safe(position: UltimatePosition, square: Square) -> bool {
    let next = position.after_unchecked(square);
    !next.has_a_free_choice() && !next.can_take_a_board()
}

pub fn open_lines(position: UltimatePosition, side: Mark) -> impl Iterator<Item = Cells> {
    let possible = position.won().cells(side) | within_reach(position, side);
    LINES
        .into_iter()
        .filter(move |&line| (line - possible).is_empty())
}

/// The boards that are still in play but that `side` can no longer win. Only those are given that
/// close a line of boards in which `side` would otherwise have points.
pub fn out_of_reach(position: UltimatePosition, side: Mark) -> Cells {
    let taken = position.won().cells(side);
    let counting = taken | with_two_in_a_line(position, side);
    let mut in_lines = Cells::NONE;
    for line in LINES {
        let looks_open = (line - (taken | position.open())).is_empty();
        if looks_open && !(line & counting).is_empty() {
            in_lines = in_lines | line;
        }
    }
    (in_lines & position.open()) - within_reach(position, side)
}

fn within_reach(position: UltimatePosition, side: Mark) -> Cells {
    let has_room = |board| position.board(board).has_room_for_a_line(side);
    position.open().filter(has_room)
}

fn with_two_in_a_line(position: UltimatePosition, side: Mark) -> Cells {
    let has_two = |board| !position.board(board).finishing(side).is_empty();
    position.open().filter(has_two)
}

fn size(boards: Cells) -> i32 {
    boards.len().cast_signed()
}
