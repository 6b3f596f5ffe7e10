//! The one judge. The hint, the review, a retry and a puzzle all ask it, so they cannot disagree.
//!
//! It estimates every move, and late in a game it then solves as many as it can. Each position gets
//! a new search, so a judgement does not depend on what was judged before.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::count::open_lines;
use super::estimate::{estimate, rounds_for};
use super::judgement::{Judgement, RatedMove, Standing};
use super::variation::to_the_end;
use crate::engine::Outcome;
use crate::engine::alpha_beta::{OutOfNodes, Proof, Search};
use crate::engine::self_taught::network::TRAINED;
use crate::rules::UltimatePosition;
use crate::threads;

/// With more cells left, the solver would mostly run out of nodes, and only slow a review down.
const MOST_CELLS_TO_SOLVE: u32 = 36;
const MOST_CELLS_TO_SOLVE_AT_ONCE: u32 = 24;
/// The solver takes about as long over these as level 4 does over one move.
const NODES_TO_SOLVE: u32 = 550_000;
/// Once some moves are known to win, the quickest is much easier to find.
const NODES_FOR_THE_QUICKEST_WIN: u32 = 100_000;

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

    pub fn may_be_slow(&self, position: UltimatePosition) -> bool {
        let is_hard = (MOST_CELLS_TO_SOLVE_AT_ONCE + 1..=MOST_CELLS_TO_SOLVE)
            .contains(&position.cells_left());
        is_hard && !self.0.contains_key(&position)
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
    let mut moves = estimate(position, rounds_for(position)).moves;
    let search = &mut Search::new(NODES_TO_SOLVE);
    if position.cells_left() <= MOST_CELLS_TO_SOLVE {
        solve(search, &mut moves);
    }

    let mut judgement = Judgement::new(moves);
    let best = judgement.best().standing;
    let equals = judgement
        .moves
        .partition_point(|rated| rated.standing == best);
    let equals = &mut judgement.moves[..equals];
    match best {
        Standing::Proved(Outcome::Win) => put_the_quickest_first(search, equals),
        Standing::Proved(Outcome::Draw | Outcome::Loss) => put_the_trickiest_first(equals),
        Standing::Estimated(_) => {}
    }
    judgement
}

/// Proves `moves` in their order, until the search runs out. The rest keep their estimates.
fn solve(search: &mut Search, moves: &mut [RatedMove]) {
    for rated in moves {
        if rated.standing.proved().is_some() {
            continue;
        }
        let (outcome, refutation) = match search.prove(rated.start, rated.square) {
            Ok(Proof::Win) => (Outcome::Win, None),
            Ok(Proof::Draw) => (Outcome::Draw, None),
            Ok(Proof::Loss(answer)) => (Outcome::Loss, Some(answer)),
            Err(OutOfNodes) => return,
        };
        rated.standing = Standing::Proved(outcome);
        rated.refutation = refutation;
    }
}

fn put_the_quickest_first(search: &mut Search, wins: &mut [RatedMove]) {
    if wins.len() == 1 {
        return;
    }
    search.nodes_left += NODES_FOR_THE_QUICKEST_WIN;
    let squares: Vec<_> = wins.iter().map(|rated| rated.square).collect();
    if let Ok(Some(quickest)) = search.quickest_win(wins[0].start, &squares) {
        wins.sort_by_key(|rated| rated.square != quickest);
    }
}

/// Orders draws, or losses, by how easily the other side can go wrong. The network has learnt from
/// games full of mistakes, so its value tells that. Two facts count before it: an end that is plain
/// to see, and having no line of boards left to win with.
fn put_the_trickiest_first(moves: &mut [RatedMove]) {
    let value_to_the_other_side = |rated: &RatedMove| TRAINED.evaluate(&rated.after());
    moves.sort_by(|a, b| value_to_the_other_side(a).total_cmp(&value_to_the_other_side(b)));
    moves.sort_by_cached_key(|rated| {
        let lasts = to_the_end(*rated).map_or(usize::MAX, |line| line.moves().len());
        let lines_left = open_lines(rated.after(), rated.start.turn()).count();
        Reverse((lasts, lines_left > 0))
    });
}
