//! The lessons on one board, and the worked example of each classic one.

use super::subject::Step;
use crate::coach::passage::{Illustration, Voice};
use crate::coach::small::skill::{Fork, dangers, forks};
use crate::coach::small::strip::Strip;
use crate::console::phrases::all_of;
use crate::rules::{Cell, Mark, SmallPosition, SmallRules};

/// These are for a child of seven. Followed to the letter, and in their order, they never lose: a
/// test plays them against every game.
const CLASSIC: [&str; 5] = [
    "Find two Xs in a line. Play the free cell in it, and you win.",
    "Can't win yet? Find two Os in a line. Its free cell is a threat. Play there to block it.",
    "Nothing to win or block? Find two lines with just one X and nothing else. \
     Play the free cell where they cross.",
    "Find O's crossings. Is there one? Take it. \
     Are there more? Make O block a cell that is no crossing. If you can't, take one.",
    "First try to win, then to block. Next look for crossings: yours, then O's. \
     None? Take the centre. Is it gone? Take a corner.",
];

const MISERE: [&str; 5] = [
    "A cell is safe if it finishes no line of yours. Leave O no safe cell.",
    "Look two turns ahead. Keep a safe cell for your next turn, whatever O takes.",
    "Count the safe cells of each side. Do not be the first to run out.",
    "Look three turns ahead. Each mark of yours can make more cells unsafe for you.",
    "Look up to four turns ahead. Try each cell in your head, and count the safe ones.",
];

const VANISHING: [&str; 5] = [
    "Finish a line now. A mark that is about to go does not count.",
    "Block O's line, or set up a win that O cannot block.",
    "Look two turns ahead. A mark that goes can open a line for the other side.",
    "Look three turns ahead. A threat forces O to block, so you know its move.",
    "Look up to four turns ahead. Keep track of which marks go next.",
];

pub fn rule(rules: SmallRules, step: Step) -> &'static str {
    match rules {
        SmallRules::Classic => CLASSIC[step.index()],
        SmallRules::Misere => MISERE[step.index()],
        SmallRules::Vanishing => VANISHING[step.index()],
    }
}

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
    let frame = &mut strip.moments[0];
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

pub fn illustration(step: Step, voice: Voice) -> Illustration {
    let strip = example(step);
    if voice.has_pictures {
        strip.illustration(
            format!("For example, {}:", what_is_drawn(step)),
            String::new(),
            voice,
        )
    } else {
        strip.illustration(setting(&strip), what_was_told(step).to_owned(), voice)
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
    let first = &example.moments[0];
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
