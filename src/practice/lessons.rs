//! The worked example of each step of the classic course. Its words are in `words/lessons.rs`.

use super::subject::Step;
use crate::coach::passage::{Illustration, Voice};
use crate::coach::small::forks::{Fork, dangers, forks};
use crate::coach::small::strip::Strip;
use crate::console::phrases::all_of;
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

/// What each puzzle of a classic step asks.
pub fn task(step: Step) -> &'static str {
    match step {
        Step::First => "win with this move",
        Step::Second => "block O's line",
        Step::Third => "make two threats at once",
        Step::Fourth => "stop O's two threats",
        Step::Fifth => "answer O's opening safely",
    }
}

/// `strip` is the step's [`crate::coach::lessons::example`].
pub fn illustration(step: Step, strip: Strip, voice: Voice) -> Illustration {
    let (intro, close) = if voice.has_pictures {
        (format!("For example, {}:", what_is_drawn(step)), "")
    } else {
        (setting(&strip), what_was_told(step))
    };
    let close = close.to_owned();
    Illustration {
        intro,
        strip,
        close,
    }
}

fn what_is_drawn(step: Step) -> &'static str {
    match step {
        Step::First => "you fill the gap (!)",
        Step::Second => "you block O's threat (!)",
        Step::Third => "the crossing (+) makes two threats (!), and O blocks only one",
        Step::Fourth => "O has two crossings (+), but your threat (!) keeps O busy",
        Step::Fifth => "you take the centre",
    }
}

fn what_was_told(step: Step) -> &'static str {
    match step {
        Step::First => "That fills the gap in your line, and you win.",
        Step::Second => "Now O's line is spoilt.",
        Step::Third => "The crossing at 7 made two threats, and O could block only one.",
        Step::Fourth => "O had crossings at 3 and 7. Your threat kept O too busy to use them.",
        Step::Fifth => "The centre is on four lines, more than any other cell.",
    }
}

/// The board before an example's first move, which is O's.
fn setting(example: &Strip) -> String {
    let first = &example.frames[0];
    let yours = first.position.board().cells(Mark::X);
    let theirs = first.position.board().cells(Mark::O) - first.play.cell.into();
    if yours.is_empty() {
        return "For example, the board is empty.".to_owned();
    }
    format!(
        "For example, you have {}. O has {}.",
        all_of(yours),
        all_of(theirs)
    )
}
