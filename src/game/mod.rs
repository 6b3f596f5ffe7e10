//! A game is its rules, its first player and its moves. All else is worked out from those.

pub mod notation;
mod opponent;
mod results;
#[cfg(test)]
pub mod testing;

pub use opponent::{Level, Opponent};
pub use results::{Record, Score};

use std::iter;

use crate::error::MoveError;
use crate::rules::{Cell, LargePosition, Mark, Move, Position, Rules, SmallPosition, Square};
use crate::valida_ganador::{Ending, valida_ganador};

/// Holds legal moves only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    first: Mark,
    /// A cell for each move, and in ultimate also one for each choice of a board.
    steps: Vec<Cell>,
}

/// One whole move of a game.
#[derive(Clone, Copy)]
pub struct Turn {
    /// As it was before the move, and before any choice of a board.
    pub position: Position,
    pub played: Move,
    first_step: usize,
}

/// The steps that `wish` stands for, if the side to move may take them.
pub fn check(mut position: Position, wish: Move) -> Result<Vec<Cell>, MoveError> {
    if valida_ganador(position).is_some() {
        return Err(MoveError::GameOver);
    }
    let in_play = match position {
        Position::Small(_) => None,
        Position::Large(large) => large.in_play(),
    };
    let steps = match (wish, in_play) {
        (Move::Step(cell), _) => vec![cell],
        (Move::Square(Square { board, cell }), None) => vec![board, cell],
        (Move::Square(Square { board, cell }), Some(in_play)) if board == in_play => vec![cell],
        (Move::Square(_), Some(in_play)) => return Err(MoveError::WrongBoard { in_play }),
    };
    for &step in &steps {
        if position.free().contains(step) {
            position = position.after_unchecked(step);
        } else if position.is_choosing() {
            return Err(MoveError::BoardClosed(step));
        } else {
            return Err(MoveError::Taken(step));
        }
    }
    Ok(steps)
}

impl Game {
    pub fn new(rules: impl Into<Rules>, first: Mark) -> Self {
        Self {
            rules: rules.into(),
            first,
            steps: Vec::new(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn first(&self) -> Mark {
        self.first
    }

    pub fn steps(&self) -> &[Cell] {
        &self.steps
    }

    pub fn position(&self) -> Position {
        let start = Position::start(self.rules, self.first);
        self.steps
            .iter()
            .copied()
            .fold(start, Position::after_unchecked)
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let mut next = Position::start(self.rules, self.first);
        let mut steps = self.steps.iter().copied().enumerate();
        iter::from_fn(move || {
            let (position, (first_step, mut cell)) = (next, steps.next()?);
            if position.is_choosing() {
                next = next.after_unchecked(cell);
                (_, cell) = steps.next()?;
            }
            let played = next.move_at(cell);
            next = next.after_unchecked(cell);
            Some(Turn {
                position,
                played,
                first_step,
            })
        })
    }

    /// The turns of a game on one board. Ultimate has none.
    pub fn small_turns(&self) -> impl Iterator<Item = (SmallPosition, Cell)> {
        self.turns()
            .filter_map(|turn| match (turn.position, turn.played) {
                (Position::Small(small), Move::Step(cell)) => Some((small, cell)),
                _ => None,
            })
    }

    /// The turns of an ultimate game. The others have none.
    pub fn large_turns(&self) -> impl Iterator<Item = (LargePosition, Square)> {
        self.turns()
            .filter_map(|turn| match (turn.position, turn.played) {
                (Position::Large(large), Move::Square(square)) => Some((large, square)),
                _ => None,
            })
    }

    pub fn has_begun(&self) -> bool {
        self.turns().next().is_some()
    }

    pub fn ending(&self) -> Option<Ending> {
        valida_ganador(self.position())
    }

    /// An illegal move leaves the game as it was.
    pub fn play(&mut self, wish: impl Into<Move>) -> Result<(), MoveError> {
        self.steps.extend(check(self.position(), wish.into())?);
        Ok(())
    }

    /// The game as it stood after its first `moves` moves.
    pub fn after_first(&self, moves: usize) -> Self {
        let end = self
            .turns()
            .nth(moves)
            .map_or(self.steps.len(), |turn| turn.first_step);
        Self {
            steps: self.steps[..end].to_vec(),
            ..*self
        }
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
    pub fn take_back(&mut self, mark: Mark) -> Vec<Move> {
        let turns: Vec<_> = self.turns().collect();
        let Some(own) = turns.iter().rposition(|turn| turn.position.turn() == mark) else {
            return Vec::new();
        };
        self.steps.truncate(turns[own].first_step);
        turns[own..].iter().map(|turn| turn.played).collect()
    }

    /// Takes back the choice of a board, if that was the last step.
    pub fn take_back_choice(&mut self) -> bool {
        let mut earlier = self.clone();
        let was_a_choice = earlier.steps.pop().is_some() && earlier.position().is_choosing();
        if was_a_choice {
            *self = earlier;
        }
        was_a_choice
    }
}

#[cfg(test)]
mod tests {
    use super::testing::{cell, game, games};
    use super::*;
    use crate::rules::{Cells, SmallRules};

    #[test]
    fn a_refused_move_names_its_fault_and_changes_nothing() {
        for (rules, moves, number, error) in [
            (SmallRules::Classic, "51", 5, MoveError::Taken(cell(5))),
            (SmallRules::Classic, "51", 1, MoveError::Taken(cell(1))),
            (SmallRules::Classic, "14253", 9, MoveError::GameOver),
            (SmallRules::Misere, "519328746", 5, MoveError::GameOver),
            (
                SmallRules::Vanishing,
                "142795",
                1,
                MoveError::Taken(cell(1)),
            ),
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
        assert_eq!(count(&game(SmallRules::Classic, "")), 255_168);
    }

    #[test]
    fn taking_back_returns_to_that_sides_last_turn() {
        for (moves, mark, left, taken) in [
            ("519", Mark::X, "51", vec![9]),
            ("519", Mark::O, "5", vec![1, 9]),
            ("5", Mark::O, "5", vec![]),
            ("", Mark::X, "", vec![]),
        ] {
            let mut played = game(SmallRules::Classic, moves);
            let taken: Vec<_> = taken.into_iter().map(cell).map(Move::Step).collect();
            assert_eq!(played.take_back(mark), taken);
            assert_eq!(played, game(SmallRules::Classic, left));
        }
    }

    #[test]
    fn taking_back_any_move_restores_the_game() {
        for before in SmallRules::all().flat_map(games) {
            for cell in Cells::ALL {
                let mut game = before.clone();
                if game.play(cell).is_ok() {
                    assert_eq!(game.take_back(before.position().turn()), [Move::Step(cell)]);
                    assert_eq!(game, before);
                }
            }
        }
    }
}
