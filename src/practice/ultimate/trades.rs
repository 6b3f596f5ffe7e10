//! Finds middle-game puzzles in seeded play. In each, X can take a board at a price, and the count
//! and the judge agree on whether to.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rand::RngExt;

use super::strategy::{Lesson, highest, lead_after};
use crate::coach::Judge;
use crate::coach::ultimate::count;
use crate::coach::ultimate::estimate::estimate;
use crate::coach::ultimate::judgement::Judgement;
use crate::coach::ultimate::proof::weigh_fully;
use crate::coach::ultimate::verdict::{Verdict, good_moves};
use crate::engine::self_taught::{Player, Strength};
use crate::game::UltimateGame;
use crate::random::{self, Generator};
use crate::rules::{Mark, Square, UltimatePosition};
use crate::threads;

/// The middle game. Before it there is little to count, and after it one must calculate.
const CELLS_LEFT: RangeInclusive<u32> = 40..=62;

/// Quick, and about as good as the player for whom the course is meant.
const AMATEUR: Strength = Strength {
    rounds: 1,
    carelessness: 0.0,
    noise: 0.3,
    openings: 1,
};

/// A wrong answer costs at least this much, so that nobody could argue for it.
const CLEARLY_WRONG: u8 = 8;

/// A quick estimate of a position, which may rule it out as a puzzle.
struct Glance {
    rounds: u32,
    /// How much worse the wrong answers must seem.
    margin: u8,
}

/// Ever closer looks at a position, before the judge spends its time there.
const GLANCES: [Glance; 3] = [
    Glance {
        rounds: 1,
        margin: 2,
    },
    Glance {
        rounds: 150,
        margin: 6,
    },
    Glance {
        rounds: 1_500,
        margin: CLEARLY_WRONG + 2,
    },
];

/// After this many games, a puzzle will do even if the earlier lessons are enough to solve it.
const PATIENCE: u64 = 600;

pub struct Puzzles {
    rng: Generator,
    /// How many bad trades come before the next good one.
    bad_trades_left: u8,
    /// Whether the last bad trade was solved by the cell with the board's own number.
    last_had_own_number: bool,
}

/// What a puzzle is to be like.
#[derive(Clone, Copy)]
struct Wanted {
    lesson: Lesson,
    /// Whether taking the board is the right answer.
    is_a_good_trade: bool,
    /// Whether a right answer may be the cell with its board's own number, such as 5 on board 5.
    may_have_own_number: bool,
    /// Whether the earlier lessons alone must fail to solve it.
    needs_the_lesson: bool,
}

impl Puzzles {
    pub fn new(mut rng: Generator) -> Self {
        let bad_trades_left = rng.random_range(0..=2);
        Self {
            rng,
            bad_trades_left,
            last_had_own_number: false,
        }
    }

    /// A game that ends in a puzzle for `lesson`, with X to move. Any three in a row hold a good
    /// trade and a bad one, so neither always taking nor never taking passes a step. The cell with the
    /// board's own number, such as 5 on board 5, would solve most bad trades, so it is never right
    /// in two of them in a row.
    pub fn next(&mut self, lesson: Lesson, judge: &mut Judge) -> UltimateGame {
        let wanted = Wanted {
            lesson,
            is_a_good_trade: self.bad_trades_left == 0,
            may_have_own_number: self.bad_trades_left > 0 && !self.last_had_own_number,
            needs_the_lesson: true,
        };
        let (puzzle, judgement) = find(wanted, self.rng.random());
        if wanted.is_a_good_trade {
            let are_two_next = self.rng.random_ratio(3, 4);
            self.bad_trades_left = if are_two_next { 2 } else { 1 };
        } else {
            self.bad_trades_left -= 1;
            let right = good_moves(&judgement);
            self.last_had_own_number = right.iter().any(|rated| has_own_number(rated.square));
        }
        judge.remember(judgement);
        puzzle
    }
}

fn has_own_number(square: Square) -> bool {
    square.cell == square.board
}

/// Puzzles are rare, so two threads share a numbered `series` of games. The lowest number that has
/// one counts, and so it does not matter which thread is quicker.
fn find(wanted: Wanted, series: u64) -> (UltimateGame, Judgement) {
    let is_found = AtomicBool::new(false);
    let numbers = (0..).take_while(|_| !is_found.load(Relaxed));
    let search = |number: u64| {
        let wanted = Wanted {
            needs_the_lesson: number < PATIENCE,
            ..wanted
        };
        let puzzle = puzzle_in_game(series ^ number, wanted)?;
        is_found.store(true, Relaxed);
        Some((number, puzzle))
    };
    let mut found = BTreeMap::new();
    threads::share(numbers, search, |result| {
        if let Some((number, puzzle)) = result {
            found.insert(number, puzzle);
        }
    });
    let lowest = found.into_values().next();
    lowest.expect("the search ends only once one is found")
}

