//! Finds middle-game puzzles in seeded play, and holds each lesson's example.

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use rand::{Rng, RngExt};

use super::strategy::{Lesson, choices, tempting};
use crate::coach::ultimate::judge::{Judgement, glance, judge};
use crate::coach::ultimate::reason::Mistake;
use crate::coach::ultimate::variation::Variation;
use crate::engine::self_taught::{Strength, game_between};
use crate::game::move_list::play_list;
use crate::game::{Game, UltimateGame};
use crate::random;
use crate::rules::{Mark, Rules, Square, UltimatePosition};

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
    let lowest = AtomicU64::new(u64::MAX);
    let search = |first: u64| {
        let numbers = (first..).step_by(2);
        let mut worth_trying = numbers.take_while(|&number| number < lowest.load(Relaxed));
        worth_trying.find_map(|number| {
            let found = puzzle_in_game(series ^ number, lesson)?;
            lowest.fetch_min(number, Relaxed);
            Some((number, found))
        })
    };
    let found = thread::scope(|scope| {
        let odd = scope.spawn(|| search(1));
        [search(0), odd.join().expect("a search does not panic")]
    });
    let first = found
        .into_iter()
        .flatten()
        .min_by_key(|&(number, _)| number);
    first.expect("a search ends only once one is found").1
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
    agrees(glance(position)) && agrees(judge(position))
}

/// The moves that a lesson's example tells of. X is the pupil.
pub fn example(lesson: Lesson) -> Variation {
    let (moves, shown) = match lesson {
        Lesson::Trades => ("61 14 45 51 15 52 27 76 69 96 65 53", 2),
        Lesson::Threats => ("21 12 24 42 27 79 98 81 18 83 38 82", 2),
        Lesson::SafeCells => (
            "14 44 46 64 42 22 24 43 31 18 84 48 81 16 62 25 57 74 47 75 51 15 54 49 97 79 99 94 41 12",
            3,
        ),
    };
    let Ok(Game::Ultimate(game)) = play_list(Game::new(Rules::Ultimate, Mark::X), moves) else {
        unreachable!("each example is a legal game of ultimate");
    };
    let before = game.moves().len() - shown;
    Variation {
        start: game.after_first(before).position(),
        moves: game.moves()[before..].to_vec(),
    }
}
