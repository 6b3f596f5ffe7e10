//! The course on the middle game of ultimate.

use super::strategy::Lesson;
use crate::coach::ultimate::count::{
    FREE_CHOICE, GAME_THREAT, NO_SAFE_CELL, TAKEN_BOARD, TWO_IN_A_LINE, points,
};
use crate::coach::ultimate::variation::Variation;
use crate::rules::{Mark, UltimatePosition};

pub fn task(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Trades => "avoid a bad trade",
        Lesson::Threats => "count threats and free choices",
        Lesson::SafeCells => "think of your next move",
    }
}

pub fn rule(lesson: Lesson) -> String {
    match lesson {
        Lesson::Trades => format!(
            "A board of yours counts {TAKEN_BOARD} for each line of boards through it that you can \
             still make. So at first the centre is worth {}, a corner {} and a side {}. Two in a \
             line on a board counts {TWO_IN_A_LINE} for each such line. O counts the same way. \
             Play the move that leaves you furthest ahead after O's best answer.",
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

/// Stands above the strip of the lesson's example.
pub fn example(lesson: Lesson, shown: &Variation) -> String {
    let before = totals(shown.start);
    let between = totals(shown.start.after_unchecked(shown.moves[0]));
    let after = totals(shown.end());
    match lesson {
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
    }
}

/// For a player to check their own count against.
pub fn count_now(position: UltimatePosition) -> String {
    format!("The count is {}.", totals(position))
}

fn totals(position: UltimatePosition) -> String {
    format!(
        "you {}, O {}",
        points(position, Mark::X),
        points(position, Mark::O)
    )
}
