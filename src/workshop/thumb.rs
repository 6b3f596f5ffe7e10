//! Rules of thumb that ignore the count, and how many strategy puzzles each gets right.

use crate::coach::Judge;
use crate::coach::ultimate::count::is_safe;
use crate::coach::ultimate::judgement::Judgement;
use crate::coach::ultimate::verdict::Verdict;
use crate::practice::ultimate::strategy::{Lesson, highest};
use crate::practice::ultimate::trades::Puzzles;
use crate::random;
use crate::rules::{Cell, CellKind, Mark, Square, UltimatePosition};

/// A rule scores each move, and plays any of those with the highest score.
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
    ("take it unless O can take one", |at, square| {
        takes_if(!at.after_unchecked(square).can_take_a_board(), at, square)
    }),
    ("take it unless O can take the centre", |at, square| {
        let mut answers = at.after_unchecked(square).taking(Mark::O);
        takes_if(answers.all(|one| one.board != Cell::Centre), at, square)
    }),
    ("take the centre or a corner", |at, square| {
        takes_if(CellKind::of(square.board) != CellKind::Side, at, square)
    }),
    ("send O where it has fewest marks", |at, square| {
        let next = at.after_unchecked(square);
        next.in_play()
            .map_or(0, |board| 9 - next.board(board).cells(Mark::O).len())
    }),
];

fn takes(position: UltimatePosition, square: Square) -> u32 {
    position.takes_a_board(square).into()
}

/// Takes the board if that `seems_good`, and else plays safe.
fn takes_if(seems_good: bool, position: UltimatePosition, square: Square) -> u32 {
    2 * takes(position, square) * u32::from(seems_good) + u32::from(is_safe(position, square))
}

/// A line for each rule, over this many puzzles of each step.
pub fn report(count: u16) -> Vec<String> {
    let judge = &mut Judge::default();
    let mut puzzles = Puzzles::new(random::generator(Some(1)));
    let by_lesson: [Vec<_>; 3] = Lesson::ALL.map(|lesson| {
        let puzzle = |_| {
            let position = puzzles.next(lesson, judge).position();
            judge.weigh(position)
        };
        (0..count).map(puzzle).collect()
    });
    let line = |(name, rule)| {
        let [first, second, third] = by_lesson.each_ref().map(|puzzles| {
            let right: f32 = puzzles.iter().map(|puzzle| chance(rule, puzzle)).sum();
            100.0 * right / f32::from(count)
        });
        format!("{name}: right in {first:.0}%, {second:.0}% and {third:.0}% of each step's puzzles")
    };
    RULES.map(line).into()
}

/// The chance that `rule` gives a right answer.
#[expect(clippy::cast_precision_loss, reason = "there are at most nine moves")]
fn chance(rule: Rule, judgement: &Judgement) -> f32 {
    let position = judgement.best().start;
    let choices = highest(position.squares().collect(), |square| {
        rule(position, square)
    });
    let right = choices
        .iter()
        .filter(|&&square| !Verdict::on(judgement, square).is_mistake());
    right.count() as f32 / choices.len() as f32
}
