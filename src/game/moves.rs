//! Legal moves from a starting position, on one board or on nine.

use std::fmt::Debug;

use super::MoveError;
use crate::rules::{
    Cell, Cells, Mark, Position, SmallPosition, SmallRules, Square, UltimatePosition,
};
use crate::valida_ganador::{Ending, valida_ganador};

pub type SmallGame = Moves<SmallPosition>;
pub type UltimateGame = Moves<UltimatePosition>;

/// What a list of moves needs to know of a position.
pub trait Playable: Copy + Into<Position> {
    type Move: Copy + Debug + Eq;

    /// The position after `played`, which must be legal.
    fn after(self, played: Self::Move) -> Self;

    /// Why `played` is illegal, in a game that goes on.
    fn check(self, played: Self::Move) -> Result<(), MoveError>;

    /// The start of a game under the same rules.
    fn restart(self, first: Mark) -> Self;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves<P: Playable> {
    start: P,
    list: Vec<P::Move>,
    /// Where the moves have led. A board that was chosen since is in play here.
    position: P,
}

impl<P: Playable> Moves<P> {
    /// `moves` must be legal.
    pub fn replayed(start: P, moves: &[P::Move]) -> Self {
        let position = moves.iter().copied().fold(start, P::after);
        Self {
            start,
            list: moves.to_vec(),
            position,
        }
    }

    pub fn first(&self) -> Mark {
        self.start.into().turn()
    }

    pub fn moves(&self) -> &[P::Move] {
        &self.list
    }

    pub fn position(&self) -> P {
        self.position
    }

    pub fn ending(&self) -> Option<Ending> {
        valida_ganador(self.position)
    }

    /// Each move, with the position before it and before any choice of its board.
    pub fn turns(&self) -> impl Iterator<Item = (P, P::Move)> {
        let mut position = self.start;
        self.list.iter().map(move |&played| {
            let before = position;
            position = position.after(played);
            (before, played)
        })
    }

    /// An illegal move leaves the game as it was.
    pub fn play(&mut self, played: P::Move) -> Result<(), MoveError> {
        if self.ending().is_some() {
            return Err(MoveError::GameOver);
        }
        self.position.check(played)?;
        self.list.push(played);
        self.position = self.position.after(played);
        Ok(())
    }

    /// The game as it stood after `count` of its moves.
    pub fn after_first(&self, count: usize) -> Self {
        Self::replayed(self.start, &self.list[..count])
    }

    /// The same game, with the sides swapped if that puts X on turn.
    pub fn with_x_to_move(self) -> Self {
        match self.position.into().turn() {
            Mark::X => self,
            Mark::O => Self::replayed(self.start.restart(self.first().other()), &self.list),
        }
    }
}

impl SmallGame {
    pub fn new(rules: SmallRules, first: Mark) -> Self {
        Self::replayed(SmallPosition::start(rules, first), &[])
    }
}

impl UltimateGame {
    pub fn new(first: Mark) -> Self {
        Self::replayed(UltimatePosition::start(first), &[])
    }

    /// A whole game, for which `choose` gives each move. Those must be legal.
    pub fn played_by(first: Mark, mut choose: impl FnMut(UltimatePosition) -> Square) -> Self {
        let mut game = Self::new(first);
        while game.ending().is_none() {
            game.play(choose(game.position)).expect("the move is legal");
        }
        game
    }

    /// Half a move: picks a board, where the side to move has the choice.
    pub(super) fn choose(&mut self, board: Cell) -> Result<(), MoveError> {
        if self.ending().is_some() {
            return Err(MoveError::GameOver);
        }
        check_board(self.position, board)?;
        self.position = self.position.choosing(board);
        Ok(())
    }

    pub fn before_the_choice(&self) -> UltimatePosition {
        self.after_first(self.list.len()).position
    }

    pub fn chosen_board(&self) -> Option<Cell> {
        if self.position == self.before_the_choice() {
            None
        } else {
            self.position.in_play()
        }
    }
}

impl Playable for SmallPosition {
    type Move = Cell;

    fn after(self, cell: Cell) -> Self {
        self.after_unchecked(cell)
    }

    fn check(self, cell: Cell) -> Result<(), MoveError> {
        check_cell(self.free(), cell)
    }

    fn restart(self, first: Mark) -> Self {
        Self::start(self.rules(), first)
    }
}

impl Playable for UltimatePosition {
    type Move = Square;

    fn after(self, square: Square) -> Self {
        self.after_unchecked(square)
    }

    fn check(self, Square { board, cell }: Square) -> Result<(), MoveError> {
        check_board(self, board)?;
        check_cell(self.board(board).free(), cell)
    }

    fn restart(self, first: Mark) -> Self {
        Self::start(first)
    }
}

fn check_cell(free: Cells, cell: Cell) -> Result<(), MoveError> {
    if free.contains(cell) {
        Ok(())
    } else {
        Err(MoveError::Taken(cell))
    }
}

fn check_board(position: UltimatePosition, board: Cell) -> Result<(), MoveError> {
    match position.in_play() {
        Some(in_play) if in_play != board => Err(MoveError::WrongBoard { in_play }),
        None if !position.open().contains(board) => Err(MoveError::BoardClosed(board)),
        _ => Ok(()),
    }
}
