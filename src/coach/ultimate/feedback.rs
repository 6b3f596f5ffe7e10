//! What is said of a move that was tried again, or given as the answer to a puzzle.

use super::judge::Judge;
use super::judgement::{Judgement, RatedMove};
use super::reason::{tip, what_it_does};
use super::standing::Standing::{Estimated, Proved};
use super::variation::moves_to_win;
use super::verdict::Verdict;
use super::with_progress;
use crate::coach::passage::{Passage, Voice, all_lose};
use crate::console::phrases::square_name;
use crate::console::{Console, Priority};
use crate::engine::Outcome::{Loss, Win};
use crate::rules::{Square, UltimatePosition};

/// Gives the verdict on a move, and returns whether it fails: it is a mistake, or is proved to lose
/// where another move may not.
pub fn show(
    console: &mut Console,
    judge: &mut Judge,
    (position, square): (UltimatePosition, Square),
    headings: [&str; 2],
    voice: Voice,
) -> bool {
    let judgement = with_progress(console, judge, position, |judge| {
        judge.examine(position, square)
    });
    let verdict = Verdict::on(&judgement, square);
    let is_lost = judgement.rated(square).is_lost();
    let fails = verdict.is_mistake() || (verdict == Verdict::Open && is_lost);
    let priority = if fails { Priority::High } else { Priority::Low };
    feedback(&judgement, square, headings, voice).show(console, priority);
    console.say_all(tip(&judgement, square));
    fails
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
        Verdict::Open => what_is_open(judgement, played, voice),
        Verdict::InALostGame => Passage::words(all_lose(judgement.moves.len()).to_owned()),
    }
}

/// What is known of an open move, and of the one that may be better.
pub fn what_is_open(judgement: &Judgement, played: RatedMove, voice: Voice) -> Passage {
    let mut moves = judgement.moves.iter().copied();
    let unproved = moves.find(|other| played.is_proved() && !other.is_proved());
    let other = unproved.unwrap_or(judgement.best());
    let name = square_name(other.square);
    let question = match (played.standing, other.standing) {
        (Proved(Loss), _) => format!("{name} saves the game, but this move does not"),
        (Proved(_), _) => format!("{name} wins, but this move is a draw"),
        (_, Proved(Win)) => format!("this move wins, but {name} does"),
        (_, Proved(_)) => format!("this move saves the game, but {name} is a draw"),
        (own, Estimated(best)) => format!("{name} ({best}%) is better than this move ({own})"),
    };
    // Scripts take "I cannot work" for the verdict on a move that they have just typed.
    let know = if voice.looks_back { "tell" } else { "work out" };
    let heading = format!("I cannot {know} whether {question}.");
    if played.is_lost() {
        return what_it_does(played, voice).headed(&heading);
    }
    Passage::words(heading)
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
