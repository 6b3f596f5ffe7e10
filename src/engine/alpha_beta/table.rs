//! The transposition table: answers that are kept, as other orders of moves lead to the same
//! position.

use super::question::Question;
use crate::rules::{Board, Cell, Cells, Mark};

/// A question has one slot, and a later question that falls on it takes its place.
pub struct Table(Vec<Option<Entry>>);

#[derive(Clone, Copy)]
struct Entry {
    /// The whole key is kept, so that no clash of hashes can give a wrong answer.
    key: Key,
    moves: u8,
    answer: bool,
}

/// All of a question but its number of moves.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key {
    boards: [Board; 9],
    in_play: Option<Cell>,
    turn: Mark,
    attacker: Mark,
}

impl Table {
    /// The number of `slots` must be a power of two.
    pub fn new(slots: usize) -> Self {
        Self(vec![None; slots])
    }

    /// A win holds with more moves too, and a failure with fewer.
    pub fn get(&self, question: &Question) -> Option<bool> {
        let key = Key::of(question);
        let entry = self.0[self.slot(&key)].as_ref()?;
        let holds = if entry.answer {
            question.moves >= entry.moves
        } else {
            question.moves <= entry.moves
        };
        (holds && entry.key == key).then_some(entry.answer)
    }

    pub fn insert(&mut self, question: &Question, answer: bool) {
        let key = Key::of(question);
        let slot = self.slot(&key);
        let moves = question.moves;
        self.0[slot] = Some(Entry { key, moves, answer });
    }

    /// Fibonacci hashing. The standard hasher is slower, and may change from one Rust to the next.
    fn slot(&self, key: &Key) -> usize {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mut hash = u64::from(key.in_play.map_or(0, Cell::number)) * 2 + key.attacker as u64;
        for board in key.boards {
            let marks = board.cells(Mark::X).index() * Cells::SETS + board.cells(Mark::O).index();
            hash = (hash.rotate_left(23) ^ marks as u64).wrapping_mul(GOLDEN_RATIO);
        }
        (hash >> 40) as usize & (self.0.len() - 1)
    }
}

impl Key {
    fn of(question: &Question) -> Self {
        let position = &question.position;
        let mut boards = Cell::ALL.map(|board| *position.board(board));
        // Only the owner of a taken board still matters, and not how it was taken.
        for owner in [Mark::X, Mark::O] {
            for board in position.won().cells(owner) {
                boards[board.index()] = Board::EMPTY.with(owner, Cells::ALL);
            }
        }
        Self {
            boards,
            in_play: position.in_play(),
            turn: position.turn(),
            attacker: question.attacker,
        }
    }
}
