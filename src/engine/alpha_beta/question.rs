//! What one search asks, and the answers that need no search.

use crate::rules::{Cell, Mark, Square, UltimatePosition};

/// No side has more moves than this in a game. It is not counted down, so that one answer serves a
/// position however many moves have led there.
pub const ANY_NUMBER: u8 = 41;

/// More moves than any side has, and still small enough to add up for three boards.
const NEVER: u8 = 80;

/// The lines of boards, as places in an array. This is much quicker than to walk over sets of cells.
const PLACES_IN_LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// Can `attacker` force a win from `position`, with at most this many more `moves` of its own?
#[derive(Clone, Copy)]
pub struct Question {
    pub position: UltimatePosition,
    pub attacker: Mark,
    pub moves: u8,
    /// For each board, the fewest moves in which the attacker could own it.
    gaps: [u8; 9],
}

impl Question {
    /// The attacker is the side to move. It must have a move to spend.
    pub fn new(position: UltimatePosition, moves: u8) -> Self {
        let attacker = position.turn();
        Self {
            position,
            attacker,
            moves,
            gaps: Cell::ALL.map(|board| gap(&position, board, attacker)),
        }
    }

    /// The attacker wishes for a yes, and the defender for a no.
    pub fn movers_wish(&self) -> bool {
        self.position.turn() == self.attacker
    }

    /// The same question, one move on.
    pub fn after(mut self, square: Square) -> Self {
        if self.position.turn() == self.attacker && self.moves < ANY_NUMBER {
            self.moves -= 1;
        }
        self.position.play_unchecked(square);
        self.gaps[square.board.index()] = gap(&self.position, square.board, self.attacker);
        self
    }

    pub fn plain_answer(&self) -> Option<bool> {
        let defenders_boards = self.position.won().cells(self.attacker.other());
        let fewest_moves = self.fewest_moves();
        if fewest_moves > self.moves || !defenders_boards.lines().is_empty() {
            Some(false)
        } else if fewest_moves == 0 {
            Some(true)
        } else if self.position.can_win_now() {
            Some(self.movers_wish())
        } else {
            None
        }
    }

    /// The moves that the attacker would need for a line of boards, if nothing stood in its way.
    fn fewest_moves(&self) -> u8 {
        let sum = |line: [usize; 3]| line.map(|place| self.gaps[place]).iter().sum();
        PLACES_IN_LINES.map(sum).into_iter().min().unwrap_or(NEVER)
    }
}

fn gap(position: &UltimatePosition, board: Cell, side: Mark) -> u8 {
    match position.won().mark_at(board) {
        Some(owner) if owner == side => 0,
        Some(_) => NEVER,
        None => position.board(board).moves_to_a_line(side).unwrap_or(NEVER),
    }
}
