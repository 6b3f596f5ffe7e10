//! What is said of a move that was tried again, or given as the answer to a puzzle.

use super::judge::Judge;
use super::judgement::Judgement;
use super::open_move::Known;
use super::reason::{tip, what_it_does};
use super::standing::Standing::Proved;
use super::variation::moves_to_win;
use super::verdict::Verdict;
use super::with_progress;
use crate::coach::passage::{BAD, GOOD, Passage, Voice, all_lose};
use crate::console::phrases::square_name;
use crate::console::{Console, Priority};
use crate::engine::Outcome::Win;
use crate::rules::{Square, UltimatePosition};

/// The words with which a verdict begins. A move that is neither good nor a mistake gets none.
#[derive(Clone, Copy)]
pub struct Headings<'a> {
    pub if_good: &'a str,
    pub if_bad: &'a str,
}

/// Gives the verdict on a move.
pub fn show(
    console: &mut Console,
    judge: &mut Judge,
    position: UltimatePosition,
    square: Square,
    voice: Voice,
) {
    let judgement = with_progress(console, judge, position, |judge| {
        judge.examine(position, square)
    });
    let priority = match Verdict::on(&judgement, square) {
        Verdict::Mistake(_) => Priority::High,
        Verdict::Good | Verdict::Open | Verdict::InALostGame => Priority::Low,
    };
    let headings = Headings {
        if_good: GOOD,
        if_bad: BAD,
    };
    feedback(&judgement, square, headings, voice).show(console, priority);
    console.say_all(tip(&judgement, square));
}

/// Puts the verdict on `square` into words.
pub fn feedback(
    judgement: &Judgement,
    square: Square,
    headings: Headings,
    voice: Voice,
) -> Passage {
    let Headings { if_good, if_bad } = headings;
    let played = judgement.rated(square);
    let mover = played.start.turn();
    let (who, stand, fall, miss) = match voice.you {
        Some(_) => ("You".to_owned(), "stand", "fall", "miss"),
        None => (mover.to_string(), "stands", "falls", "misses"),
    };
    match Verdict::on(judgement, square) {
        Verdict::Good => {
            let heading = if played.standing == Proved(Win) {
                // The next sentence says that it is a win.
                if_good.to_owned()
            } else {
                format!("{if_good} {who} {stand} at {}.", played.standing)
            };
            what_it_does(played, voice).headed(&heading)
        }
        Verdict::Mistake(mistake) => {
            let heading = match mistake.fall() {
                Some(how_far) => format!("{if_bad} {who} {fall} {how_far}."),
                None => format!("{if_bad} {who} {miss} a quick win."),
            };
            mistake.why(voice).headed(&heading)
        }
        Verdict::Open => what_is_open(judgement, square, voice),
        Verdict::InALostGame => Passage::words(all_lose(judgement.moves.len()).to_owned()),
    }
}

fn what_is_open(judgement: &Judgement, square: Square, voice: Voice) -> Passage {
    let best = square_name(judgement.best().square);
    let unproved = |of_the_best: &str| {
        Passage::words(format!(
            "I cannot work that move out to the end. {of_the_best}"
        ))
    };
    match Known::of(judgement.rated(square), judgement.best()) {
        Known::ItLoses => what_it_does(judgement.rated(square), voice)
            .headed("I cannot work out whether any move saves the game. That one does not."),
        Known::ItDraws => Passage::words(
            "That move draws. I cannot work out whether another one wins.".to_owned(),
        ),
        Known::AnotherWins => unproved(&format!("But {best} wins for sure.")),
        Known::AnotherDraws => unproved(&format!("But {best} draws for sure.")),
        Known::AnotherLooksBetter => unproved("Another one looks better."),
    }
}

/// What to say if the other side's `reply` is not the answer that the verdict on `tried` has shown.
pub fn remark_on_the_reply(
    console: &mut Console,
    judge: &mut Judge,
    position: UltimatePosition,
    tried: Square,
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
