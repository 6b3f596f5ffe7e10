//! Finds middle-game puzzles in seeded play.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rand::{Rng, RngExt};

use super::strategy::{Lesson, choices, tempting};
use crate::coach::ultimate::judge::{Judgement, glance, weigh_fully};
use crate::coach::ultimate::reason::Mistake;
use crate::engine::self_taught::{Strength, game_between};
use crate::game::UltimateGame;
use crate::rules::{Mark, Square, UltimatePosition};
use crate::{random, threads};

/// The middle game. Before it there is little to count, and after it one must calculate.
const CELLS_LEFT: RangeInclusive<u32> = 40..=62;

/// Quick, and about as good as the player for whom the course is meant.
const AMATEUR: Strength = Strength {
    rounds: 1,
    carelessness: 0.0,
    noise: 0.3,
    openings: 1,
};

/// A game that ends in a puzzle for `lesson`, with X to move.
///
/// Puzzles are rare, so two threads share a numbered series of games. The lowest number that has
/// one counts, and so it does not matter which thread is quicker.
pub fn find(lesson: Lesson, rng: &mut impl Rng) -> UltimateGame {
    let series: u64 = rng.random();
    let is_found = AtomicBool::new(false);
    let numbers = (0..).take_while(|_| !is_found.load(Relaxed));
    let search = |number: u64| {
        let puzzle = puzzle_in_game(series ^ number, lesson)?;
        is_found.store(true, Relaxed);
        Some((number, puzzle))
    };
    let mut found = BTreeMap::new();
    threads::share(numbers, search, |puzzle| found.extend(puzzle));
    found
        .into_values()
        .next()
        .expect("the search ends only once one is found")
}

fn puzzle_in_game(seed: u64, lesson: Lesson) -> Option<UltimateGame> {
    let game = game_between([AMATEUR; 2], &mut random::generator(Some(seed)));
    (0..game.moves().len())
        .map(|moves| game.after_first(moves).with_x_to_move())
        .find(|puzzle| teaches(puzzle.position(), lesson))
}

/// Whether the lessons up to this one find only right answers, and so do all three. The tempting
/// move must be a mistake with a reason, and the earlier lessons must not be enough.
fn teaches(position: UltimatePosition, lesson: Lesson) -> bool {
    if position.in_play().is_none() || !CELLS_LEFT.contains(&position.cells_left()) {
        return false;
    }
    let tempting = tempting(position);
    let is_a_trade = tempting
        .iter()
        .all(|&square| position.takes_a_board(square));
    // The first lesson has not told of threats yet.
    let has_threats = [Mark::X, Mark::O]
        .iter()
        .any(|&side| !position.game_threats(side).is_empty());
    if tempting.is_empty() || (lesson == Lesson::Trades && (has_threats || !is_a_trade)) {
        return false;
    }
    let by = |lessons: &[Lesson]| choices(position, position.squares().collect(), lessons);
    let known = &Lesson::ALL[..=lesson as usize];
    let mut right = by(known);
    if tempting.iter().any(|square| right.contains(square)) {
        return false;
    }
    right.extend(by(&Lesson::ALL));
    let earlier = by(&known[..known.len() - 1]);
    if earlier.iter().all(|square| right.contains(square)) {
        return false;
    }

    let agrees = |judgement: Judgement| {
        let is_mistake = |&square: &Square| judgement.is_mistake(square);
        let has_a_reason = |&square: &Square| {
            Mistake::of(&judgement, square).is_some_and(|mistake| mistake.reason().is_some())
        };
        tempting.iter().all(has_a_reason)
            && earlier.iter().any(is_mistake)
            && !right.iter().any(is_mistake)
            && judgement.is_mostly_mistakes()
    };
    agrees(glance(position)) && agrees(weigh_fully(position))
}
