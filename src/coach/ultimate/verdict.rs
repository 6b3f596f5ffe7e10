//! The verdict on a move that was tried again, or given as the answer to a puzzle.

use super::judge::{RatedMove, Standing};
use super::reason::{Mistake, comes_to, fall, standing, why};
use crate::coach::passage::Voice;
use crate::console::phrases::square_name;
use crate::rules::Square;

pub fn the_answer(square: Square) -> String {
    format!("The answer is {}.", square_name(square))
}

pub fn good(heading: &str, rated: RatedMove, voice: Voice) -> String {
    let mut sentences = vec![heading.to_owned()];
    if let Standing::Estimated(_) = rated.standing {
        sentences.push(format!("You stand at {}.", standing(rated.standing)));
    }
    sentences.extend(comes_to(rated, voice));
    sentences.join(" ")
}

pub fn bad(heading: &str, mistake: &Mistake, voice: Voice) -> String {
    let mut sentences = vec![format!("{heading} You fall {}.", fall(mistake))];
    sentences.extend(why(mistake, voice));
    sentences.join(" ")
}

/// What a good move has avoided, if that can be shown.
pub fn avoided(trap: &Mistake, voice: Voice) -> Option<String> {
    let square = square_name(trap.played.square);
    Some(format!(
        "The tempting move was {square}. {}",
        why(trap, voice)?
    ))
}
