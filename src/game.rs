//! A game is its rules, its first player and its moves. All else is worked out from those.

use crate::board::{Cell, Mark};
use crate::position::{Position, Rules};
use crate::valida_ganador::{Ending, valida_ganador};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    Taken(Cell),
    GameOver,
}

/// Holds legal moves only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    first: Mark,
    moves: Vec<Cell>,
}

impl Game {
    pub fn new(rules: Rules, first: Mark) -> Self {
        let moves = Vec::new();
        Self {
            rules,
            first,
            moves,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn first(&self) -> Mark {
        self.first
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn position(&self) -> Position {
        let start = Position::start(self.rules, self.first);
        self.moves.iter().copied().fold(start, Position::after)
    }

    /// Each move, with the position that it was played in.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Cell)> {
        let start = Position::start(self.rules, self.first);
        self.moves.iter().scan(start, |position, &cell| {
            let before = *position;
            *position = before.after(cell);
            Some((before, cell))
        })
    }

    pub fn ending(&self) -> Option<Ending> {
        valida_ganador(self.position())
    }

    /// Whether the side to move may take `cell`.
    pub fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        let position = self.position();
        if valida_ganador(position).is_some() {
            Err(IllegalMove::GameOver)
        } else if position.free().contains(cell) {
            Ok(())
        } else {
            Err(IllegalMove::Taken(cell))
        }
    }

    /// An illegal move leaves the game as it was.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.check(cell)?;
        self.moves.push(cell);
        Ok(())
    }

    /// Takes back `mark`'s last move and any answer to it, and returns those moves.
    pub fn take_back(&mut self, mark: Mark) -> Vec<Cell> {
        let own = self
            .turns()
            .enumerate()
            .filter(|(_, (position, _))| position.turn() == mark);
        let from = own.last().map_or(self.moves.len(), |(place, _)| place);
        self.moves.split_off(from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cells;
    use crate::testing::games;

    #[test]
    fn every_illegal_move_is_refused_and_changes_nothing() {
        for before in games(Rules::Classic) {
            for cell in Cells::ALL.iter() {
                let expected = match (before.ending(), before.position().board().mark_at(cell)) {
                    (Some(_), _) => Err(IllegalMove::GameOver),
                    (None, Some(_)) => Err(IllegalMove::Taken(cell)),
                    (None, None) => Ok(()),
                };
                let mut game = before.clone();
                assert_eq!(game.play(cell), expected);
                assert_eq!(game == before, expected.is_err());
            }
        }
    }

    #[test]
    fn taking_back_a_move_restores_the_game_with_or_without_an_answer() {
        for before in Rules::ALL.into_iter().flat_map(games) {
            let mover = before.position().turn();
            for cell in Cells::ALL.iter().filter(|&cell| before.check(cell).is_ok()) {
                let mut played = before.clone();
                played.play(cell).unwrap();
                for answer in Cells::ALL.iter() {
                    let mut game = played.clone();
                    let moves = match game.play(answer) {
                        Ok(()) => vec![cell, answer],
                        Err(_) => vec![cell],
                    };
                    assert_eq!((game.take_back(mover), &game), (moves, &before));
                }
            }
        }
    }
}
