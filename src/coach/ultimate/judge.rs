//! The one judge: what each move of a position is worth. The hint, the review, a retry and a
//! puzzle all ask it, so they cannot disagree.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;

use super::variation::moves_to_win;
use crate::engine::Outcome;
use crate::engine::self_taught::{Node, think};
use crate::rules::{Square, UltimatePosition};
use crate::threads;

/// A move is a mistake if its chance is this many points below the best, or more.
pub const MISTAKE: u8 = 5;
/// The last stage of weighing still compares this many moves.
const FINALISTS: u32 = 3;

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

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it is from 1 to 99"
    )]
    fn of(node: &Node) -> Self {
        match node.proved {
            Some(outcome) => Self::Proved(outcome),
            None => Self::Estimated((100.0 * node.chance()).round().clamp(1.0, 99.0) as u8),
        }
    }
}

/// As in `47%` and `a win`.
impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Proved(Outcome::Win) => f.write_str("a win"),
            Self::Proved(Outcome::Draw) => f.write_str("a draw"),
            Self::Proved(Outcome::Loss) => f.write_str("a loss"),
            Self::Estimated(chance) => write!(f, "{chance}%"),
        }
    }
}

impl RatedMove {
    pub fn after(&self) -> UltimatePosition {
        self.start.after_unchecked(self.square)
    }
}

impl Judgement {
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

    /// To lose by force is one too, where another move may not. The first move of a game never is,
    /// as nobody could be expected to see what it costs.
    pub fn is_mistake(&self, square: Square) -> bool {
        let is_lost = |rated: RatedMove| rated.standing == Standing::Proved(Outcome::Loss);
        let throws_it_away = is_lost(self.rated(square)) && !is_lost(self.best());
        !self.is_at_the_start() && (self.cost(square) >= MISTAKE || throws_it_away)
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

/// Remembers its judgements, as judging is slow, and a review, a retry and a puzzle ask for the
/// same positions many times.
#[derive(Default)]
pub struct Judge(HashMap<UltimatePosition, Judgement>);

impl Judge {
    /// The game must not be over, and no board must have been picked.
    pub fn weigh(&mut self, position: UltimatePosition) -> Judgement {
        let weigh = || weigh_fully(position);
        self.0.entry(position).or_insert_with(weigh).clone()
    }

    /// `judgement` must come from [`weigh_fully`].
    pub fn remember(&mut self, judgement: Judgement) {
        self.0.insert(judgement.best().start, judgement);
    }

    /// Weighs positions two at a time, so that [`Self::weigh`] then answers at once. Calls
    /// `progress` with how many of the new ones are done, and of how many.
    pub fn prepare(
        &mut self,
        mut positions: Vec<UltimatePosition>,
        mut progress: impl FnMut(usize, usize),
    ) {
        positions.retain(|position| !self.0.contains_key(position));
        let mut done = 0;
        threads::share(positions.iter().copied(), weigh_fully, |judgement| {
            self.remember(judgement);
            done += 1;
            progress(done, positions.len());
        });
    }
}

/// What a [`Judge`] says of `position`, for work that has no need to remember it.
pub fn weigh_fully(position: UltimatePosition) -> Judgement {
    weigh(position, rounds_for(position))
}

/// The network errs little early in a game, so a review can afford to judge every move.
pub fn rounds_for(position: UltimatePosition) -> u32 {
    if position.cells_left() > 60 {
        4_000
    } else {
        20_000
    }
}

/// A rough judgement, to find positions that are worth a real one. It is never shown.
pub fn glance(position: UltimatePosition) -> Judgement {
    weigh(position, 300)
}

/// Sequential halving: all moves get an equal share of the rounds, then the better half do, and so
/// on. A search for the best move alone would soon stop looking at the rest.
pub fn weigh(position: UltimatePosition, rounds: u32) -> Judgement {
    let mut root = Node::root();
    think(&mut root, &position, 1);
    let mut moves = root.replies;

    let mut stages = vec![u32::try_from(moves.len()).unwrap_or(u32::MAX)];
    while let Some(&count) = stages.last().filter(|&&count| count > FINALISTS) {
        stages.push((count / 2).max(FINALISTS));
    }
    let rounds_per_stage = rounds / u32::try_from(stages.len()).unwrap_or(1);
    for count in stages {
        let unproved = moves.iter_mut().filter(|node| node.proved.is_none());
        for node in unproved.take(count as usize) {
            let next = position.after_unchecked(node.square);
            think(node, &next, (rounds_per_stage / count).max(1));
        }
        moves.sort_by(|a, b| {
            let [a_least, b_least] = [a, b].map(Node::lower_confidence_bound);
            let by_chance = b.chance().total_cmp(&a.chance());
            by_chance.then(b_least.total_cmp(&a_least))
        });
    }

    let rated = |node: &Node| RatedMove {
        start: position,
        square: node.square,
        standing: Standing::of(node),
    };
    let mut moves: Vec<_> = moves.iter().map(rated).collect();
    // Of several wins, the quickest comes first.
    moves.sort_by_cached_key(|rated| {
        let is_won = rated.standing == Standing::Proved(Outcome::Win);
        let length = is_won.then(|| moves_to_win(position, rated.square).unwrap_or(u8::MAX));
        (Reverse(rated.standing.chance()), length)
    });
    Judgement { moves }
}
