//! A pupil who knows nothing but the sentences of the five classic lessons.

use crate::practice::step::Step;
use crate::rules::{Cell, Cells, LINES, Mark, SmallPosition};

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

/// Each rule in its order: its step, words that tell it from the others, and the moves that it allows.
pub fn rules(position: SmallPosition) -> [(Step, &'static str, Cells); 9] {
    let free = position.free();
    let theirs = crossings(position, Mark::O);
    let (one, several) = match theirs.len() {
        1 => (theirs, Cells::NONE),
        _ => (Cells::NONE, theirs),
    };
    let blocks = |cell| gaps(position.after_unchecked(cell), Mark::X);
    let preparing = free.filter(|cell| {
        blocks(cell).iter().any(|block| {
            let blocked = position.after_unchecked(cell).after_unchecked(block);
            let leaves_no_block =
                |crossing: Cell| (gaps(blocked, Mark::O) - crossing.into()).is_empty();
            crossings(blocked, Mark::X).iter().any(leaves_no_block)
        })
    });
    let diverting = free.filter(|cell| {
        !several.is_empty() && !blocks(cell).is_empty() && (blocks(cell) & theirs).is_empty()
    });
    let opening = (free & Cells::CENTRE).or(free & Cells::CORNERS);
    [
        (Step::First, "Find two Xs", gaps(position, Mark::X)),
        (Step::Second, "Find two Os", gaps(position, Mark::O)),
        (Step::Third, "just one X", crossings(position, Mark::X)),
        (Step::Third, "then take a crossing", preparing),
        (Step::Fourth, "Take that crossing.", one),
        (
            Step::Fourth,
            "Take the centre, but only if",
            diverting & theirs & Cells::CENTRE,
        ),
        (Step::Fourth, "a cell that is no crossing.", diverting),
        (Step::Fourth, "Take one.", several),
        (Step::Fifth, "Take the centre.", opening),
    ]
}

/// Every move that a step allows. There is none if the step does not fit.
pub fn allowed(step: Step, position: SmallPosition) -> Cells {
    let of_the_step = rules(position).into_iter().filter(|rule| rule.0 == step);
    of_the_step.map(|rule| rule.2).fold(Cells::NONE, Cells::or)
}

pub fn pupils_moves(position: SmallPosition) -> Cells {
    let by_step = Step::ALL.map(|step| allowed(step, position));
    by_step
        .into_iter()
        .fold(Cells::NONE, Cells::or)
        .or(position.free())
}
