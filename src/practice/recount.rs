//! The count as the strategy course shows it, so that a player can check their own against it.

use super::strategy::{Lesson, best_answer};
use crate::coach::passage::{COULD_GO, Frame, Illustration, Passage, Voice};
use crate::coach::ultimate::count::{self, points, points_on};
use crate::coach::ultimate::judgement::Judgement;
use crate::coach::ultimate::variation::illustration;
use crate::console::figure::text;
use crate::console::palette::Ink;
use crate::console::phrases::{capitalised, list, square_name};
use crate::console::{Console, Priority};
use crate::game::UltimateGame;
use crate::rules::{Cells, Mark, Square, UltimatePosition};

/// Stands above a puzzle's board.
pub fn show_count(console: &mut Console, position: UltimatePosition) {
    let shown = Illustration {
        intro: String::new(),
        frames: points_by_board(position).into(),
        close: String::new(),
        stand_in: String::new(),
        is_spaced: false,
    };
    Passage::picture(shown).show(console, Priority::High);
}

/// The count after `square` and its best answer. A wrong move gets that of a right one beside it.
pub fn verdict(
    judgement: &Judgement,
    square: Square,
    lesson: Lesson,
    voice: Voice,
) -> Option<Passage> {
    let position = judgement.best().start;
    let exchange = |square| {
        let (answer, lead) = best_answer(position, square, lesson.so_far())?;
        Some((UltimateGame::replayed(position, &[square, answer]), lead))
    };
    let (moves, lead) = exchange(square)?;
    let answer = square_name(moves.moves()[1]);
    let standing = count(moves.position(), lead);
    let mut told = format!("After O's best answer, {answer}, you are {standing}.");
    if judgement.is_mistake(square) {
        let (right, lead) = exchange(judgement.best().square)?;
        let standing = count(right.position(), lead);
        told = format!("{told} After a right move, you are {standing}.");
    }
    let mut shown = illustration(COULD_GO.to_owned(), &moves, voice);
    // The points stand in for the large board, so that the strip fits 40 columns.
    shown.frames.pop();
    shown.frames.extend(points_by_board(moves.position()));
    Some(Passage::picture(shown).headed(&told))
}

/// As in `3 ahead: you 2, O 3, and 4 for your free choice`.
fn count(position: UltimatePosition, lead: i32) -> String {
    let standing = match lead {
        0 => "level".to_owned(),
        1.. => format!("{lead} ahead"),
        _ => format!("{} behind", -lead),
    };
    let turn = match lead - count::lead(position, Mark::X) {
        0 => String::new(),
        points @ 1.. => format!(", and {points} for your free choice"),
        points => format!(", and {} off for no safe cell", -points),
    };
    format!("{standing}: {}{turn}", totals(position))
}

pub fn totals(position: UltimatePosition) -> String {
    let [yours, theirs] = [Mark::X, Mark::O].map(|side| points(position, side));
    format!("you {yours}, O {theirs}")
}

fn points_by_board(position: UltimatePosition) -> [Frame; 2] {
    [(Mark::X, "your"), (Mark::O, "O's")].map(|(side, whose)| {
        let on = |board| points_on(position, side, board);
        let counting = Cells::ALL.filter(|board| on(board) > 0).iter();
        let parts: Vec<_> = counting
            .map(|board| format!("{} on board {board}", on(board)))
            .collect();
        let parts = if parts.is_empty() {
            "none".to_owned()
        } else {
            list(&parts, "and")
        };
        let has_two_digits = Cells::ALL.iter().any(|board| on(board) > 9);
        let width = if has_two_digits { 2 } else { 1 };
        let face = |board| match on(board) {
            0 => text(&format!("{:width$}", "."), Ink::Faint),
            points => text(&format!("{points:<width$}"), Ink::Mark(side)),
        };
        let sentence = capitalised(&format!("{whose} points: {parts}."));
        Frame::new(sentence, &[whose, "points"], Ink::Mark(side), face)
    })
}
