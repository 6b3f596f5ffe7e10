//! Which step of which course teaches what a mistake overlooked.

use super::strategy::Lesson;
use super::subject::Step;
use crate::coach::Judge;
use crate::coach::ultimate::exchange::{Effect, Gain};
use crate::coach::ultimate::reason::{Mistake, Reason};
use crate::coach::ultimate::review::review;
use crate::coach::ultimate::variation::Variation;
use crate::console::phrases::command;
use crate::game::{Game, Opponent};

/// Points to the step for the costliest mistake that has one. `judge` must have reviewed the game.
pub fn pointer(judge: &mut Judge, game: &Game, opponent: Opponent) -> Option<String> {
    let game = game.as_ultimate().filter(|_| game.has_begun())?;
    let mistakes = review(judge, game, opponent, |_, _| {}).mistakes;
    mistakes.iter().find_map(|(number, mistake)| {
        Some(format!(
            "To practise for move {number}: {}",
            remedy(mistake)?
        ))
    })
}

/// The command for that step. `None` if there is no reason, or it lies deeper than any step looks.
fn remedy(mistake: &Mistake) -> Option<String> {
    let endgame = |step: Step| {
        Some(command(&format!(
            "practice {} --rules ultimate",
            step.number()
        )))
    };
    let strategy = |lesson: Lesson| {
        Some(command(&format!(
            "practice strategy {}",
            lesson.step().number()
        )))
    };
    match mistake.reason()? {
        Reason::Loses => match Variation::of(mistake.played).moves_to_win()? {
            1 => endgame(Step::Second),
            2 => endgame(Step::Third),
            _ => endgame(Step::Fifth),
        },
        Reason::MissesAWin => match Variation::of(mistake.better).moves_to_win()? {
            1 => endgame(Step::First),
            2 => endgame(Step::Third),
            _ => endgame(Step::Fifth),
        },
        Reason::AllowsADraw => None,
        Reason::Allows(exchange) if exchange.tempo < 0 => strategy(Lesson::SafeCells),
        Reason::Allows(exchange) => strategy(lesson_on(&exchange.answer)),
        Reason::Misses(gain) => strategy(lesson_on(&gain)),
        Reason::MissesAFreeChoice => strategy(Lesson::Threats),
    }
}

fn lesson_on(gain: &Gain) -> Lesson {
    match gain.effects.last() {
        Some(Effect::ThreatenTheGame(_)) => Lesson::Threats,
        _ => Lesson::Trades,
    }
}
