//! The count as the strategy course shows it, so that a player can check their own against it.

use super::strategy::{Lesson, best_answer, choices, fresh_lines, lead_after, totals};
use crate::coach::passage::{COULD_GO, Frame, Illustration, Passage, Voice};
use crate::coach::ultimate::count::{self, points_on};
use crate::coach::ultimate::hint;
use crate::coach::ultimate::judge::Hint;
use crate::coach::ultimate::judgement::{Judgement, RatedMove};
use crate::coach::ultimate::variation::illustration;
use crate::coach::ultimate::verdict::{Mistake, Verdict};
use crate::console::figure::text;
use crate::console::palette::Ink;
use crate::console::phrases::{any_of, capitalised, list, square_name};
use crate::console::{Console, Priority};
use crate::game::UltimateGame;
use crate::rules::{Cells, Mark, Square, UltimatePosition};

/// Stands above a puzzle's board.
pub fn show_count(console: &mut Console, position: UltimatePosition) {
    let shown = Illustration {
        frames: points_by_board(position).into(),
        ..Illustration::default()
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
    let standing = count_in_words(moves.position(), lead);
    let mut told = vec![format!(
        "After O's best answer, {answer}, you are {standing}."
    )];
    told.extend(boards_out_of_reach(moves.position()));
    if Verdict::on(judgement, square).is_mistake() {
        let (right, lead) = exchange(judgement.best().square)?;
        let standing = count_in_words(right.position(), lead);
        told.push(format!("After a right move, you are {standing}."));
    } else if lesson == Lesson::SafeCells
        && let Some(reason) = tie_break(position, square)
    {
        told.push(reason.to_owned());
    }
    let mut shown = illustration(COULD_GO.to_owned(), &moves, voice);
    // The points stand in for the large board, so that the strip fits 40 columns.
    shown.frames.pop();
    shown.legend.clear();
    shown.frames.extend(points_by_board(moves.position()));
    Some(Passage::picture(shown).headed(&told.join(" ")))
}

/// The best move by all three lessons. It is among the best by the earlier ones, too.
pub fn lessons_move(judgement: &Judgement) -> Square {
    let best = judgement.best();
    let choices = choices(best.start, best.start.squares().collect(), &Lesson::ALL);
    let mut from_the_best = judgement.moves.iter().map(|rated| rated.square);
    let chosen = from_the_best.find(|square| choices.contains(square));
    chosen.unwrap_or(best.square)
}

/// Why the last lesson prefers `square` to a move with the same count, if it does.
fn tie_break(position: UltimatePosition, square: Square) -> Option<&'static str> {
    let lead = |square| lead_after(position, square, &Lesson::ALL);
    let fresh = |square| fresh_lines(position.after_unchecked(square));
    let is_equal = |&other: &Square| lead(other) == lead(square);
    let mut equals = position.squares().filter(is_equal);
    if !equals.any(|other| fresh(other) > fresh(square)) {
        return None;
    }
    let next = position.after_unchecked(square);
    let has_an_o = |board| !next.board(board).cells(Mark::O).is_empty();
    if next.playable().iter().all(has_an_o) {
        Some("Unlike an equal move, it sends O to a board that has an O already.")
    } else {
        Some("It sends O to a board in fewer of O's lines than an equal move does.")
    }
}

/// The rest of a hint, in terms of the count as far as `lesson` has taught it.
pub fn show_other_moves(console: &mut Console, hint: &Hint, lesson: Lesson) {
    let judgement = &hint.judgement;
    let position = judgement.best().start;
    let lead = |square| lead_after(position, square, lesson.so_far());
    if let Some((Mistake { played, .. }, deed)) = hint.trap
        && let Some(lead) = lead(played.square)
    {
        let name = square_name(played.square);
        let does = deed.does();
        let standing = ahead(lead);
        let only = if lead > 0 { "only " } else { "" };
        console.say(&format!(
            "Trap: {name}. It {does}, but after O's best answer you are {only}{standing}."
        ));
    }
    hint::show_chances(console, judgement);
    if !console.look().is_plain() {
        let face = |rated: RatedMove| match lead(rated.square) {
            Some(0) => text(" 0 ", Ink::Plain),
            Some(lead) => text(&format!("{lead:<+3}"), Ink::Plain),
            None => text("   ", Ink::Plain),
        };
        console.if_there_is_room(Priority::Low, |console| {
            console.say("How far ahead each cell leaves you, after O's best answer:");
            console.figure(&hint::board_and_moves(judgement, console.look(), face));
        });
    }
}

/// A sentence for each side that has lost points to a board that is still in play.
fn boards_out_of_reach(position: UltimatePosition) -> Vec<String> {
    let mut sentences = Vec::new();
    for (side, who) in [(Mark::X, "You"), (Mark::O, "O")] {
        let boards = count::out_of_reach(position, side);
        if !boards.is_empty() {
            let boards = any_of(boards);
            sentences.push(format!("{who} can no longer win board {boards}."));
        }
    }
    sentences
}

/// As in `3 ahead: you 2, O 3, and 4 for your free choice`.
fn count_in_words(position: UltimatePosition, lead: i32) -> String {
    // What the boards do not account for comes from the turn that X is left with.
    let for_the_turn = lead - count::lead(position, Mark::X);
    let turn = match for_the_turn {
        0 => String::new(),
        1.. => format!(", and {for_the_turn} for your free choice"),
        ..0 => format!(", and {} off for no safe cell", -for_the_turn),
    };
    format!("{}: {}{turn}", ahead(lead), totals(position))
}

fn ahead(lead: i32) -> String {
    match lead {
        0 => "level".to_owned(),
        1.. => format!("{lead} ahead"),
        ..0 => format!("{} behind", -lead),
    }
}

fn points_by_board(position: UltimatePosition) -> [Frame; 2] {
    [
        frame_of_points(position, Mark::X, "your"),
        frame_of_points(position, Mark::O, "O's"),
    ]
}

/// What each board counts for `side`, as a grid and as a sentence.
fn frame_of_points(position: UltimatePosition, side: Mark, whose: &str) -> Frame {
    let on = |board| points_on(position, side, board);
    let mut parts = Vec::new();
    for board in Cells::ALL {
        let points = on(board);
        if points > 0 {
            parts.push(format!("{points} on board {board}"));
        }
    }
    let parts = if parts.is_empty() {
        "none".to_owned()
    } else {
        list(&parts, "and")
    };
    let sentence = capitalised(&format!("{whose} points: {parts}."));

    let has_two_digits = Cells::ALL.iter().any(|board| on(board) > 9);
    let width = if has_two_digits { 2 } else { 1 };
    let face = |board| match on(board) {
        0 => text(&format!("{:width$}", "."), Ink::Faint),
        points => text(&format!("{points:<width$}"), Ink::Mark(side)),
    };
    Frame::new(sentence, &[whose, "points"], Ink::Mark(side), face)
}
