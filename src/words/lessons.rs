//! The lessons on one board. Those of classic are for a child of seven. Followed to the letter, and
//! in their order, they never lose: `coach/tests/lessons.rs` plays them against every game.

use super::all_of;
use super::strip::Illustration;
use super::voice::Voice;
use crate::coach::step::Step;
use crate::coach::strip::Strip;
use crate::rules::{Mark, SmallRules};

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

pub fn rule(rules: SmallRules, step: Step) -> &'static str {
    match rules {
        SmallRules::Classic => classic_rule(step),
        SmallRules::Misere => misere_rule(step),
        SmallRules::Vanishing => vanishing_rule(step),
    }
}

fn classic_rule(step: Step) -> &'static str {
    match step {
        Step::First => "Find two Xs in a line. Play the free cell in it, and you win.",
        Step::Second => {
            "Can't win yet? Find two Os in a line. Its free cell is a threat. Play there to block it."
        }
        Step::Third => {
            "Nothing to win or block? Find two lines with just one X and nothing else. \
             Play the free cell where they cross."
        }
        Step::Fourth => {
            "Find O's crossings. Is there one? Take it. \
             Are there more? Make O block a cell that is no crossing. \
             If you can't, take one."
        }
        Step::Fifth => {
            "First try to win, then to block. Next look for crossings: yours, then O's. \
             None? Take the centre. Is it gone? Take a corner."
        }
    }
}

fn misere_rule(step: Step) -> &'static str {
    match step {
        Step::First => "A cell is safe if it finishes no line of yours. Leave O no safe cell.",
        Step::Second => {
            "Look two turns ahead. Keep a safe cell for your next turn, whatever O takes."
        }
        Step::Third => "Count the safe cells of each side. Do not be the first to run out.",
        Step::Fourth => {
            "Look three turns ahead. Each mark of yours can make more cells unsafe for you."
        }
        Step::Fifth => {
            "Look up to four turns ahead. Try each cell in your head, and count the safe ones."
        }
    }
}

fn vanishing_rule(step: Step) -> &'static str {
    match step {
        Step::First => "Finish a line now. A mark that is about to go does not count.",
        Step::Second => "Block O's line, or set up a win that O cannot block.",
        Step::Third => "Look two turns ahead. A mark that goes can open a line for the other side.",
        Step::Fourth => "Look three turns ahead. A threat forces O to block, so you know its move.",
        Step::Fifth => "Look up to four turns ahead. Keep track of which marks go next.",
    }
}

/// `strip` is the step's [`crate::coach::lessons::example`].
pub fn example(step: Step, strip: Strip, voice: Voice) -> Illustration {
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
