//! A game is its rules, its first player and its moves. All else is worked out from those.

pub mod move_list;
mod moves;
pub mod notation;
mod opponent;
mod results;
#[cfg(test)]
pub mod testing;

use thiserror::Error;

pub use self::moves::{SmallGame, UltimateGame};
pub use self::opponent::{Level, Opponent, Rung};
pub use self::results::{Record, Score};
use crate::rules::{Cell, Mark, Move, Position, Rules, SmallRules, Square};
use crate::text::excerpt;
use crate::valida_ganador::{Ending, valida_ganador};

/// Code that serves any rules takes this. Code for one size of board takes what is inside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Small(SmallGame),
    Ultimate(UltimateGame),
}

/// What a player says in one go. It may be illegal, or only half a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A cell, or a board where one is to be chosen.
    Number(Cell),
    /// A board and a cell together.
    Pair(Square),
}

/// What a legal entry has led to.
#[derive(Debug, PartialEq, Eq)]
pub struct Turn {
    pub game: Game,
    /// `None` if it only chose a board.
    pub played: Option<Move>,
}

#[derive(Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    #[error("\"{}\" is not a number.", excerpt(.0))]
    NotANumber(String),
    #[error("{} is not a whole number.", excerpt(.0))]
    NotWhole(String),
    #[error("{} is not between 1 and 9.", excerpt(.0))]
    OutOfRange(String),
    #[error("Cell {0} is taken.")]
    Taken(Cell),
    #[error("\"{}\" is not a board and a cell, such as 53.", excerpt(.0))]
    NotAPair(String),
    #[error("\"{}\" stands where the move number {expected}. belongs.", excerpt(.found))]
    Misnumbered { found: String, expected: usize },
    #[error("Board {0} is closed.")]
    BoardClosed(Cell),
    #[error("The move must be on board {in_play}.")]
    WrongBoard { in_play: Cell },
    #[error("The game is already over.")]
    GameOver,
}

impl Game {
    pub fn new(rules: Rules, first: Mark) -> Self {
        match rules {
            Rules::Small(rules) => Self::Small(SmallGame::new(rules, first)),
            Rules::Ultimate => Self::Ultimate(UltimateGame::new(first)),
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Small(game) => Rules::Small(game.position().rules()),
            Self::Ultimate(_) => Rules::Ultimate,
        }
    }

    /// The game, if it is played under these rules.
    pub fn under(&self, rules: SmallRules) -> Option<&SmallGame> {
        match self {
            Self::Small(game) if game.position().rules() == rules => Some(game),
            Self::Small(_) | Self::Ultimate(_) => None,
        }
    }

    /// The game, if it is one of ultimate.
    pub fn as_ultimate(&self) -> Option<&UltimateGame> {
        match self {
            Self::Small(_) => None,
            Self::Ultimate(game) => Some(game),
        }
    }

    pub fn first(&self) -> Mark {
        match self {
            Self::Small(game) => game.first(),
            Self::Ultimate(game) => game.first(),
        }
    }

    pub fn position(&self) -> Position {
        match self {
            Self::Small(game) => Position::Small(game.position()),
            Self::Ultimate(game) => Position::Ultimate(game.position()),
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        let small = |(before, cell)| Move::Small(before, cell);
        let ultimate = |(before, square)| Move::Ultimate(before, square);
        match self {
            Self::Small(game) => game.turns().map(small).collect(),
            Self::Ultimate(game) => game.turns().map(ultimate).collect(),
        }
    }

    /// The board that the side to move has picked, if it has yet to play there.
    pub fn chosen_board(&self) -> Option<Cell> {
        self.as_ultimate()?.chosen_board()
    }

    pub fn has_begun(&self) -> bool {
        !self.moves().is_empty()
    }

    pub fn ending(&self) -> Option<Ending> {
        valida_ganador(self.position())
    }

    /// The move that `entry` completes, or `None` if it only chose a board. An illegal entry leaves
    /// the game as it was.
    pub fn enter(&mut self, entry: Entry) -> Result<Option<Move>, MoveError> {
        match (&mut *self, entry) {
            (Self::Small(game), Entry::Number(cell)) => game.play(cell)?,
            (Self::Small(_), Entry::Pair(Square { board, cell })) => {
                return Err(MoveError::OutOfRange(format!("{board}{cell}")));
            }
            (Self::Ultimate(game), Entry::Pair(square)) => game.play(square)?,
            (Self::Ultimate(game), Entry::Number(cell)) => {
                let Some(board) = game.position().in_play() else {
                    game.choose(cell)?;
                    return Ok(None);
                };
                game.play(Square { board, cell })?;
            }
        }
        Ok(self.moves().pop())
    }

    /// The same for a copy, so that this game stays as it is.
    pub fn after(&self, entry: Entry) -> Result<Turn, MoveError> {
        let mut game = self.clone();
        let played = game.enter(entry)?;
        Ok(Turn { game, played })
    }

    /// The game as it stood after `count` of its moves.
    pub fn after_first(&self, count: usize) -> Self {
        match self {
            Self::Small(game) => Self::Small(game.after_first(count)),
            Self::Ultimate(game) => Self::Ultimate(game.after_first(count)),
        }
    }

    /// The game as it was before a board was chosen, if one was.
    pub fn without_the_choice(&self) -> Option<Self> {
        self.chosen_board()
            .map(|_| self.after_first(self.moves().len()))
    }

    /// Takes back `mark`'s last move and any answer to it, and returns those moves.
    pub fn take_back(&mut self, mark: Mark) -> Vec<Move> {
        let mut moves = self.moves();
        let Some(own) = moves.iter().rposition(|played| played.mover() == mark) else {
            return Vec::new();
        };
        *self = self.after_first(own);
        moves.split_off(own)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{cell, game, games};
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
        fn count(before: &SmallGame) -> usize {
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
        for (moves, mark, left) in [
            ("519", Mark::X, "51"),
            ("519", Mark::O, "5"),
            ("5", Mark::O, "5"),
            ("", Mark::X, ""),
        ] {
            let mut played = Game::Small(game(SmallRules::Classic, moves));
            let all = played.moves();
            assert_eq!(played.take_back(mark), all[left.len()..]);
            assert_eq!(played, Game::Small(game(SmallRules::Classic, left)));
        }
    }

    #[test]
    fn taking_back_any_move_restores_the_game() {
        for before in SmallRules::all().flat_map(games).map(Game::Small) {
            for cell in Cells::ALL {
                let mut game = before.clone();
                if let Ok(Some(played)) = game.enter(Entry::Number(cell)) {
                    assert_eq!(game.take_back(before.position().turn()), [played]);
                    assert_eq!(game, before);
                }
            }
        }
    }
}
