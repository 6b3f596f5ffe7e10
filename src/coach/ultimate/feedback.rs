//! What is said of a move that was tried again, or given as the answer to a puzzle.

use super::judge::Judge;
use super::judgement::Judgement;
use super::reason::{tip, what_it_does};
use super::standing::Standing::{self, Estimated, Proved};
use super::variation::moves_to_win;
use super::verdict::Verdict;
use super::with_progress;
use crate::coach::passage::{BAD, GOOD, Passage, Voice, all_lose};
use crate::console::phrases::square_name;
use crate::console::{Console, Priority};
use crate::engine::Outcome::Win;
use crate::rules::{Square, UltimatePosition};

/// Gives the verdict on a move.
pub fn show(
    console: &mut Console,
    judge: &mut Judge,
    (position, square): (UltimatePosition, Square),
    voice: Voice,
) {
    let judgement = with_progress(console, judge, position, |judge| {
        judge.examine(position, square)
    });
    let priority = match Verdict::on(&judgement, square) {
        Verdict::Mistake(_) => Priority::High,
        _ => Priority::Low,
    };
    feedback(&judgement, square, [GOOD, BAD], voice).show(console, priority);
    console.say_all(tip(&judgement, square));
}

/// A good move gets the first heading, a mistake the second, and any other move neither.
pub fn feedback(
    judgement: &Judgement,
    square: Square,
    [if_good, if_bad]: [&str; 2],
    voice: Voice,
) -> Passage {
    let played = judgement.rated(square);
    let mover = played.start.turn();
    let says = |to_you: &str, of_another: &str| match voice.you {
        Some(_) => format!("You {to_you}"),
        None => format!("{mover} {of_another}"),
    };
    match Verdict::on(judgement, square) {
        Verdict::Good => what_it_does(played, voice).headed(&match played.standing {
            // The next sentence says that it is a win.
            Proved(Win) => if_good.to_owned(),
            standing => format!("{if_good} {} at {standing}.", says("stand", "stands")),
        }),
        Verdict::Mistake(mistake) => mistake.why(voice).headed(&match mistake.fall() {
            Some(fall) => format!("{if_bad} {} {fall}.", says("fall", "falls")),
            None => format!("{if_bad} {} a quick win.", says("miss", "misses")),
        }),
        Verdict::Open if played.is_lost() => what_it_does(played, voice)
            .headed("I cannot work out whether any move saves the game. That one does not."),
        Verdict::Open => Passage::words(what_is_open(played.standing, judgement.best().standing)),
        Verdict::InALostGame => Passage::words(all_lose(judgement.moves.len()).to_owned()),
    }
}

fn what_is_open(played: Standing, best: Standing) -> String {
    let another = match (played, best) {
        (Proved(_), _) => {
            return "That move draws. I cannot work out whether another one wins.".to_owned();
        }
        (_, Proved(Win)) => "wins for sure",
        (_, Proved(_)) => "draws for sure",
        (_, Estimated(_)) => "looks better",
    };
    format!("I cannot work that move out to the end. Another one {another}.")
}

/// What to say if the other side's `reply` is not the answer that the verdict on `tried` has shown.
pub fn remark_on_the_reply(
    console: &mut Console,
    judge: &mut Judge,
    (position, tried): (UltimatePosition, Square),
    reply: Square,
) -> Option<String> {
    let mistake = judge.verdict(position, tried).mistake()?;
    let answer = mistake.answer_passed_up(reply)?;
    let next = mistake.played.after();
    let judgement = with_progress(console, judge, next, |judge| judge.weigh(next));
    let answer_wins_quickly = moves_to_win(next, answer).is_some();
    let reply_is_worse = judgement.rated(reply).standing < judgement.rated(answer).standing;
    Some(if answer_wins_quickly || reply_is_worse {
        format!("{} missed {}.", next.turn(), square_name(answer))
    } else {
        format!("{} chose another answer.", next.turn())
    })
}
