//! A game on one board.

use super::MoveError;
use crate::rules::{Cell, Mark, SmallPosition, SmallRules};
use crate::valida_ganador::valida_ganador;

/// Holds legal moves only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SmallGame {
    first: Mark,
    moves: Vec<Cell>,
    /// Where the moves have led.
    position: SmallPosition,
}

impl SmallGame {
    pub fn new(rules: SmallRules, first: Mark) -> Self {
        Self {
            first,
            moves: Vec::new(),
            position: SmallPosition::start(rules, first),
        }
    }

    /// `moves` must be legal.
    fn replayed(rules: SmallRules, first: Mark, moves: &[Cell]) -> Self {
        let start = SmallPosition::start(rules, first);
        Self {
            first,
            moves: moves.to_vec(),
            position: moves
                .iter()
                .copied()
                .fold(start, SmallPosition::after_unchecked),
        }
    }

    pub fn rules(&self) -> SmallRules {
        self.position.rules()
    }

    pub fn first(&self) -> Mark {
        self.first
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn position(&self) -> SmallPosition {
        self.position
    }

    /// Each move, with the position before it.
    pub fn turns(&self) -> impl Iterator<Item = (SmallPosition, Cell)> {
        let mut position = SmallPosition::start(self.rules(), self.first);
        self.moves.iter().map(move |&cell| {
            let before = position;
            position = position.after_unchecked(cell);
            (before, cell)
        })
    }

    /// An illegal move leaves the game as it was.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        if valida_ganador(self.position).is_some() {
            return Err(MoveError::GameOver);
        }
        if !self.position.free().contains(cell) {
            return Err(MoveError::Taken(cell));
        }
        self.moves.push(cell);
        self.position = self.position.after_unchecked(cell);
        Ok(())
    }

    /// The game as it stood after `count` of its moves.
    pub fn after_first(&self, count: usize) -> Self {
        Self::replayed(self.rules(), self.first, &self.moves[..count])
    }

    /// The same game, with the sides swapped if that puts X on turn.
    pub fn with_x_to_move(self) -> Self {
        match self.position.turn() {
            Mark::X => self,
            Mark::O => Self::replayed(self.rules(), self.first.other(), &self.moves),
        }
    }
}
