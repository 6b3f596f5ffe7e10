//! The five lessons of the classic course, for a child of seven. Followed to the letter, and in
//! their order, they never lose: `coach/tests/lessons.rs` plays them against every game.

use super::all_of;
use super::strip::Telling;
use super::voice::Voice;
use crate::coach::step::Step;
use crate::coach::strip::Strip;
use crate::rules::Mark;

pub fn task(step: Step) -> &'static str {
    match step {
        Step::First => "win with this move",
        Step::Second => "block O's line",
        Step::Third => "make two threats at once",
        Step::Fourth => "stop O from making two threats",
        Step::Fifth => "answer O's opening safely",
    }
}

fn rule(step: Step) -> &'static str {
    match step {
        Step::First => "Look for a line with two Xs and a free cell. Play there, and you win.",
        Step::Second => {
            "Can't win yet? Look for a line with two Os and a free cell. \
             That is a threat. Play there to block it."
        }
        Step::Third => {
            "Nothing to win or block? Look for two lines that each have one X and no O. \
             Do they cross on a free cell? Play on that crossing."
        }
        Step::Fourth => {
            "No crossing for you? Look for O's crossings, where O could make two threats. \
             If O has just one, take it. \
             If O has more, make a threat, so that O must block away from them. \
             If you can't, take one of them."
        }
        Step::Fifth => {
            "At every turn, try steps 1 to 4 in order. If none of them fits, take the centre. \
             If the centre is gone, take a corner."
        }
    }
}

/// What happens in [`crate::coach::lessons::example`].
fn moral(step: Step, has_pictures: bool) -> &'static str {
    match (step, has_pictures) {
        (Step::First, true) => "Your line had a gap (!). You fill it, and win.",
        (Step::First, false) => "That fills the gap in your line, and you win.",
        (Step::Second, true) => "O made a threat (!). You block it.",
        (Step::Second, false) => "Now O's line is spoilt.",
        (Step::Third, true) => {
            "The crossing (+) makes two threats (!). O blocks one. You win with the other."
        }
        (Step::Third, false) => "The crossing at 7 made two threats, and O could block only one.",
        (Step::Fourth, true) => {
            "O has two crossings (+). Your threat (!) keeps O too busy to use them."
        }
        (Step::Fourth, false) => {
            "O had crossings at 3 and 7. Your threat kept O too busy to use them."
        }
        (Step::Fifth, _) => "The centre is on four lines, more than any other cell.",
    }
}

pub fn lesson(step: Step, example: Strip, voice: Voice) -> Telling {
    let mut lead = rule(step).to_owned();
    if !voice.has_pictures {
        let board = example.frames[0].position.board();
        lead = format!(
            "{lead} For example, O has {}.",
            all_of(board.cells(Mark::O))
        );
        if !board.cells(Mark::X).is_empty() {
            lead = format!("{lead} You have {}.", all_of(board.cells(Mark::X)));
        }
    }
    Telling::words(voice, lead).showing(example, moral(step, voice.has_pictures).to_owned())
}
