//! Which step of the endgame course teaches what a mistake overlooked.

use super::subject::Step;
use crate::coach::Judge;
use crate::coach::ultimate::reason::Mistake;
use crate::coach::ultimate::review::review;
use crate::coach::ultimate::variation::to_the_end;
use crate::console::phrases::command;
use crate::game::{Game, Opponent};

/// Points to the step for the costliest mistake that has one. `judge` must have reviewed the game.
pub fn pointer(judge: &mut Judge, game: &Game, opponent: Opponent) -> Option<String> {
    let game = game.as_ultimate().filter(|_| game.has_begun())?;
    let mistakes = review(judge, game, opponent, |_, _| {}).mistakes;
    let (number, step) = mistakes
        .iter()
        .find_map(|(number, mistake)| Some((number, step_for(mistake)?)))?;
    let command = command(&format!("practice {} --rules ultimate", step.number()));
    Some(format!("To practise for move {number}: {command}"))
}

/// It goes by how many moves the win takes that was allowed or missed.
fn step_for(mistake: &Mistake) -> Option<Step> {
    let line = to_the_end(mistake.played).or_else(|| to_the_end(mistake.better))?;
    Some(match line.moves().len() {
        1 => Step::First,
        2 => Step::Second,
        3 | 4 => Step::Third,
        _ => Step::Fifth,
    })
}
