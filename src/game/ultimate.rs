//! A game of ultimate.

use super::MoveError;
use crate::rules::{Cell, Mark, Square, UltimatePosition};
use crate::valida_ganador::valida_ganador;

/// Holds legal moves only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UltimateGame {
    first: Mark,
    moves: Vec<Square>,
    /// Where the moves have led.
    position: UltimatePosition,
    /// Half a move: the board that the side to move has picked, where it had the choice.
    chosen: Option<Cell>,
}

impl UltimateGame {
    pub fn new(first: Mark) -> Self {
        Self::replayed(first, &[])
    }

    /// `moves` must be legal.
    fn replayed(first: Mark, moves: &[Square]) -> Self {
        let start = UltimatePosition::start(first);
        Self {
            first,
            moves: moves.to_vec(),
            position: moves
                .iter()
                .copied()
                .fold(start, UltimatePosition::after_unchecked),
            chosen: None,
        }
    }

    pub fn first(&self) -> Mark {
        self.first
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    pub fn chosen_board(&self) -> Option<Cell> {
        self.chosen
    }

    /// A board that was chosen is in play here.
    pub fn position(&self) -> UltimatePosition {
        match self.chosen {
            Some(board) => self.position.choosing(board),
            None => self.position,
        }
    }

    /// The position as it was before any board was chosen.
    pub fn whole_position(&self) -> UltimatePosition {
        self.position
    }

    /// Each move, with the position before it and before any choice of its board.
    pub fn turns(&self) -> impl Iterator<Item = (UltimatePosition, Square)> {
        UltimatePosition::start(self.first).along(&self.moves)
    }

    /// A refused choice leaves the game as it was.
    pub fn choose(&mut self, board: Cell) -> Result<(), MoveError> {
        self.check_board(board)?;
        self.chosen = Some(board);
        Ok(())
    }

    /// Says whether there was a choice to take back.
    pub fn take_back_choice(&mut self) -> bool {
        self.chosen.take().is_some()
    }

    /// An illegal move leaves the game as it was.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        self.check_board(square.board)?;
        if !self
            .position
            .board(square.board)
            .free()
            .contains(square.cell)
        {
            return Err(MoveError::Taken(square.cell));
        }
        self.moves.push(square);
        self.position.play_unchecked(square);
        self.chosen = None;
        Ok(())
    }

    fn check_board(&self, board: Cell) -> Result<(), MoveError> {
        if valida_ganador(self.position).is_some() {
            return Err(MoveError::GameOver);
        }
        match self.chosen.or(self.position.in_play()) {
            Some(in_play) if in_play != board => Err(MoveError::WrongBoard { in_play }),
            None if !self.position.open().contains(board) => Err(MoveError::BoardClosed(board)),
            _ => Ok(()),
        }
    }

    /// The game as it stood after `count` of its moves.
    pub fn after_first(&self, count: usize) -> Self {
        Self::replayed(self.first, &self.moves[..count])
    }

    /// The same game, with the sides swapped if that puts X on turn.
    pub fn with_x_to_move(self) -> Self {
        match self.position.turn() {
            Mark::X => self,
            Mark::O => Self::replayed(self.first.other(), &self.moves),
        }
    }
}
