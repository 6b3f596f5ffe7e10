//! The verdict on a move that was tried again, or given as the answer to a puzzle.

use super::judge::Judge;
use super::judgement::{Judgement, Standing};
use super::reason::{Mistake, tip, what_it_does};
use super::variation::moves_to_win;
use super::weigh_with_progress;
use crate::coach::passage::{Passage, Voice};
use crate::console::phrases::square_name;
use crate::console::{Console, Priority};
use crate::engine::Outcome;
use crate::rules::{Square, UltimatePosition};

/// Says whether a move is good, under the first heading or the second, and returns that.
pub fn show(
    console: &mut Console,
    judgement: &Judgement,
    square: Square,
    headings: [&str; 2],
    voice: Voice,
) -> bool {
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
    let mover = judgement.best().start.turn();
    let (falls, stands) = match voice.you {
        Some(_) => ("You fall".to_owned(), "You stand".to_owned()),
        None => (format!("{mover} falls"), format!("{mover} stands")),
    };
    if let Some(mistake) = Mistake::of(judgement, square) {
        return mistake
            .why(voice)
            .headed(&format!("{if_bad} {falls} {}.", mistake.fall()));
    }
    let played = judgement.rated(square);
    what_it_does(played, voice).headed(&match played.standing {
        // The next sentence says that it is a win.
        Standing::Proved(Outcome::Win) => if_good.to_owned(),
        Standing::Proved(Outcome::Loss) => {
            format!("{if_good} But by then no move could save the game.")
        }
        standing => format!("{if_good} {stands} at {standing}."),
    })
}

/// What to say if the other side's `reply` is not the answer that the verdict on `tried` has shown.
pub fn remark_on_the_reply(
    console: &mut Console,
    judge: &mut Judge,
    (position, tried): (UltimatePosition, Square),
    reply: Square,
) -> Option<String> {
    let mistake = Mistake::of(&judge.weigh(position), tried)?;
    let answer = mistake.answer_passed_up(reply)?;
    let next = mistake.played.after();
    let judgement = weigh_with_progress(console, judge, next);
    let chance = |square| judgement.rated(square).standing.chance();
    let is_slower = moves_to_win(next, answer).is_some();
    Some(if is_slower || chance(reply) < chance(answer) {
        format!("{} missed {}.", next.turn(), square_name(answer))
    } else {
        format!("{} chose another answer.", next.turn())
    })
}