fn puzzle_in_game(seed: u64, wanted: Wanted) -> Option<(UltimateGame, Judgement)> {
    let rng = &mut random::generator(Some(seed));
    let mut game = UltimateGame::new(Mark::X);
    while game.position().cells_left() >= *CELLS_LEFT.start() && game.ending().is_none() {
        let position = game.position();
        if let Some(right) = right_answers(position, wanted)
            && survives_every_glance(position, &right)
        {
            let puzzle = game.clone().with_x_to_move();
            let judgement = weigh_fully(puzzle.position());
            if agrees(&judgement, &right, CLEARLY_WRONG) {
                return Some((puzzle, judgement));
            }
        }
        let square = Player::default().choose(position, AMATEUR, rng);
        game.play(square).ok()?;
    }
    None
}

fn survives_every_glance(position: UltimatePosition, right: &[Square]) -> bool {
    GLANCES.iter().all(|glance| {
        let judgement = estimate(position, glance.rounds);
        agrees(&judgement, right, glance.margin)
    })
}

/// The best moves by the count, if the position asks a real question as is `wanted`.
fn right_answers(position: UltimatePosition, wanted: Wanted) -> Option<Vec<Square>> {
    if position.in_play().is_none()
        || !CELLS_LEFT.contains(&position.cells_left())
        || !position.can_take_a_board()
    {
        return None;
    }
    let lesson = wanted.lesson;
    let right = best_by(lesson.so_far(), position);
    let mut wrong: Vec<_> = position.squares().collect();
    wrong.retain(|square| !right.contains(square));

    let is_a_real_question = if wanted.is_a_good_trade {
        is_a_good_trade(position, &right, &wrong)
    } else {
        is_a_bad_trade(position, &right, &wrong)
    };
    if !is_a_real_question || wrong.len() <= right.len() {
        return None;
    }
    if !wanted.may_have_own_number && right.iter().copied().any(has_own_number) {
        return None;
    }
    if wanted.needs_the_lesson && is_solved_by(lesson.earlier(), position, &right) {
        return None;
    }
    // The later lessons must not overturn the answer.
    if !is_solved_by(&Lesson::ALL, position, &right) || needs_more_than(lesson, position) {
        return None;
    }
    Some(right)
}

/// The moves that leave the side to move furthest ahead, by the count of these `lessons`.
fn best_by(lessons: &[Lesson], position: UltimatePosition) -> Vec<Square> {
    // A move that has no answer has no count. It comes last, as `None` is less than any `Some`.
    highest(position.squares().collect(), |square| {
        lead_after(position, square, lessons)
    })
}

/// Whether every move that these `lessons` find best is `right`.
fn is_solved_by(lessons: &[Lesson], position: UltimatePosition, right: &[Square]) -> bool {
    best_by(lessons, position)
        .iter()
        .all(|square| right.contains(square))
}

/// Whether every right move takes a board at a price, while some wrong one is safe.
fn is_a_good_trade(position: UltimatePosition, right: &[Square], wrong: &[Square]) -> bool {
    let is_safe = |&square: &Square| count::is_safe(position, square);
    let is_a_trade = |square: &Square| position.takes_a_board(*square) && !is_safe(square);
    right.iter().all(is_a_trade) && wrong.iter().any(is_safe)
}

/// Whether no right move takes a board. Enough safe cells must be wrong too, or any cell that gives
/// nothing away would do.
fn is_a_bad_trade(position: UltimatePosition, right: &[Square], wrong: &[Square]) -> bool {
    let is_taking_right = right.iter().any(|&square| position.takes_a_board(square));
    !is_taking_right && count_safe(position, wrong) >= count_safe(position, right)
}

fn count_safe(position: UltimatePosition, squares: &[Square]) -> usize {
    squares
        .iter()
        .filter(|&&square| count::is_safe(position, square))
        .count()
}

/// Whether a move or an answer lets a side win, or makes a threat before those are taught.
fn needs_more_than(lesson: Lesson, position: UltimatePosition) -> bool {
    let is_beyond = |at: UltimatePosition| {
        let threats = at.game_threats(Mark::X) | at.game_threats(Mark::O);
        at.can_win_now() || (lesson == Lesson::Trades && !threats.is_empty())
    };
    if is_beyond(position) {
        return true;
    }
    next_positions(position).any(|next| is_beyond(next) || next_positions(next).any(is_beyond))
}

fn next_positions(position: UltimatePosition) -> impl Iterator<Item = UltimatePosition> {
    position
        .squares()
        .map(move |square| position.after_unchecked(square))
}

/// Whether the judge finds just the `right` moves right, and the others at least `margin` worse.
fn agrees(judgement: &Judgement, right: &[Square], margin: u8) -> bool {
    judgement.moves.iter().all(|rated| {
        let fits = if right.contains(&rated.square) {
            Verdict::on(judgement, rated.square) == Verdict::Good
        } else {
            judgement.gap(rated.square).is_some_and(|gap| gap >= margin)
        };
        fits && !rated.is_proved()
    })
}
