//! The three lessons on the middle game, and the moves that they lead to when they are followed to
//! the letter. The workshop's pupil plays by them, which is how they were chosen.

use std::cmp::Reverse;

use super::step::Step;
use crate::coach::ultimate::count::{for_lines, for_threats, open_lines, tempo};
use crate::coach::ultimate::exchange::Gain;
use crate::rules::{Square, UltimatePosition};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    /// Count the boards in open lines, after your move and its best answer.
    Trades,
    /// Add threats to win the game, and a free choice.
    Threats,
    /// Take points off for having no safe cell. Of equal moves, keep O off fresh boards.
    SafeCells,
}

impl Lesson {
    pub const ALL: [Self; 3] = [Self::Trades, Self::Threats, Self::SafeCells];

    /// `step` must be one of the first three.
    pub fn taught_in(step: Step) -> Self {
        Self::ALL[step.index()]
    }

    pub fn step(self) -> Step {
        Step::ALL[self as usize]
    }

    /// Its part of the count, for the side to move.
    fn count(self, position: UltimatePosition) -> i32 {
        let side = position.turn();
        let other = side.other();
        match self {
            Self::Trades => for_lines(position, side) - for_lines(position, other),
            Self::Threats => {
                for_threats(position, side) - for_threats(position, other) + tempo(position).max(0)
            }
            Self::SafeCells => tempo(position).min(0),
        }
    }
}

/// Those of `squares` that are best by these `lessons`.
pub fn choices(
    position: UltimatePosition,
    squares: Vec<Square>,
    lessons: &[Lesson],
) -> Vec<Square> {
    let best = highest(squares, |square| {
        after_the_best_answer(position, square, lessons)
    });
    if lessons.contains(&Lesson::SafeCells) {
        highest(best, |square| {
            Reverse(fresh_lines(position.after_unchecked(square)))
        })
    } else {
        best
    }
}

/// What a beginner would grab: the moves that get most at once.
pub fn tempting(position: UltimatePosition) -> Vec<Square> {
    let points = |square| Gain::of(position, square).points;
    let gaining = position.squares().filter(|&square| points(square) > 0);
    highest(gaining.collect(), points)
}

/// Those of `squares` that share the highest `score`.
pub fn highest<T: Ord + Copy>(squares: Vec<Square>, score: impl Fn(Square) -> T) -> Vec<Square> {
    let scores: Vec<_> = squares.iter().map(|&square| score(square)).collect();
    let top = scores.iter().max().copied();
    let scored = squares.into_iter().zip(scores);
    scored
        .filter_map(|(square, score)| (Some(score) == top).then_some(square))
        .collect()
}

fn after_the_best_answer(position: UltimatePosition, square: Square, lessons: &[Lesson]) -> i32 {
    let next = position.after_unchecked(square);
    let ends = next.squares().map(|answer| next.after_unchecked(answer));
    // Nobody answers by sending the other side to a win.
    ends.filter(|end| !end.can_win_now())
        .map(|end| lessons.iter().map(|lesson| lesson.count(end)).sum())
        .min()
        .unwrap_or(0)
}

/// The most open lines through a board where the side to move could now make its first mark.
fn fresh_lines(position: UltimatePosition) -> usize {
    let side = position.turn();
    let fresh = position
        .playable()
        .filter(|board| position.board(board).cells(side).is_empty());
    let lines = |board| {
        open_lines(position, side)
            .filter(|line| line.contains(board))
            .count()
    };
    fresh.iter().map(lines).max().unwrap_or(0)
}
