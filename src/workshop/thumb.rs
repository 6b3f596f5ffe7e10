//! Rules of thumb that ignore the count, and how many strategy puzzles each gets right.

use crate::coach::Judge;
use crate::coach::ultimate::count::is_safe;
use crate::coach::ultimate::judge::Judgement;
use crate::practice::strategy::{Lesson, highest};
use crate::practice::strategy_puzzles::Puzzles;
use crate::random;
use crate::rules::{Cell, CellKind, Mark, Square, UltimatePosition};

/// It plays any of the moves that it scores highest.
type Rule = fn(UltimatePosition, Square) -> u32;

const RULES: [(&str, Rule); 9] = [
    ("guess", |_, _| 0),
    ("take the board", takes),
    ("never take it", |at, square| 1 - takes(at, square)),
    ("play the board's own number", |_, square| {
        u32::from(square.cell == square.board)
    }),
    ("play safe, without taking", |at, square| {
        2 * u32::from(is_safe(at, square)) + 1 - takes(at, square)
    }),
    (
        "take it unless O can take one, else play safe",
        |at, square| {
            let gives_none = !at.after_unchecked(square).can_take_a_board();
            2 * takes(at, square) * u32::from(gives_none) + u32::from(is_safe(at, square))
        },
    ),
    (
        "take it unless O can take the centre, else play safe",
        |at, square| {
            let gives_it = at
                .after_unchecked(square)
                .taking(Mark::O)
                .any(|answer| answer.board == Cell::Centre);
            2 * takes(at, square) * u32::from(!gives_it) + u32::from(is_safe(at, square))
        },
    ),
    (
        "take the centre or a corner, else play safe",
        |at, square| {
            let is_worth_it = CellKind::of(square.board) != CellKind::Side;
            2 * takes(at, square) * u32::from(is_worth_it) + u32::from(is_safe(at, square))
        },
    ),
    ("send O where it has fewest marks", |at, square| {
        let next = at.after_unchecked(square);
        next.in_play()
            .map_or(0, |board| 9 - next.board(board).cells(Mark::O).len())
    }),
];

fn takes(position: UltimatePosition, square: Square) -> u32 {
    position.takes_a_board(square).into()
}

/// A line for each rule, over this many puzzles of each step.
pub fn report(count: u16) -> Vec<String> {
    let judge = &mut Judge::default();
    let mut puzzles = Puzzles::new(random::generator(Some(1)));
    let by_lesson = Lesson::ALL.map(|lesson| {
        (0..count)
            .map(|_| puzzles.next(lesson, judge).position())
            .collect::<Vec<_>>()
    });
    let line = |&(name, rule): &(&str, Rule)| {
        let shares = by_lesson.each_ref().map(|positions| {
            let right: f32 = positions
                .iter()
                .map(|&position| chance(rule, &judge.weigh(position)))
                .sum();
            format!("{:.0}%", 100.0 * right / f32::from(count))
        });
        format!(
            "{name}: right in {} of the three steps' puzzles",
            shares.join(", ")
        )
    };
    RULES.iter().map(line).collect()
}

/// That `rule` gives a right answer.
#[expect(clippy::cast_precision_loss, reason = "there are at most nine moves")]
fn chance(rule: Rule, judgement: &Judgement) -> f32 {
    let position = judgement.best().start;
    let choices = highest(position.squares().collect(), |square| {
        rule(position, square)
    });
    let right = choices
        .iter()
        .filter(|&&square| !judgement.is_mistake(square));
    right.count() as f32 / choices.len() as f32
}
