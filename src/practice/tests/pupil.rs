//! A pupil who knows nothing but the sentences of the five classic lessons.

use crate::practice::step::Step;
use crate::rules::{Cells, LINES, Mark, SmallPosition};

/// The lines with this many of `mark`, and none of the other side's.
fn lines(position: SmallPosition, mark: Mark, count: u32) -> Vec<Cells> {
    let on = |line: Cells, mark| (line & position.board().cells(mark)).len();
    LINES
        .into_iter()
        .filter(|&line| on(line, mark) == count && on(line, mark.other()) == 0)
        .collect()
}

pub fn gaps(position: SmallPosition, mark: Mark) -> Cells {
    lines(position, mark, 2)
        .into_iter()
        .flatten()
        .collect::<Cells>()
        & position.free()
}

pub fn crossings(position: SmallPosition, mark: Mark) -> Cells {
    let lines = lines(position, mark, 1);
    position
        .free()
        .filter(|cell| lines.iter().filter(|line| line.contains(cell)).count() > 1)
}

/// Every move that a step allows. There is none if the step does not fit.
pub fn allowed(step: Step, position: SmallPosition) -> Cells {
    let theirs = crossings(position, Mark::O);
    let is_blocked_away = |cell| {
        let threats = gaps(position.after_unchecked(cell), Mark::X);
        !threats.is_empty() && (threats & theirs).is_empty()
    };
    match step {
        Step::First => gaps(position, Mark::X),
        Step::Second => gaps(position, Mark::O),
        Step::Third => crossings(position, Mark::X),
        Step::Fourth if theirs.len() > 1 => position.free().filter(is_blocked_away).or(theirs),
        Step::Fourth => theirs,
        Step::Fifth => (position.free() & Cells::CENTRE).or(position.free() & Cells::CORNERS),
    }
}

pub fn pupils_moves(position: SmallPosition) -> Cells {
    let by_step = Step::ALL.map(|step| allowed(step, position));
    by_step
        .into_iter()
        .fold(Cells::NONE, Cells::or)
        .or(position.free())
}
