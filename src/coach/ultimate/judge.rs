//! The one judge, which finds out what each move is worth.
//!
//! It estimates every move, and late in a game it then solves as many as it can, from the best. A
//! move that a person may be blamed for gets a search of its own. Each search starts afresh, so a
//! judgement does not depend on what was judged before.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::count::open_lines;
use super::estimate::{estimate, rounds_for};
use super::judgement::{Judgement, RatedMove, is_within_the_solvers_reach};
use super::standing::Standing;
use super::variation::to_the_end;
use super::verdict::Verdict;
use crate::engine::Outcome;
use crate::engine::alpha_beta::{OutOfNodes, Proof, Search};
use crate::engine::self_taught::network::TRAINED;
use crate::rules::{Square, UltimatePosition};
use crate::threads;

const MOST_CELLS_TO_SOLVE_AT_ONCE: u32 = 24;
/// The solver takes about as long over these as level 4 does over one move.
const NODES_TO_SOLVE: u32 = 550_000;
/// Once some moves are known to win, the quickest is much easier to find.
const NODES_FOR_THE_QUICKEST_WIN: u32 = 100_000;
/// Few moves need these, and a short wait is better than a false verdict.
const NODES_BEFORE_BLAME: u32 = 1_700_000;

/// Remembers its judgements, as judging is slow, and a review, a retry and a puzzle ask for the
/// same ones many times.
#[derive(Default)]
pub struct Judge {
    weighed: HashMap<UltimatePosition, Judgement>,
    examined: HashMap<(UltimatePosition, Square), Judgement>,
}

impl Judge {
    /// The game must not be over, and no board must have been picked.
    pub fn weigh(&mut self, position: UltimatePosition) -> Judgement {
        let weigh = || weigh_fully(position);
        self.weighed.entry(position).or_insert_with(weigh).clone()
    }

    /// The judgement by which to give a verdict on `square`.
    pub fn examine(&mut self, position: UltimatePosition, square: Square) -> Judgement {
        let weighed = self.weigh(position);
        let examined = self.examined.entry((position, square));
        examined.or_insert_with(|| examine(weighed, square)).clone()
    }

    pub fn verdict(&mut self, position: UltimatePosition, square: Square) -> Verdict {
        Verdict::on(&self.examine(position, square), square)
    }

    /// Whether the position, or any move there, may take the solver a moment.
    pub fn may_be_slow(&mut self, position: UltimatePosition) -> bool {
        let is_hard = position.cells_left() > MOST_CELLS_TO_SOLVE_AT_ONCE
            && is_within_the_solvers_reach(position);
        if is_hard && !self.weighed.contains_key(&position) {
            return true;
        }
        let judgement = self.weigh(position);
        let mut squares = position.squares();
        squares.any(|square| in_doubt(&judgement, square).is_some())
    }

    /// `judgement` must come from [`weigh_fully`].
    pub fn remember(&mut self, judgement: Judgement) {
        self.weighed.insert(judgement.best().start, judgement);
    }

    /// Examines moves two at a time, so that their verdicts then come at once. Calls `progress` with
    /// how many of the new ones are done, and of how many.
    pub fn prepare(
        &mut self,
        mut turns: Vec<(UltimatePosition, Square)>,
        mut progress: impl FnMut(usize, usize),
    ) {
        turns.retain(|turn| !self.examined.contains_key(turn));
        let known = self.weighed.clone();
        let work = |&(position, square)| {
            let weighed = known.get(&position).cloned();
            let weighed = weighed.unwrap_or_else(|| weigh_fully(position));
            (
                (position, square),
                weighed.clone(),
                examine(weighed, square),
            )
        };
        let mut done = 0;
        // The slow moves are late in a game. They are begun first, so that no thread ends up alone.
        threads::share(turns.iter().rev(), work, |(turn, weighed, examined)| {
            self.remember(weighed);
            self.examined.insert(turn, examined);
            done += 1;
            progress(done, turns.len());
        });
    }
}

/// What [`Judge::weigh`] says, for work that has no need to remember it.
pub fn weigh_fully(position: UltimatePosition) -> Judgement {
    let mut moves = estimate(position, rounds_for(position)).moves;
    let search = &mut Search::new(NODES_TO_SOLVE);
    if is_within_the_solvers_reach(position) {
        for rated in moves.iter_mut().filter(|rated| !rated.is_proved()) {
            if prove(search, rated).is_err() {
                break;
            }
        }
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

/// Gives `square` a search of its own, if its verdict needs one.
pub fn examine(mut judgement: Judgement, square: Square) -> Judgement {
    let search = &mut Search::new(NODES_BEFORE_BLAME);
    let estimate = judgement.rated(square).standing;
    let mut next = in_doubt(&judgement, square);
    while let Some(place) = next {
        if prove(search, &mut judgement.moves[place]).is_err() {
            judgement.is_cut_short = true;
            break;
        }
        judgement = Judgement::new(judgement.moves);
        next = in_doubt(&judgement, square).or(may_beat_a_draw(&judgement, square, estimate));
    }
    judgement
}

/// Before a move is praised as a draw, each that looked better than its first `estimate` is tried
/// for a win.
fn may_beat_a_draw(judgement: &Judgement, square: Square, estimate: Standing) -> Option<usize> {
    let is_a_draw = |rated: RatedMove| rated.standing == Standing::Proved(Outcome::Draw);
    let may_win = |rated: &RatedMove| !rated.is_proved() && rated.standing > estimate;
    let place = judgement.moves.iter().position(may_win);
    place.filter(|_| is_a_draw(judgement.best()) && is_a_draw(judgement.rated(square)))
}

/// The place of the move to prove before the verdict on `square` is given: its own, and then that of
/// the best. If the best turns out no better, another takes its place.
fn in_doubt(judgement: &Judgement, square: Square) -> Option<usize> {
    let best = judgement.best();
    let needs_a_proof = match Verdict::on(judgement, square) {
        Verdict::Open => true,
        Verdict::Mistake(_) => is_within_the_solvers_reach(best.start),
        Verdict::Good | Verdict::InALostGame => false,
    };
    let is_compared = |rated: &RatedMove| [square, best.square].contains(&rated.square);
    let mut moves = judgement.moves.iter();
    moves.rposition(|rated| needs_a_proof && is_compared(rated) && !rated.is_proved())
}

/// The move keeps its estimate if the search runs out.
fn prove(search: &mut Search, rated: &mut RatedMove) -> Result<(), OutOfNodes> {
    let proof = search.prove(rated.start, rated.square)?;
    rated.standing = Standing::Proved(proof.outcome());
    if let Proof::Loss(answer) = proof {
        rated.refutation = Some(answer);
    }
    Ok(())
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
