//! The verdict on a move that was tried again, or given as the answer to a puzzle.

use super::judgement::{Judgement, Standing};
use super::reason::{Mistake, tip, what_it_does};
use crate::coach::passage::{Passage, Voice, voice};
use crate::console::{Console, Priority};
use crate::engine::Outcome;
use crate::rules::Square;

/// Says whether a move is good, under the first heading or the second, and returns that.
pub fn show(
    console: &mut Console,
    judgement: &Judgement,
    square: Square,
    headings: [&str; 2],
) -> bool {
    let voice = voice(console, Some(judgement.best().start.turn()));
    let is_good = !judgement.is_mistake(square);
    let priority = if is_good {
        Priority::Low
    } else {
        Priority::High
    };
    verdict(judgement, square, headings, voice).show(console, priority);
    console.say_all(tip(judgement, square));
    is_good
}

pub fn verdict(
    judgement: &Judgement,
    square: Square,
    [if_good, if_bad]: [&str; 2],
    voice: Voice,
) -> Passage {
    if let Some(mistake) = Mistake::of(judgement, square) {
        return mistake
            .why(voice)
            .headed(&format!("{if_bad} You fall {}.", mistake.fall()));
    }
    let played = judgement.rated(square);
    what_it_does(played, voice).headed(&match played.standing {
        // The next sentence says that it is a win.
        Standing::Proved(Outcome::Win) => if_good.to_owned(),
        Standing::Proved(Outcome::Loss) => {
            format!("{if_good} But by then no move could save the game.")
        }
        standing => format!("{if_good} You stand at {standing}."),
    })
}
