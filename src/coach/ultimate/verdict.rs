//! The verdict on a move that was tried again, or given as the answer to a puzzle.

use super::hint::{Pitfall, hint};
use super::judge::{Judgement, RatedMove, Standing};
use super::reason::{Mistake, comes_to, fall, why};
use super::variation::Variation;
use crate::coach::passage::{Voice, voice};
use crate::console::phrases::square_name;
use crate::console::{Console, Priority};
use crate::engine::Outcome;
use crate::rules::Square;

/// Says whether a move is good, under the first heading or the second, and returns that.
pub fn show(
    console: &mut Console,
    judgement: Judgement,
    square: Square,
    [if_good, if_bad]: [&str; 2],
) -> bool {
    let played = judgement.rated(square);
    let voice = voice(console, Some(played.start.turn()));
    if let Some(mistake) = Mistake::of(&judgement, square) {
        console.say(&bad(if_bad, &mistake, voice));
        Variation::of(played).show(console, voice, Priority::High);
        return false;
    }
    console.say(&good(if_good, played, voice));
    if played.standing.proved() == Some(Outcome::Win) {
        Variation::of(played).show(console, voice, Priority::Low);
    } else if let Some(Pitfall::Trap(trap, _)) = hint(judgement).pitfall {
        let square = square_name(trap.played.square);
        console
            .say_all(why(&trap, voice).map(|why| format!("The tempting move was {square}. {why}")));
    }
    true
}

fn good(heading: &str, rated: RatedMove, voice: Voice) -> String {
    let mut sentences = vec![heading.to_owned()];
    if let Standing::Estimated(chance) = rated.standing {
        sentences.push(format!("You stand at {chance}%."));
    }
    sentences.extend(comes_to(rated, voice));
    sentences.join(" ")
}

fn bad(heading: &str, mistake: &Mistake, voice: Voice) -> String {
    let mut sentences = vec![format!("{heading} You fall {}.", fall(mistake))];
    sentences.extend(why(mistake, voice));
    sentences.join(" ")
}
