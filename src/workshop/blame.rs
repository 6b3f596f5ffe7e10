//! Holds the verdict on every late move against a far longer search.

use super::on_two_threads;
use super::reach::positions_of_game;
use crate::coach::Judge;
use crate::coach::ultimate::verdict::{CLEAR_GAP, Verdict};
use crate::engine::Outcome;
use crate::engine::alpha_beta::{Proof, Search};
use crate::rules::{Square, UltimatePosition};

/// The far longer search gets these for each move.
const NODES: u32 = 100_000_000;

#[derive(Clone, Copy)]
struct Case {
    verdict: Verdict,
    /// Whether the first search puts the move well below the best, taking proofs for figures.
    looks_bad: bool,
    /// `None` if the longer search runs out too.
    is_sound: Option<bool>,
}

pub fn report(games: u16) -> Vec<String> {
    let cases = on_two_threads(games, cases_of_game).concat();
    let count = |fits: &dyn Fn(&Case) -> bool| cases.iter().filter(|case| fits(case)).count();
    let is_real = |case: &Case| case.looks_bad && case.is_sound == Some(false);
    vec![
        format!(
            "of {} moves at 24 to 36 cells, {} are open, {} blamed though sound, \
             and {} blamed beyond the longer search",
            cases.len(),
            count(&|case| case.verdict == Verdict::Open),
            count(&|case| case.verdict.is_mistake() && case.is_sound == Some(true)),
            count(&|case| case.verdict.is_mistake() && case.is_sound.is_none()),
        ),
        format!(
            "of {} real mistakes that look so at first, {} are blamed and {} praised",
            count(&is_real),
            count(&|case| is_real(case) && case.verdict.is_mistake()),
            count(&|case| is_real(case) && case.verdict == Verdict::Good),
        ),
    ]
}

fn cases_of_game(number: u16) -> Vec<Case> {
    let mut positions = positions_of_game(number);
    positions.retain(|position| (24..=36).contains(&position.cells_left()));
    positions.into_iter().flat_map(cases).collect()
}

fn cases(position: UltimatePosition) -> Vec<Case> {
    let judge = &mut Judge::default();
    let first = judge.weigh(position);
    let truths = truths(position);
    let case = |&(square, _): &(Square, _)| {
        let (rated, best) = (first.rated(square), first.best());
        Case {
            verdict: judge.verdict(position, square),
            looks_bad: best.standing.height() - rated.standing.height() >= CLEAR_GAP
                || (rated.is_lost() && !best.is_lost()),
            is_sound: is_sound(square, &truths),
        }
    };
    truths.iter().map(case).collect()
}

/// Each move, and its result unless the longer search runs out.
pub fn truths(position: UltimatePosition) -> Vec<(Square, Option<Outcome>)> {
    let mut search = Search::new(0);
    let mut truths = Vec::new();
    for square in position.squares() {
        search.nodes_left = NODES;
        let proof = search.prove(position, square).ok();
        truths.push((square, proof.map(Proof::outcome)));
    }
    truths
}

/// Whether no move has a better result than `square`, or `None` if that rests on an unknown result.
pub fn is_sound(square: Square, truths: &[(Square, Option<Outcome>)]) -> Option<bool> {
    let &(_, own) = truths.iter().find(|&&(other, _)| other == square)?;
    let own = own?;
    let known: Vec<Outcome> = truths.iter().filter_map(|&(_, result)| result).collect();
    if known.iter().any(|&other| other > own) {
        Some(false)
    } else if own == Outcome::Win || known.len() == truths.len() {
        Some(true)
    } else {
        None
    }
}
