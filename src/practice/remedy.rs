//! Which step of which course teaches what a mistake overlooked.

use super::strategy::Lesson;
use super::subject::{Step, Subject};
use crate::coach::ultimate::exchange::{Effect, Gain};
use crate::coach::ultimate::reason::{Mistake, Reason};
use crate::coach::ultimate::variation::Variation;
use crate::rules::Rules;

/// `None` if there is no reason, or it lies deeper than any step looks.
pub fn remedy(mistake: &Mistake) -> Option<(Subject, Step)> {
    let endgame = |step| Some((Subject::Tactics(Rules::Ultimate), step));
    let strategy = |lesson: Lesson| Some((Subject::Strategy, lesson.step()));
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
