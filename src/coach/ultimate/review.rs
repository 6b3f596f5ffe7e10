//! Judges every move that a person made in a game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::judge::Standing;
use super::reason::{Mistake, Reason, comes_to, fall, why};
use super::variation::{Variation, moves_to_win};
use super::{chart, exchange, hint};
use crate::board::{ending, ultimate};
use crate::coach::Judge;
use crate::coach::passage::{Voice, voice};
use crate::console::phrases::square_name;
use crate::console::{Console, Priority};
use crate::engine::Outcome;
use crate::game::{Opponent, UltimateGame};
use crate::rules::{Mark, Square, UltimatePosition};
use crate::valida_ganador::valida_ganador;

pub struct Review {
    /// X's chance at the start and after each move, in per cent.
    pub chances: Vec<u8>,
    /// Each with the number of its move, the costliest first.
    pub mistakes: Vec<(usize, Mistake)>,
}

/// Calls `progress` with how many new positions are judged, and of how many.
pub fn review(
    judge: &mut Judge,
    game: &UltimateGame,
    opponent: Opponent,
    progress: impl FnMut(usize, usize),
) -> Review {
    let positions = game.turns().map(|(position, _)| position);
    let of_people = positions.filter(|position| opponent.is_person(position.turn()));
    judge.prepare(of_people.collect(), progress);

    let mut chances = vec![chance_of_x(judge, UltimatePosition::start(game.first()))];
    let mut mistakes = Vec::new();
    for (number, (position, square)) in (1..).zip(game.turns()) {
        if opponent.is_person(position.turn()) {
            let judgement = judge.weigh(position);
            chances.push(for_x(judgement.rated(square).standing, position.turn()));
            let mistake = Mistake::clearest(&judgement, square);
            mistakes.extend(mistake.map(|mistake| (number, mistake)));
        } else {
            chances.push(chance_of_x(judge, position.after_unchecked(square)));
        }
    }
    // Where the other side went on to a quick win, the reason tells of that one.
    for (number, Mistake { played, .. }) in &mut mistakes {
        let real = game.moves().get(*number).copied();
        let winning = real.filter(|&answer| moves_to_win(played.after(), answer).is_some());
        played.answer = winning.or(played.answer);
    }
    mistakes.sort_by_key(|(_, mistake)| Reverse(mistake.cost()));
    Review { chances, mistakes }
}

fn chance_of_x(judge: &mut Judge, position: UltimatePosition) -> u8 {
    match valida_ganador(position) {
        Some(ending) => Standing::Proved(Outcome::of(ending.winner(), Mark::X)).chance(),
        None => for_x(judge.weigh(position).best().standing, position.turn()),
    }
}

fn for_x(standing: Standing, side: Mark) -> u8 {
    match side {
        Mark::X => standing.chance(),
        Mark::O => 100 - standing.chance(),
    }
}

/// The chart and the costliest move come last, where they stay on the screen.
pub fn show(console: &mut Console, judge: &mut Judge, game: &UltimateGame, opponent: Opponent) {
    for (number, (position, square)) in (1..).zip(game.turns()) {
        console.say(&listed_move(number, position, square));
    }
    let ending = valida_ganador(game.position());
    if let Some(ending) = ending {
        ultimate::show(console, game);
        console.say(&ending::result(ending, opponent));
    }

    let review = review(judge, game, opponent, |done, all| console.think(done, all));
    let voice = voice(console, None);
    show_lesser_mistakes(console, game, &review.mistakes, voice);
    if ending.is_none() {
        console.say("The game as it stands:");
        ultimate::show(console, game);
        hint::show(console, judge, game);
    }
    chart::show(console, &review.chances);
    match review.mistakes.first() {
        Some((number, mistake)) => show_costliest(console, *number, mistake, voice),
        None => console.say("No move of yours was a mistake."),
    }
}

/// Ends with the board before the costliest.
fn show_lesser_mistakes(
    console: &mut Console,
    game: &UltimateGame,
    mistakes: &[(usize, Mistake)],
    voice: Voice,
) {
    let Some(((costliest, _), lesser)) = mistakes.split_first() else {
        return;
    };
    for (number, one) in lesser.iter().copied().collect::<BTreeMap<_, _>>() {
        console.say_all([mistake(number, &one, voice), better(&one, voice)]);
    }
    let is_seen =
        |(_, mistake): &(_, Mistake)| mistake.reason().is_some_and(|why| !why.is_proved());
    console.say_all(mistakes.iter().any(is_seen).then(exchange::legend));
    console.say(&format!("The game turned most here, at move {costliest}:"));
    ultimate::show(console, &game.after_first(costliest - 1));
}

/// The picture shows the move that the reason is about.
fn show_costliest(console: &mut Console, number: usize, costliest: &Mistake, voice: Voice) {
    console.keep_in_sight();
    console.say(&mistake(number, costliest, voice));
    let reason = costliest.reason();
    if let Some(Reason::Loses | Reason::AllowsADraw | Reason::Allows(_)) = reason {
        Variation::of(costliest.played).show(console, voice, Priority::High);
    }
    console.say(&better(costliest, voice));
    if let Some(Reason::MissesAWin | Reason::Misses(_) | Reason::MissesAFreeChoice) = reason {
        Variation::of(costliest.better).show(console, voice, Priority::High);
    }
}

fn listed_move(number: usize, position: UltimatePosition, square: Square) -> String {
    let line = format!(
        "{number}. {} plays {}.",
        position.turn(),
        square_name(square)
    );
    if position.takes_a_board(square) {
        format!("{line} It takes the board.")
    } else {
        line
    }
}

/// The move, its cost, and the reason if there is one.
pub fn mistake(number: usize, mistake: &Mistake, voice: Voice) -> String {
    let what = format!(
        "Move {number}: {} played {}, and fell {}.",
        mistake.played.start.turn(),
        square_name(mistake.played.square),
        fall(mistake)
    );
    match why(mistake, voice) {
        Some(why) => format!("{what}\n  Why: {why}"),
        None => what,
    }
}

/// With what it comes to, where that is a part of the reason.
pub fn better(mistake: &Mistake, voice: Voice) -> String {
    let better = format!("  Better: {}.", square_name(mistake.better.square));
    let is_worth_telling = match mistake.reason() {
        Some(Reason::MissesAWin | Reason::Allows(_) | Reason::MissesAFreeChoice) => true,
        Some(Reason::Loses) => mistake.better.standing.proved().is_some(),
        _ => false,
    };
    match comes_to(mistake.better, voice) {
        Some(result) if is_worth_telling => format!("{better} {result}"),
        _ => better,
    }
}
