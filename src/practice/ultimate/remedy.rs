//! After a review of ultimate, points to the step that teaches what a costly mistake overlooked.

use crate::coach::Judge;
use crate::coach::ultimate::review::review;
use crate::coach::ultimate::variation::to_the_end;
use crate::coach::ultimate::verdict::Mistake;
use crate::console::Console;
use crate::game::{Game, Opponent};
use crate::practice::place::Place;
use crate::practice::step::Step;
use crate::practice::subject::Subject;
use crate::rules::Rules;

/// This reviews the game again, which takes no time if `judge` has just done so.
pub fn suggest(
    console: &mut Console,
    judge: &mut Judge,
    game: &Game,
    opponent: Opponent,
    place: Place,
) {
    if !game.has_begun() {
        return;
    }
    let Some(game) = game.as_ultimate() else {
        return;
    };
    let no_progress = |_, _| {};
    for (number, mistake) in review(judge, game, opponent, no_progress).mistakes {
        if let Some(step) = step_for(&mistake) {
            let endgame = Subject::Tactics(Rules::Ultimate);
            let way = place.way_to_practise(endgame, Some(step), console.look());
            console.say(&format!("To practise for move {number}: {way}"));
            return;
        }
    }
}

/// The step depends on the length of the win that the mistake allowed or missed.
fn step_for(mistake: &Mistake) -> Option<Step> {
    let line = to_the_end(mistake.played).or_else(|| to_the_end(mistake.better))?;
    // The line counts the moves of both sides.
    Some(match line.moves().len() {
        1 => Step::First,
        2 => Step::Second,
        3 | 4 => Step::Third,
        _ => Step::Fifth,
    })
}
