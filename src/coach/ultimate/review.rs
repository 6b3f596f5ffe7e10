//! Judges every move that a person made in a game.

use std::cmp::Reverse;

use super::doubt::{Judged, costliest_open_move, greatest_fall};
use super::standing::Standing;
use super::verdict::{Mistake, Verdict};
use super::{chart, hint, reason};
use crate::board::{ending, ultimate};
use crate::coach::Judge;
use crate::coach::passage::{Passage, Voice, voice};
use crate::console::phrases::{square_name, who_played};
use crate::console::{Console, Priority};
use crate::engine::Outcome;
use crate::game::{Opponent, UltimateGame};
use crate::rules::{Mark, Move, Square, UltimatePosition};
use crate::valida_ganador::{Ending, valida_ganador};

/// More than this many are more than anyone learns from.
const MOST_MISTAKES: usize = 3;

pub struct Review {
    /// How X stands at the start and after each move.
    pub standings: Vec<Standing>,
    /// The costliest, from the worst, each with the number of its move.
    pub mistakes: Vec<(usize, Mistake)>,
    /// An open move, or in a loss that would else name none, where the chances fell most.
    pub doubt: Option<Judged>,
    pub tip: Option<String>,
}

/// Calls `progress` with how many new moves are judged, and of how many.
pub fn review(
    judge: &mut Judge,
    game: &UltimateGame,
    opponent: Opponent,
    progress: impl FnMut(usize, usize),
) -> Review {
    let is_a_persons = |position: UltimatePosition| opponent.is_person(position.turn());
    let of_people = game.turns().filter(|&(position, _)| is_a_persons(position));
    judge.prepare(of_people.collect(), progress);

    let mut standings = vec![standing_of_x(judge, UltimatePosition::start(game.first()))];
    let mut mistakes = Vec::new();
    let mut judged = Vec::new();
    // The last verdict has proved that X wins, and no answer can undo that.
    let mut is_won = false;
    for (number, (position, square)) in (1..).zip(game.turns()) {
        let before = standings[number - 1];
        if is_a_persons(position) {
            let judgement = judge.examine(position, square);
            let played = judgement.rated(square);
            let after = for_x(played.standing, position.turn());
            let verdict = Verdict::on(&judgement, square);
            standings.push(in_the_chart(verdict, before, after));
            is_won = after == Standing::Proved(Outcome::Win);
            mistakes.extend(verdict.mistake().map(|mistake| (number, mistake)));
            judged.push(Judged {
                number,
                played,
                judgement,
            });
        } else if is_won {
            standings.push(before);
        } else {
            standings.push(standing_of_x(judge, position.after_unchecked(square)));
        }
    }
    let tip = |first: &Judged| reason::tip(&first.judgement, first.played.square);
    let mut doubt = costliest_open_move(&judged);
    if let Some(winner) = game.ending().and_then(Ending::winner)
        && mistakes.is_empty()
    {
        doubt = doubt.or(greatest_fall(&judged, winner.other()));
    }
    Review {
        standings,
        mistakes: worth_naming(mistakes),
        doubt: doubt.cloned(),
        tip: judged.first().and_then(tip),
    }
}

/// A step from a proof to an estimate is drawn as a fall only if the move is a mistake.
fn in_the_chart(verdict: Verdict, before: Standing, played: Standing) -> Standing {
    match (before, played) {
        (Standing::Proved(_), Standing::Estimated(_)) if !verdict.is_mistake() => before,
        _ => played,
    }
}

/// A mistake in a game that was as good as lost teaches little, and a deeper search often finds that
/// the better move was no better. So it is named only if it is the costliest.
fn worth_naming(mut mistakes: Vec<(usize, Mistake)>) -> Vec<(usize, Mistake)> {
    mistakes.sort_by_key(|(_, mistake)| Reverse(mistake.cost()));
    let costliest = mistakes.first().map(|&(number, _)| number);
    mistakes.retain(|(number, mistake)| {
        Some(*number) == costliest || mistake.better.standing.has_a_real_chance()
    });
    mistakes.truncate(MOST_MISTAKES);
    mistakes
}

fn standing_of_x(judge: &mut Judge, position: UltimatePosition) -> Standing {
    if let Some(ending) = valida_ganador(position) {
        return Standing::Proved(Outcome::of(ending.winner(), Mark::X));
    }
    let best = judge.hint(position).judgement.best();
    for_x(best.standing, position.turn())
}

fn for_x(standing: Standing, side: Mark) -> Standing {
    match (side, standing) {
        (Mark::X, _) => standing,
        (Mark::O, Standing::Proved(outcome)) => Standing::Proved(outcome.opposite()),
        (Mark::O, Standing::Estimated(chance)) => Standing::Estimated(100 - chance),
    }
}

/// The move that `t` goes to comes last, where it stays on the screen with its board.
pub fn show(console: &mut Console, judge: &mut Judge, game: &UltimateGame, opponent: Opponent) {
    for (number, (position, square)) in (1..).zip(game.turns()) {
        console.say(&listed_move(number, position, square));
    }
    let review = review(judge, game, opponent, |done, all| console.think(done, all));
    ultimate::show(console, game);
    match game.ending() {
        Some(ending) => console.say(&ending::result(ending, opponent)),
        None => hint::show(console, judge, game),
    }
    chart::show(console, &review.standings);
    console.say_all(review.tip);

    let voice = voice(console, None);
    let told = |&(number, mistake): &(usize, Mistake)| (number, passages(number, &mistake, voice));
    let mut named: Vec<_> = review.mistakes.iter().map(told).collect();
    if let Some(doubt) = review.doubt {
        let hinted = judge.hint(doubt.played.start).judgement.best().square;
        named.push((doubt.number, vec![Passage::words(doubt.told(hinted))]));
    }
    let Some(((number, first), others)) = named.split_first_mut() else {
        console.say("No move of yours was a mistake.");
        return;
    };
    others.sort_by_key(|&(number, _)| number);
    for passage in others.iter().flat_map(|(_, passages)| passages) {
        passage.show(console, Priority::High);
    }
    console.say(&format!("The board before move {number}:"));
    console.keep_in_sight();
    ultimate::show(console, &game.after_first(*number - 1));
    console.keep_in_sight();
    for passage in first {
        passage.show(console, Priority::High);
    }
}

/// The move and its cost, the reason if there is one, and the better move. Only a win that takes
/// several moves gets a strip, as the board shows the rest.
pub fn passages(number: usize, mistake: &Mistake, voice: Voice) -> Vec<Passage> {
    let played = who_played(Move::Ultimate(mistake.played.start, mistake.played.square));
    let cost = match mistake.fall() {
        Some(fall) => format!("Move {number}: {played}, and fell {fall}."),
        None => format!("Move {number}: {played}, and missed a quick win."),
    };
    let mut passages = vec![Passage::words(cost)];
    let why = mistake.why(voice);
    if !why.lead.is_empty() {
        passages.push(Passage::words(why.lead).headed("  Why:"));
    } else if let Some(mut line) = why.illustration {
        line.intro = format!("  Why: {}", line.intro);
        line.stand_in = format!("  Why: {}", line.stand_in);
        passages.push(Passage::picture(line));
    }
    let better = format!("  Better: {}.", square_name(mistake.better.square));
    passages.push(mistake.merit(voice).headed(&better));
    passages
}

fn listed_move(number: usize, position: UltimatePosition, square: Square) -> String {
    let mark = position.turn();
    let line = format!("{number}. {mark} plays {}.", square_name(square));
    if position.takes_a_board(square) {
        format!("{line} It takes the board.")
    } else {
        line
    }
}
