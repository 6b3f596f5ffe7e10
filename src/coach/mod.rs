//! The coach gives hints, reviews games, explains losses and judges single moves.
//!
//! There are two coaches, and this file sends each request to the right one. The one in `small/`
//! knows the exact result of every move on one board. The one in `ultimate/` must mostly estimate.
//! Both put what they say into the types of `passage.rs`.
//!
//! - A *verdict* says what one move was: good, a mistake, or neither.
//! - A *trap* is a tempting mistake, which a hint warns of.
//! - A *strip* is a row of small boards that shows a few moves, with one *frame* for each.
//! - A *passage* is a sentence or two, called its *lead*, and perhaps a strip below them.

pub mod passage;
pub mod small;
pub mod ultimate;

use self::ultimate::doubt::how_it_is_beaten;
pub use self::ultimate::judge::Judge;
use self::ultimate::verdict::Verdict;
use crate::console::{Console, Reminder};
use crate::game::{Game, Opponent};
use crate::rules::Move;

/// The game must not be over.
pub fn hint(console: &mut Console, judge: &mut Judge, game: &Game) {
    match game {
        Game::Small(game) => small::hint::show(console, game),
        Game::Ultimate(game) => ultimate::hint::show(console, judge, game),
    }
}

pub fn review(console: &mut Console, judge: &mut Judge, game: &Game, opponent: Opponent) {
    if !game.has_begun() {
        console.say("No moves to review yet.");
        return;
    }
    match game {
        Game::Small(game) => small::review::show(console, game, opponent),
        Game::Ultimate(game) => ultimate::review::show(console, judge, game, opponent),
    }
}

/// What X can learn from a game that the computer has just won.
pub fn after_loss(console: &mut Console, game: &Game, opponent: Opponent) {
    if let Game::Small(game) = game {
        small::loss::show(console, game, opponent);
    } else if console.take_reminder(Reminder::WhatToDoAfterALoss) {
        console.say("Type r to review the game.");
    }
}

/// A move that a review names.
#[derive(Clone, Copy)]
pub struct Named {
    pub number: usize,
    pub is_mistake: bool,
}

impl Named {
    fn mistake(number: usize) -> Self {
        Self {
            number,
            is_mistake: true,
        }
    }

    fn without_blame(number: usize) -> Self {
        Self {
            number,
            is_mistake: false,
        }
    }
}

/// The mistakes that people made, and then any other move that is worth a retry. The key `t`, which
/// tries a move again, goes back to the first of them.
pub fn named_moves(
    console: &mut Console,
    judge: &mut Judge,
    game: &Game,
    opponent: Opponent,
) -> Vec<Named> {
    match game {
        Game::Small(game) => {
            let mistakes = small::review::mistakes(game, opponent);
            mistakes.into_iter().map(Named::mistake).collect()
        }
        Game::Ultimate(game) => {
            let progress = |done, all| console.think(done, all);
            let review = ultimate::review::review(judge, game, opponent, progress);
            let mut named = Vec::new();
            for (number, _) in review.mistakes {
                named.push(Named::mistake(number));
            }
            if let Some(doubt) = review.doubt
                && doubt.is_worth_a_retry()
            {
                named.push(Named::without_blame(doubt.number()));
            }
            named
        }
    }
}

pub fn is_mistake(judge: &mut Judge, played: Move) -> bool {
    match played {
        Move::Small(position, cell) => small::review::is_mistake(position, cell),
        Move::Ultimate(position, square) => judge.verdict(position, square).is_mistake(),
    }
}

/// Whether the coach can call `played` neither good nor a mistake.
pub fn is_open(judge: &mut Judge, played: Move) -> bool {
    match played {
        Move::Small(..) => false,
        Move::Ultimate(position, square) => judge.verdict(position, square) == Verdict::Open,
    }
}

/// What `game` has proved of a move of its own that is `played` again, and that a verdict cannot know.
pub fn hindsight(
    judge: &mut Judge,
    game: &Game,
    opponent: Opponent,
    played: Move,
) -> Option<String> {
    let Move::Ultimate(position, square) = played else {
        return None;
    };
    // A retry begins with a review of the game, so this takes no time.
    let review = ultimate::review::review(judge, game.as_ultimate()?, opponent, |_, _| {});
    let mut beaten = review.beaten.into_iter().map(|(_, rated)| rated);
    let same = beaten.find(|rated| (rated.start, rated.square) == (position, square))?;
    Some(format!(
        "But your own game has shown what follows the move that you tried. {}",
        how_it_is_beaten(same)
    ))
}

/// Gives the verdict on a move that was tried again.
pub fn verdict(console: &mut Console, judge: &mut Judge, played: Move, opponent: Opponent) {
    let mut voice = passage::voice(console, Some(played.mover()));
    if opponent == Opponent::Human {
        // The next prompt calls the other player "you".
        voice.you = None;
    }
    match played {
        Move::Small(position, cell) => {
            small::review::show_verdict(console, position, cell, voice);
        }
        Move::Ultimate(position, square) => {
            ultimate::feedback::show(console, judge, position, square, voice);
        }
    }
}

/// The verdict on `tried` may have shown how the other side can punish it. If the actual `reply` does
/// not, this says so, as the verdict would otherwise look false.
pub fn remark_on_the_reply(console: &mut Console, judge: &mut Judge, tried: Move, reply: Move) {
    let remark = match (tried, reply) {
        (Move::Small(position, tried), Move::Small(_, reply)) => {
            small::review::remark_on_the_reply(position, tried, reply)
        }
        (Move::Ultimate(position, tried), Move::Ultimate(_, reply)) => {
            ultimate::feedback::remark_on_the_reply(console, judge, position, tried, reply)
        }
        // Both moves are of one game, so their kinds never differ.
        (Move::Small(..), Move::Ultimate(..)) | (Move::Ultimate(..), Move::Small(..)) => None,
    };
    console.say_all(remark);
}
