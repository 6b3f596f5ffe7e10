//! What each move of a position is worth, and which moves are mistakes.

use std::cmp::Reverse;
use std::fmt;

use crate::engine::Outcome;
use crate::rules::{Square, UltimatePosition};

/// A move is a mistake if its chance is this many points below the best, or more.
pub const MISTAKE: u8 = 5;

/// How the side that makes a move stands after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Proved(Outcome),
    /// A chance from 1 to 99.
    Estimated(u8),
}

/// A move, with what the judge says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedMove {
    pub start: UltimatePosition,
    pub square: Square,
    pub standing: Standing,
    /// After a move that loses by force, an answer that wins.
    pub refutation: Option<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// Every legal move, from the best.
    pub moves: Vec<RatedMove>,
}

impl Standing {
    /// The share of the points to expect, in per cent. A draw is half a win.
    pub fn chance(self) -> u8 {
        match self {
            Self::Proved(Outcome::Win) => 100,
            Self::Proved(Outcome::Draw) => 50,
            Self::Proved(Outcome::Loss) => 0,
            Self::Estimated(chance) => chance,
        }
    }

    pub fn proved(self) -> Option<Outcome> {
        match self {
            Self::Proved(outcome) => Some(outcome),
            Self::Estimated(_) => None,
        }
    }

    /// As in `47%` and `win`.
    pub fn in_a_word(self) -> String {
        match self {
            Self::Proved(Outcome::Win) => "win".to_owned(),
            Self::Proved(Outcome::Draw) => "draw".to_owned(),
            Self::Proved(Outcome::Loss) => "loss".to_owned(),
            Self::Estimated(chance) => format!("{chance}%"),
        }
    }
}

/// As in `47%` and `a win`.
impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Proved(_) => write!(f, "a {}", self.in_a_word()),
            Self::Estimated(_) => f.write_str(&self.in_a_word()),
        }
    }
}

impl RatedMove {
    pub fn after(&self) -> UltimatePosition {
        self.start.after_unchecked(self.square)
    }

    pub fn is_lost(&self) -> bool {
        self.standing == Standing::Proved(Outcome::Loss)
    }
}

impl Judgement {
    /// Moves of one standing keep their order. A sure draw comes before an even chance.
    pub fn new(mut moves: Vec<RatedMove>) -> Self {
        moves.sort_by_key(|rated| Reverse((rated.standing.chance(), rated.standing.proved())));
        Self { moves }
    }

    pub fn best(&self) -> RatedMove {
        self.moves[0]
    }

    /// `square` must be a legal move.
    pub fn rated(&self, square: Square) -> RatedMove {
        let found = self.moves.iter().find(|rated| rated.square == square);
        *found.expect("every legal move is judged")
    }

    /// How far its chance is below the best.
    pub fn cost(&self, square: Square) -> u8 {
        self.best().standing.chance() - self.rated(square).standing.chance()
    }

    /// A move is a mistake if it costs enough, or loses by force where another may not. A game's
    /// first move never is, as nobody could be expected to see what it costs.
    pub fn is_mistake(&self, square: Square) -> bool {
        let throws_it_away = self.rated(square).is_lost() && !self.best().is_lost();
        !self.is_at_the_start() && (self.cost(square) >= MISTAKE || throws_it_away)
    }

    /// Whether every move is proved.
    pub fn is_exact(&self) -> bool {
        self.moves
            .iter()
            .all(|rated| rated.standing.proved().is_some())
    }

    pub fn is_at_the_start(&self) -> bool {
        self.best().start.cells_left() == 81
    }

    /// The moves that are no mistake, and those that are. Each starts with its best.
    pub fn right_and_wrong(&self) -> (&[RatedMove], &[RatedMove]) {
        let is_right = |rated: &RatedMove| !self.is_mistake(rated.square);
        self.moves.split_at(self.moves.partition_point(is_right))
    }

    pub fn is_mostly_mistakes(&self) -> bool {
        let (right, wrong) = self.right_and_wrong();
        wrong.len() > right.len()
    }
}
