//! The coach's screens in ultimate: a hint, a review and a verdict.

use super::chart::chart;
use super::hint::Pitfall;
use super::judge::judge;
use super::reason::{Mistake, Reason};
use super::review::Review;
use super::variation::Variation;
use super::{exchange, hint, review, variation, verdict};
use crate::backgrounds::scene::Scenery;
use crate::board::ultimate::show;
use crate::board::{ending, rule_sets, turn, ultimate};
use crate::coach::passage::{Voice, voice};
use crate::console::{Console, Priority, Reminder};
use crate::engine::Outcome;
use crate::game::{Opponent, UltimateGame};
use crate::practice::remedy::remedy;
use crate::rules::{Square, UltimatePosition};
use crate::valida_ganador::valida_ganador;

pub fn after_loss(console: &mut Console) {
    let is_due = console.is_due(Reminder::WhatToDoAfterALoss);
    console.say_all(is_due.then_some(review::AFTER_LOSS));
}

/// Draws moves that could be played, or tells them.
pub fn strip(console: &mut Console, variation: &Variation, voice: Voice, priority: Priority) {
    if !voice.has_pictures {
        return console.say(&variation::told(variation, voice));
    }
    console.if_there_is_room(priority, |console| {
        console.say(voice.it_could_go());
        console.draw(&variation::strip(variation, voice, console.look()));
    });
}

/// It weighs the whole position, even if a board has been picked.
pub fn hint(console: &mut Console, game: &UltimateGame) {
    let position = game.whole_position();
    let hint = hint::hint(position);
    let best = hint.judgement.best();
    let voice = voice(console, Some(position.turn()));
    console.keep_in_sight();
    console.say(&hint::advice(&hint, voice));
    let wrong_pick = game
        .chosen_board()
        .filter(|&board| board != best.square.board);
    console.say_all(wrong_pick.map(hint::wrong_pick));
    let variation = Variation::of(best);
    if best.standing.proved() == Some(Outcome::Win) && variation.moves.len() > 1 {
        strip(console, &variation, voice, Priority::High);
    }
    if let Some(pitfall) = &hint.pitfall {
        console.say(&hint::pitfall(pitfall, voice));
    }
    console.say(&hint::chances(&hint.judgement));
    if console.is_due(Reminder::LegendOfAHint) {
        console.say(rule_sets::CHANCE);
        console.if_there_is_room(Priority::Low, |console| console.say(&exchange::legend()));
    }

    if !voice.has_pictures {
        return;
    }
    console.if_there_is_room(Priority::Low, |console| {
        if position.in_play().is_none() {
            console.say(&turn::title(best.square.board));
        }
        console.figure(&ultimate::board_and_chances(
            &hint.judgement,
            console.look(),
        ));
    });
}

/// Says whether a move is good, under the first heading or the second, and returns that.
pub fn verdict(
    console: &mut Console,
    position: UltimatePosition,
    square: Square,
    [if_good, if_bad]: [&str; 2],
) -> bool {
    let judgement = judge(position);
    let played = judgement.rated(square);
    let voice = voice(console, Some(position.turn()));
    let Some(mistake) = Mistake::of(&judgement, square) else {
        console.say(&verdict::good(if_good, played, voice));
        if played.standing.proved() == Some(Outcome::Win) {
            strip(console, &Variation::of(played), voice, Priority::Low);
        } else if let Some(Pitfall::Trap(trap, _)) = hint::hint(position).pitfall {
            console.say_all(verdict::avoided(&trap, voice));
        }
        return true;
    };
    console.say(&verdict::bad(if_bad, &mistake, voice));
    strip(console, &Variation::of(played), voice, Priority::High);
    false
}

pub fn think_through(console: &mut Console, game: &UltimateGame, opponent: Opponent) -> Review {
    let progress = |done, all| console.progress(review::THINKING, done, all);
    review::review(game, opponent, progress)
}

/// The chart and the costliest move come last, where they stay on the screen.
pub fn review(console: &mut Console, game: &UltimateGame, opponent: Opponent) {
    let no_scenery = &Scenery::default();
    for (number, (position, square)) in (1..).zip(game.turns()) {
        console.say(&review::listed_move(number, position, square));
    }
    let ending = valida_ganador(game.position());
    if let Some(ending) = ending {
        show(console, game, no_scenery);
        console.say(&ending::result(ending, opponent));
    }

    let review = think_through(console, game, opponent);
    let voice = voice(console, None);
    if let Some(((costliest, _), others)) = review.mistakes.split_first() {
        lesser_mistakes(console, others.to_vec(), voice);
        let is_seen =
            |(_, mistake): &(_, Mistake)| mistake.reason().is_some_and(|why| !why.is_proved());
        console.say_all(review.mistakes.iter().any(is_seen).then(exchange::legend));
        console.say(&review::before_the_costliest(*costliest));
        show(console, &game.after_first(costliest - 1), no_scenery);
    }
    if ending.is_none() {
        console.say(review::AS_IT_STANDS);
        show(console, game, no_scenery);
        hint(console, game);
    }

    if voice.has_pictures {
        console.say(review::CHART_TITLE);
        console.draw(&chart(&review.chances, console.look()));
    } else {
        console.say(&review::chances_told(&review.chances));
    }
    let Some((number, mistake)) = review.mistakes.first() else {
        return console.say(review::NO_MISTAKE);
    };
    costliest_mistake(console, *number, mistake, voice);
    console.say_all(review.mistakes.iter().find_map(|(number, mistake)| {
        let (subject, step) = remedy(mistake)?;
        Some(review::remedy(*number, subject, step))
    }));
}

fn lesser_mistakes(console: &mut Console, mut mistakes: Vec<(usize, Mistake)>, voice: Voice) {
    mistakes.sort_by_key(|&(number, _)| number);
    for (number, mistake) in mistakes {
        console.say(&review::mistake(number, &mistake, voice));
        console.say(&review::better(&mistake, voice));
    }
}

fn costliest_mistake(console: &mut Console, number: usize, mistake: &Mistake, voice: Voice) {
    console.keep_in_sight();
    console.say(&review::mistake(number, mistake, voice));
    let better = review::better(mistake, voice);
    // The picture shows the move that the reason is about.
    match mistake.reason() {
        Some(Reason::Loses | Reason::AllowsADraw | Reason::Allows(_)) => {
            let variation = Variation::of(mistake.played);
            strip(console, &variation, voice, Priority::High);
            console.say(&better);
        }
        Some(Reason::MissesAWin | Reason::Misses(_) | Reason::MissesAFreeChoice) => {
            console.say(&better);
            let variation = Variation::of(mistake.better);
            strip(console, &variation, voice, Priority::High);
        }
        None => console.say(&better),
    }
}
