//! The worked example of each step of the classic course. Its words are in `words/lessons.rs`.

use super::step::Step;
use crate::coach::small::forks::{Fork, dangers, forks};
use crate::coach::small::strip::Strip;
use crate::rules::{Cell, Mark, SmallPosition, SmallRules};

/// Its first frame is a move of O's, and the second is the answer that the lesson teaches.
pub fn example(step: Step) -> Strip {
    let (first, earlier, shown): (_, &[u32], &[u32]) = match step {
        Step::First => (Mark::X, &[1, 5, 2], &[9, 3]),
        Step::Second => (Mark::O, &[1, 8], &[2, 3]),
        Step::Third => (Mark::X, &[1, 2, 3], &[9, 7, 4, 5]),
        Step::Fourth => (Mark::O, &[1, 5], &[9, 2, 8, 7]),
        Step::Fifth => (Mark::O, &[], &[1, 5]),
    };
    let cells = |numbers: &'static [u32]| numbers.iter().copied().filter_map(Cell::new);
    let start = SmallPosition::start(SmallRules::Classic, first);
    let before = cells(earlier).fold(start, SmallPosition::after_unchecked);

    let threatening = if step == Step::Second {
        Mark::O
    } else {
        Mark::X
    };
    let mut strip = Strip::new(before, cells(shown), threatening);
    let frame = &mut strip.frames[0];
    let position = frame.position;
    frame.forks = match step {
        Step::Third => forks(position)
            .iter()
            .map(|at| Fork::new(position, at))
            .collect(),
        Step::Fourth => dangers(position),
        Step::First | Step::Second | Step::Fifth => Vec::new(),
    };
    strip
}
