//! Proves as many moves as a fixed amount of search allows. Each search starts afresh, so what it
//! finds does not depend on what was searched before.

use std::cmp::Reverse;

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

/// The solver takes about as long over these as level 4 does over one move.
const NODES_TO_SOLVE: u32 = 550_000;
/// Once some moves are known to win, the quickest is much easier to find.
const NODES_FOR_THE_QUICKEST_WIN: u32 = 100_000;
/// The budget for examining one move. It is large, as few moves need it, and a short wait is better
/// than a false verdict.
const NODES_BEFORE_BLAME: u32 = 1_700_000;

/// Estimates every move, and late in a game solves as many as it can, from the best.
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
    let is_equal = |rated: &RatedMove| rated.standing == best;
    // The moves are in order, so those that equal the best stand at the front.
    let count = judgement.moves.partition_point(is_equal);
    let equals = &mut judgement.moves[..count];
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
    let mut next = next_to_prove(&judgement, square);
    while let Some(place) = next {
        if prove(search, &mut judgement.moves[place]).is_err() {
            judgement.is_cut_short = true;
            break;
        }
        judgement = Judgement::new(judgement.moves);
        next = next_to_prove(&judgement, square);
        if next.is_none() {
            next = may_beat_a_draw(&judgement, square, estimate);
        }
    }
    judgement
}

/// The place of a move to try for a win, before `square` is praised as a draw. That is any unproved
/// move that looks better than `square` did by its first `estimate`.
fn may_beat_a_draw(judgement: &Judgement, square: Square, estimate: Standing) -> Option<usize> {
    let is_a_draw = |rated: RatedMove| rated.standing == Standing::Proved(Outcome::Draw);
    if !is_a_draw(judgement.best()) || !is_a_draw(judgement.rated(square)) {
        return None;
    }
    let may_win = |rated: &RatedMove| !rated.is_proved() && rated.standing > estimate;
    judgement.moves.iter().position(may_win)
}

/// The place of the move to prove before the verdict on `square` is given: its own, and then that of
/// the best. If the best turns out no better, another takes its place.
pub fn next_to_prove(judgement: &Judgement, square: Square) -> Option<usize> {
    let best = judgement.best();
    let needs_a_proof = match Verdict::on(judgement, square) {
        Verdict::Open => true,
        Verdict::Mistake(_) => is_within_the_solvers_reach(best.start),
        Verdict::Good | Verdict::InALostGame => false,
    };
    if !needs_a_proof {
        return None;
    }
    let place_if_unproved = |square| {
        let mut moves = judgement.moves.iter();
        moves.position(|rated| rated.square == square && !rated.is_proved())
    };
    place_if_unproved(square).or(place_if_unproved(best.square))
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
        // `false` sorts before `true`, and the other wins keep their order.
        wins.sort_by_key(|rated| rated.square != quickest);
    }
}

/// Orders draws, or losses, by how easily the other side can go wrong. The network has learnt from
/// games full of mistakes, so its value tells that. Two facts count before it: an end that is plain
/// to see, and having no line of boards left to win with.
fn put_the_trickiest_first(moves: &mut [RatedMove]) {
    let value_to_the_other_side = |rated: &RatedMove| TRAINED.evaluate(&rated.after());
    moves.sort_by(|a, b| value_to_the_other_side(a).total_cmp(&value_to_the_other_side(b)));
    // The sort is stable, so the network's order stays among moves that resist equally.
    moves.sort_by_cached_key(|&rated| Reverse(resistance(rated)));
}

/// How much fight a move leaves. The fields count in this order, and `false` is less than `true`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Resistance {
    /// This is `usize::MAX` where no end is plain to see.
    moves_to_the_end: usize,
    has_an_open_line: bool,
}

fn resistance(rated: RatedMove) -> Resistance {
    Resistance {
        moves_to_the_end: to_the_end(rated).map_or(usize::MAX, |line| line.moves().len()),
        has_an_open_line: open_lines(rated.after(), rated.start.turn()).count() > 0,
    }
}
