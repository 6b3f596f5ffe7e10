//! The three lessons on the middle game, and the count that each adds to. The workshop's pupil plays
//! by them, which is how they were chosen.

use std::cmp::Reverse;

use crate::coach::ultimate::count::{
    FREE_CHOICE, GAME_THREAT, NO_SAFE_CELL, TAKEN_BOARD, TWO_IN_A_LINE, answers, for_lines,
    for_threats, open_lines, points, tempo,
};
use crate::game::move_list::play_list;
use crate::game::{Game, UltimateGame};
use crate::practice::step::Step;
use crate::rules::{Mark, Rules, Square, UltimatePosition};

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

    /// This lesson, and those before it.
    pub fn so_far(self) -> &'static [Self] {
        &Self::ALL[..=self as usize]
    }

    /// The lessons before this one.
    pub fn earlier(self) -> &'static [Self] {
        &Self::ALL[..self as usize]
    }

    /// This lesson's part of the count, for the side to move.
    fn count(self, position: UltimatePosition) -> i32 {
        let side = position.turn();
        let other = side.other();
        match self {
            Self::Trades => for_lines(position, side) - for_lines(position, other),
            Self::Threats => {
                let threats = for_threats(position, side) - for_threats(position, other);
                // The tempo is above zero only for a free choice.
                threats + tempo(position).max(0)
            }
            // The tempo is below zero only where no cell is safe.
            Self::SafeCells => tempo(position).min(0),
        }
    }
}

/// The best answer to `square` by the count of these `lessons`, and how far ahead that leaves the
/// side to move.
pub fn best_answer(
    position: UltimatePosition,
    square: Square,
    lessons: &[Lesson],
) -> Option<(Square, i32)> {
    let lead = |end| lessons.iter().map(|lesson| lesson.count(end)).sum();
    let answers = answers(position.after_unchecked(square));
    answers
        .map(|(answer, end)| (answer, lead(end)))
        .min_by_key(|&(_, lead)| lead)
}

/// How far ahead `square` and its best answer leave the side to move, if it has an answer.
pub fn lead_after(position: UltimatePosition, square: Square, lessons: &[Lesson]) -> Option<i32> {
    let (_, lead) = best_answer(position, square, lessons)?;
    Some(lead)
}

/// Keeps the `squares` that are best by these `lessons`.
pub fn choices(
    position: UltimatePosition,
    squares: Vec<Square>,
    lessons: &[Lesson],
) -> Vec<Square> {
    let best = highest(squares, |square| {
        lead_after(position, square, lessons).unwrap_or(0)
    });
    if lessons.contains(&Lesson::SafeCells) {
        // Of equal moves, those are kept that leave the other side the fewest fresh lines.
        highest(best, |square| {
            Reverse(fresh_lines(position.after_unchecked(square)))
        })
    } else {
        best
    }
}

/// The most open lines through a board where the side to move could now make its first mark.
pub fn fresh_lines(position: UltimatePosition) -> usize {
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

/// Keeps the `squares` that share the highest `score`.
pub fn highest<T: Ord + Copy>(squares: Vec<Square>, score: impl Fn(Square) -> T) -> Vec<Square> {
    let scores: Vec<_> = squares.iter().map(|&square| score(square)).collect();
    let Some(&top) = scores.iter().max() else {
        return Vec::new();
    };
    let mut best = Vec::new();
    for (square, score) in squares.into_iter().zip(scores) {
        if score == top {
            best.push(square);
        }
    }
    best
}

pub fn task(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Trades => "take the board, or not",
        Lesson::Threats => "count threats and free choices",
        Lesson::SafeCells => "think of your next move",
    }
}

pub fn rule(lesson: Lesson) -> String {
    match lesson {
        Lesson::Trades => format!(
            "Your board counts {TAKEN_BOARD} for each open line of boards through it: at first {} \
             for the centre, {} for a corner and {} for a side. Two in a line on a board counts \
             {TWO_IN_A_LINE} for each. A line closes once you cannot win one of its boards, even \
             one that is still in play. O counts the same way. Play the move that leaves you \
             furthest ahead after O's best answer.",
            4 * TAKEN_BOARD,
            3 * TAKEN_BOARD,
            2 * TAKEN_BOARD,
        ),
        Lesson::Threats => format!(
            "Add {GAME_THREAT} for each board where one move would win a side the game. Add \
             {FREE_CHOICE} if O's answer gives you a free choice. Give O a board when you get more \
             back. If you give O a free choice, look for O's best answer on every board."
        ),
        Lesson::SafeCells => format!(
            "A cell is safe if it lets O neither take a board nor pick one. Take {NO_SAFE_CELL} off \
             if O's answer sends you where no cell is safe. Of equal moves, send O to a board that \
             has an O already, or else to the one in fewest of O's lines."
        ),
    }
}

/// The rule in one line.
pub fn reminder(lesson: Lesson) -> String {
    match lesson {
        Lesson::Trades => format!(
            "In each open line, a taken board counts {TAKEN_BOARD}, and two in a line {TWO_IN_A_LINE}."
        ),
        Lesson::Threats => format!(
            "Add {GAME_THREAT} for a threat to win the game, and {FREE_CHOICE} for your free choice."
        ),
        Lesson::SafeCells => {
            format!("Take {NO_SAFE_CELL} off if O's answer leaves you no safe cell.")
        }
    }
}

/// The words of a lesson's example, and the moves that they tell of.
pub fn example(lesson: Lesson) -> (String, UltimateGame) {
    let shown = moves_of_the_example(lesson);
    let totals_after = |moves| totals(shown.after_first(moves).position());
    let before = totals_after(0);
    let between = totals_after(1);
    let after = totals_after(2);
    let words = match lesson {
        Lesson::Trades => format!(
            "For example, you have two in a line on side board 6, and O on the centre: {before}. \
             You take board 6, which closes O's line 4-5-6: {between}. \
             But O then takes the centre, and closes yours: {after}. That was a bad trade."
        ),
        Lesson::Threats => format!(
            "For example, you have board 2, and O has two in a line on board 8: {before}. \
             You send O there, and O takes it: {after}. \
             But O's cell was 2, so you get a free choice, and are {FREE_CHOICE} ahead."
        ),
        Lesson::SafeCells => format!(
            "For example, O sends you to board 4, where only 1 and 5 are free. \
             After 1, O takes board 1. Board 5 is closed, so after 5, O picks any board. \
             Neither is safe, which counts {NO_SAFE_CELL} against you."
        ),
    };
    (words, shown)
}

/// The last few moves of a fixed game, in which X is the pupil.
fn moves_of_the_example(lesson: Lesson) -> UltimateGame {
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
    UltimateGame::replayed(game.after_first(before).position(), &game.moves()[before..])
}

/// As in `you 2, O 4`.
pub fn totals(position: UltimatePosition) -> String {
    let yours = points(position, Mark::X);
    let theirs = points(position, Mark::O);
    format!("you {yours}, O {theirs}")
}
