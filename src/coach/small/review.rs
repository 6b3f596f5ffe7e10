//! Goes through a game and finds what there is to learn from each move.

use super::explain::{Explanation, explain, passed_up};
use super::hint::{self, advised_move};
use super::plan::End;
use super::reason::Reason;
use super::wording::{played, reason, supposed};
use crate::board::{ending, small};
use crate::coach::passage::{BAD, GOOD, Passage, Voice, all_lose, voice};
use crate::console::{Console, Priority};
use crate::engine::Outcome;
use crate::engine::solver::{sound_moves, value, value_of_move};
use crate::game::{Opponent, SmallGame};
use crate::rules::{Cell, Cells, SmallPosition};

/// One move of a reviewed game.
#[derive(Clone, Debug)]
pub struct ReviewedMove {
    /// Counted from 1.
    pub number: usize,
    /// As it was before the move.
    pub position: SmallPosition,
    pub cell: Cell,
    pub mistake: Option<Mistake>,
    /// A win in one, or the block of a single threat, that the move passed up.
    pub missed: Option<Explanation>,
}

/// A move that lowered the result of best play.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub before: Outcome,
    /// The moves that would have kept `before`.
    pub better: Cells,
    pub played: Explanation,
    pub advised: Explanation,
}

pub fn review(game: &SmallGame) -> impl Iterator<Item = ReviewedMove> {
    (1..)
        .zip(game.turns())
        .map(|(number, (position, cell))| ReviewedMove {
            number,
            position,
            cell,
            mistake: mistake(position, cell),
            missed: passed_up(position, cell),
        })
}

fn mistake(position: SmallPosition, cell: Cell) -> Option<Mistake> {
    if !is_mistake(position, cell) {
        return None;
    }
    Some(Mistake {
        before: value(position).outcome(),
        better: sound_moves(position),
        played: explain(position, cell),
        advised: explain(position, advised_move(position)),
    })
}

pub fn is_mistake(position: SmallPosition, cell: Cell) -> bool {
    value_of_move(position, cell).outcome() < value(position).outcome()
}

/// The numbers of the mistakes that people made, the latest first.
pub fn mistakes(game: &SmallGame, opponent: Opponent) -> Vec<usize> {
    let mut numbers = Vec::new();
    for (number, (position, cell)) in (1..).zip(game.turns()) {
        if opponent.is_person(position.turn()) && is_mistake(position, cell) {
            numbers.push(number);
        }
    }
    numbers.reverse();
    numbers
}

pub fn show(console: &mut Console, game: &SmallGame, opponent: Opponent) {
    let voice = voice(console, None);
    let mistakes = mistakes(game, opponent);
    for reviewed in review(game) {
        if mistakes.contains(&reviewed.number) || reviewed.number == game.moves().len() {
            console.keep_in_sight();
        }
        console.say(&reviewed_move(&reviewed));
        if let Some(mut comment) = comment(&reviewed, voice) {
            if !opponent.is_person(reviewed.position.turn()) {
                comment.illustration = None;
            }
            comment.show(console, Priority::High);
        }
    }
    if let Some(ending) = game.ending() {
        console.if_there_is_room(Priority::Low, |console| small::show(console, game));
        console.say(&ending::result(ending, opponent));
        return;
    }
    // A hint draws the board, but does not read it out.
    if !voice.has_pictures {
        small::show(console, game);
    }
    hint::show(console, game);
}

/// Reviews one move that was tried again.
pub fn show_verdict(console: &mut Console, position: SmallPosition, cell: Cell, voice: Voice) {
    let explanation = explain(position, cell);
    if is_mistake(position, cell) {
        let verdict = played(&explanation, voice).headed(BAD);
        verdict.show(console, Priority::High);
        return;
    }
    let verdict = match explanation.outcome {
        Outcome::Loss => all_lose(position.free().iter().count()).to_owned(),
        Outcome::Win | Outcome::Draw => format!("{GOOD} {}", reason(&explanation, voice)),
    };
    console.say(&verdict);
}

/// What to say if `reply` is worse than the answer that the verdict on `tried` has shown.
pub fn remark_on_the_reply(position: SmallPosition, tried: Cell, reply: Cell) -> Option<String> {
    let strip = explain(position, tried).strip();
    let answer = strip.moments.get(1)?.play;
    let next = position.after_unchecked(tried);
    let is_worse = value_of_move(next, reply) < value_of_move(next, answer.cell);
    if is_mistake(position, tried) && is_worse {
        Some(format!("{} missed {}.", answer.mark, answer.cell))
    } else {
        None
    }
}

fn reviewed_move(reviewed: &ReviewedMove) -> String {
    let mark = reviewed.position.turn();
    let ReviewedMove { number, cell, .. } = reviewed;
    let mut parts = vec![format!("{number}. {mark} plays {cell}.")];
    if let Some(mistake) = &reviewed.mistake {
        let before = a_result(mistake.before);
        let after = a_result(mistake.played.outcome);
        parts.push(format!("Mistake: {before} became {after}."));
        parts.push(format!("Better: {}.", mistake.better));
    }
    if let Some(cell) = reviewed.position.next_to_go(mark) {
        parts.push(format!("{mark}'s mark on {cell} goes."));
    }
    parts.join(" ")
}

fn a_result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "a win",
        Outcome::Draw => "a draw",
        Outcome::Loss => "a loss",
    }
}

/// What stands below a move, if there is anything to learn from it.
pub fn comment(reviewed: &ReviewedMove, voice: Voice) -> Option<Passage> {
    match (&reviewed.mistake, &reviewed.missed) {
        (Some(mistake), _) => Some(why(mistake, voice).headed("  Why:")),
        (None, Some(missed)) => Some(instead(missed, voice).headed("  Missed:")),
        (None, None) => None,
    }
}

/// What the move missed, what it allowed, or both.
pub fn why(mistake: &Mistake, voice: Voice) -> Passage {
    if mistake.played.outcome == Outcome::Draw {
        return instead(&mistake.advised, voice);
    }
    let allowed = played(&mistake.played, voice);
    if let Reason::Finishes(_) = mistake.advised.reason {
        let Explanation { position, cell, .. } = mistake.advised;
        allowed.headed(&format!("{} missed the win at {cell}.", position.turn()))
    } else {
        allowed
    }
}

/// Tells of the `better` move, which could have been played instead.
fn instead(better: &Explanation, voice: Voice) -> Passage {
    let mark = better.position.turn();
    let cell = better.cell;
    let heading = match better.outcome {
        Outcome::Win => format!("{mark} could have won with {cell}."),
        Outcome::Draw | Outcome::Loss => format!("{mark} could have played {cell}."),
    };
    let without_rule = Explanation {
        only: None,
        ..better.clone()
    };
    let mut passage = supposed(&without_rule, voice).headed(&heading);
    // The heading has named the move, so a strip of that one move would add nothing.
    if let Some(shown) = &passage.illustration
        && shown.frames.len() == 1
    {
        // The words that close a fork's strip only repeat the lead.
        if !ends_in_a_fork(&better.reason) {
            passage.lead = format!("{} {}", passage.lead, shown.close);
        }
        passage.illustration = None;
    }
    passage
}

fn ends_in_a_fork(reason: &Reason) -> bool {
    let Reason::Decides(plan) = reason else {
        return false;
    };
    matches!(plan.end, End::TwoThreats(_))
}
