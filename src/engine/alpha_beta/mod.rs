//! Solves the end of an ultimate game: alpha-beta search with a null window and a transposition
//! table.
//!
//! With a null window, each search answers yes or no: can this side force a win? That side needs one
//! move that wins, and the other needs one that escapes, so the first such move cuts off the rest.
//! The self-taught network guesses which move that is. A bad guess costs time, but never changes the
//! answer. A game is a draw where neither side can force a win.

mod question;
mod table;
#[cfg(test)]
mod tests;

use self::question::{ANY_NUMBER, Question};
use self::table::Table;
use super::Outcome;
use super::self_taught::network::TRAINED;
use crate::rules::{Square, UltimatePosition};

/// The table fits the processor's cache. A larger one saves hardly a node, and is slower to reach.
const TABLE_SLOTS: usize = 1 << 14;

/// What best play makes of a move, for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Win,
    Draw,
    /// The other side forces a win, starting with this answer.
    Loss(Square),
}

impl Proof {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Win => Outcome::Win,
            Self::Draw => Outcome::Draw,
            Self::Loss(_) => Outcome::Loss,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct OutOfNodes;

/// A search counts the positions that it looks at (its nodes), and never its time. So the same
/// questions get the same answers on every machine.
pub struct Search {
    table: Table,
    pub nodes_left: u32,
}

/// Whether `square` forces a win in at most this many `moves`, itself included. This search has no
/// limit, so they must be few.
pub fn wins_within(position: UltimatePosition, square: Square, moves: u8) -> bool {
    let mut search = Search {
        table: Table::new(1),
        nodes_left: u32::MAX,
    };
    search.wins_within(position, square, moves) == Ok(true)
}

impl Search {
    pub fn new(nodes: u32) -> Self {
        Self {
            table: Table::new(TABLE_SLOTS),
            nodes_left: nodes,
        }
    }

    /// `square` must be a legal move.
    pub fn prove(
        &mut self,
        position: UltimatePosition,
        square: Square,
    ) -> Result<Proof, OutOfNodes> {
        // A yes settles it, so the likelier question comes first.
        let next = position.after_unchecked(square);
        let seems_to_win = TRAINED.evaluate(&next) < 0.0;
        if seems_to_win && self.wins_within(position, square, ANY_NUMBER)? {
            Ok(Proof::Win)
        } else if let Some(answer) = self.winning_move(next)? {
            Ok(Proof::Loss(answer))
        } else if !seems_to_win && self.wins_within(position, square, ANY_NUMBER)? {
            Ok(Proof::Win)
        } else {
            Ok(Proof::Draw)
        }
    }

    /// Finds the first of `squares` that wins in the fewest moves, by iterative deepening.
    pub fn quickest_win(
        &mut self,
        position: UltimatePosition,
        squares: &[Square],
    ) -> Result<Option<Square>, OutOfNodes> {
        for moves in 1..=ANY_NUMBER {
            for &square in squares {
                if self.wins_within(position, square, moves)? {
                    return Ok(Some(square));
                }
            }
        }
        Ok(None)
    }

    fn wins_within(
        &mut self,
        position: UltimatePosition,
        square: Square,
        moves: u8,
    ) -> Result<bool, OutOfNodes> {
        Ok(moves > 0 && self.answer(&Question::new(position, moves).after(square))?)
    }

    fn winning_move(&mut self, position: UltimatePosition) -> Result<Option<Square>, OutOfNodes> {
        self.cutoff(&Question::new(position, ANY_NUMBER))
    }

    fn answer(&mut self, question: &Question) -> Result<bool, OutOfNodes> {
        if let Some(answer) = self.known_answer(question) {
            return Ok(answer);
        }
        let answer = match self.cutoff(question)? {
            Some(_) => question.movers_wish(),
            None => !question.movers_wish(),
        };
        self.table.insert(question, answer);
        Ok(answer)
    }

    fn known_answer(&self, question: &Question) -> Option<bool> {
        question.plain_answer().or_else(|| self.table.get(question))
    }

    /// A move that gives the side to move the answer that it wishes for.
    fn cutoff(&mut self, question: &Question) -> Result<Option<Square>, OutOfNodes> {
        let position = question.position;
        let wish = question.movers_wish();

        // Any move may be known to do it, so all are looked up before one is searched.
        let mut unknown = Vec::new();
        for square in position.squares() {
            self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
            match self.known_answer(&question.after(square)) {
                Some(answer) if answer == wish => return Ok(Some(square)),
                Some(_) => {}
                None => unknown.push(square),
            }
        }
        for square in from_the_likeliest(&position, unknown) {
            if self.answer(&question.after(square))? == wish {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }
}

/// `squares`, from the one that the network likes best.
fn from_the_likeliest(position: &UltimatePosition, squares: Vec<Square>) -> Vec<Square> {
    if squares.len() < 2 {
        return squares;
    }
    let accumulator = TRAINED.before_moves(position);
    let with_value_to_the_other_side = |square: Square| {
        let next = position.after_unchecked(square);
        (square, accumulator.evaluate(square.board, &next))
    };
    let mut valued: Vec<_> = squares
        .into_iter()
        .map(with_value_to_the_other_side)
        .collect();
    valued.sort_by(|a, b| a.1.total_cmp(&b.1));
    valued.into_iter().map(|(square, _)| square).collect()
}
