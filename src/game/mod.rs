//! A game is its rules, its first player and its moves. All else is worked out from those.

pub mod notation;
mod results;
mod settings;
#[cfg(test)]
pub mod testing;
pub mod text;

pub use results::{Record, Score};
pub use settings::{Background, ColourChoice, First, Level, Opponent, Settings, Source};

use crate::error::MoveError;
use crate::rules::{Cell, Mark, Position, Rules};
use crate::valida_ganador::{Ending, valida_ganador};

/// Holds legal moves only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    first: Mark,
    moves: Vec<Cell>,
}

/// Whether the side to move may take `cell`.
pub fn check(position: Position, cell: Cell) -> Result<(), MoveError> {
    if valida_ganador(position).is_some() {
        Err(MoveError::GameOver)
    } else if position.free().contains(cell) {
        Ok(())
    } else {
        Err(MoveError::Taken(cell))
    }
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
        self.moves
            .iter()
            .copied()
            .fold(start, Position::after_unchecked)
    }

    /// Each move, with the position that it was played in.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Cell)> {
        let start = Position::start(self.rules, self.first);
        self.moves.iter().scan(start, |position, &cell| {
            let before = *position;
            *position = before.after_unchecked(cell);
            Some((before, cell))
        })
    }

    pub fn ending(&self) -> Option<Ending> {
        valida_ganador(self.position())
    }

    /// An illegal move leaves the game as it was.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        check(self.position(), cell)?;
        self.moves.push(cell);
        Ok(())
    }

    /// The game as it stood after its first `moves` moves.
    pub fn after_first(&self, moves: usize) -> Self {
        let moves = self.moves.iter().copied().take(moves).collect();
        Self { moves, ..*self }
    }

    /// The same game, with the sides swapped if that puts X on turn.
    pub fn with_x_to_move(self) -> Self {
        match self.position().turn() {
            Mark::X => self,
            Mark::O => Self {
                first: self.first.other(),
                ..self
            },
        }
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
    use super::testing::{cell, game, games};
    use super::*;
    use crate::rules::Cells;

    #[test]
    fn a_refused_move_names_its_fault_and_changes_nothing() {
        for (rules, moves, number, error) in [
            (Rules::Classic, "51", 5, MoveError::Taken(cell(5))),
            (Rules::Classic, "51", 1, MoveError::Taken(cell(1))),
            (Rules::Classic, "14253", 9, MoveError::GameOver),
            (Rules::Misere, "519328746", 5, MoveError::GameOver),
            (Rules::Vanishing, "142795", 1, MoveError::Taken(cell(1))),
        ] {
            let mut played = game(rules, moves);
            assert_eq!(played.play(cell(number)), Err(error));
            assert_eq!(played, game(rules, moves));
        }
    }

    #[test]
    fn trying_all_nine_cells_at_every_turn_gives_the_known_number_of_games() {
        fn count(before: &Game) -> usize {
            let longer = Cells::ALL.iter().filter_map(|cell| {
                let mut game = before.clone();
                game.play(cell).ok().map(|()| count(&game))
            });
            longer.sum::<usize>().max(1)
        }
        assert_eq!(count(&game(Rules::Classic, "")), 255_168);
    }

    #[test]
    fn taking_back_returns_to_that_sides_last_turn() {
        for (moves, mark, left, taken) in [
            ("519", Mark::X, "51", vec![9]),
            ("519", Mark::O, "5", vec![1, 9]),
            ("5", Mark::O, "5", vec![]),
            ("", Mark::X, "", vec![]),
        ] {
            let mut played = game(Rules::Classic, moves);
            let taken: Vec<_> = taken.into_iter().map(cell).collect();
            assert_eq!(played.take_back(mark), taken);
            assert_eq!(played, game(Rules::Classic, left));
        }
    }

    #[test]
    fn taking_back_any_move_restores_the_game() {
        for before in Rules::ALL.into_iter().flat_map(games) {
            for cell in Cells::ALL {
                let mut game = before.clone();
                if game.play(cell).is_ok() {
                    assert_eq!(game.take_back(before.position().turn()), [cell]);
                    assert_eq!(game, before);
                }
            }
        }
    }
}
