//! Judges every move that a person made in a game.

use std::cmp::Reverse;

use super::doubt::{Doubt, how_it_is_beaten};
use super::judged::{Judged, judge_peoples_moves};
use super::judgement::RatedMove;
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

/// A review names at most this many mistakes, as nobody learns from a longer list.
const MOST_MISTAKES: usize = 3;

pub struct Review {
    /// How X stands at the start and after each move.
    pub standings: Vec<Standing>,
    /// The costliest, from the worst, each with the number of its move.
    pub mistakes: Vec<(usize, Mistake)>,
    pub doubt: Option<Doubt>,
    /// The moves that only the rest of the game has proved to lose, each with its number.
    pub beaten: Vec<(usize, RatedMove)>,
    pub tip: Option<String>,
}

impl Review {
    fn speaks_of(&self, number: usize) -> bool {
        let is_a_mistake = self.mistakes.iter().any(|&(named, _)| named == number);
        is_a_mistake
            || self
                .doubt
                .as_ref()
                .is_some_and(|doubt| doubt.speaks_of(number))
    }
}

/// Calls `progress` with how many new moves are judged, and of how many.
pub fn review(
    judge: &mut Judge,
    game: &UltimateGame,
    opponent: Opponent,
    progress: impl FnMut(usize, usize),
) -> Review {
    let judged = judge_peoples_moves(judge, game, opponent, progress);
    let mistakes = mistakes_to_name(&judged);
    let mut doubt = Doubt::about_an_open_move(&judged);
    if mistakes.is_empty() && doubt.is_none() {
        let winner = game.ending().and_then(Ending::winner);
        doubt = Doubt::about_the_turn(&judged, winner.map(Mark::other));
    }
    let tip = match judged.first() {
        Some(first) => reason::tip(&first.judgement, first.played.square),
        None => None,
    };
    let beaten = judged.iter().filter(|one| one.is_beaten_in_hindsight());
    Review {
        standings: standings(judge, game, &judged),
        mistakes,
        doubt,
        beaten: beaten.map(|one| (one.number, one.played)).collect(),
        tip,
    }
}

/// How X stands at the start and after each move. The moves that are not `judged` are the
/// computer's.
fn standings(judge: &mut Judge, game: &UltimateGame, judged: &[Judged]) -> Vec<Standing> {
    let mut standing = standing_of_x(judge, UltimatePosition::start(game.first()));
    let mut standings = vec![standing];
    // Once a verdict has proved that X wins, no answer of the computer's can undo that.
    let mut is_won = false;
    for (number, (position, square)) in (1..).zip(game.turns()) {
        if let Some(one) = judged.iter().find(|one| one.number == number) {
            let after = for_x(one.played.standing, one.mover());
            is_won = after == Standing::Proved(Outcome::Win);
            standing = in_the_chart(one.verdict, standing, after);
        } else if !is_won {
            standing = standing_of_x(judge, position.after_unchecked(square));
        }
        standings.push(standing);
    }
    standings
}

/// The standing to draw after a move. Going from a proof to an estimate would look like a fall, so
/// the proof stays unless the move is a mistake.
fn in_the_chart(verdict: Verdict, before: Standing, played: Standing) -> Standing {
    let loses_the_proof = before.proved().is_some() && played.proved().is_none();
    if loses_the_proof && !verdict.is_mistake() {
        before
    } else {
        played
    }
}

/// A mistake in a game that was as good as lost teaches little, and a deeper search often finds that
/// the better move was no better. So it is named only if it is the costliest.
fn mistakes_to_name(judged: &[Judged]) -> Vec<(usize, Mistake)> {
    let mut mistakes = Vec::new();
    for one in judged {
        if let Verdict::Mistake(mistake) = one.verdict {
            mistakes.push((one, mistake));
        }
    }
    mistakes.sort_by_key(|(_, mistake)| Reverse(mistake.cost()));

    let mut named = Vec::new();
    for (one, mut mistake) in mistakes {
        let is_the_costliest = named.is_empty();
        if is_the_costliest || mistake.better.standing.has_a_real_chance() {
            // The verdict may have had only an estimate of a move that has since been proved lost.
            if one.played.is_lost() {
                mistake.played = one.played;
            }
            named.push((one.number, mistake));
        }
    }
    named.truncate(MOST_MISTAKES);
    named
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

/// The chief remark, on the move that the key `t` tries again, comes last. So it stays on the screen
/// with its board.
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
    console.say_all(review.tip.as_ref());
    for &(number, played) in &review.beaten {
        if !review.speaks_of(number) {
            let beaten = how_it_is_beaten(played);
            console.say(&format!(
                "Later play shows that move {number} can be beaten. {beaten}"
            ));
        }
    }

    let voice = voice(console, None);
    let mut remarks = Vec::new();
    for (number, mistake) in review.mistakes {
        let passages = passages(number, &mistake, voice);
        remarks.push(Remark { number, passages });
    }
    if let Some(doubt) = review.doubt {
        remarks.push(Remark {
            number: doubt.number(),
            passages: vec![Passage::words(doubt.told())],
        });
    }
    let Some((chief, others)) = remarks.split_first_mut() else {
        console.say("No move of yours was a mistake.");
        return;
    };
    others.sort_by_key(|remark| remark.number);
    for remark in others {
        remark.show(console);
    }
    console.say(&format!("The board before move {}:", chief.number));
    console.keep_in_sight();
    ultimate::show(console, &game.after_first(chief.number - 1));
    console.keep_in_sight();
    chief.show(console);
}

/// What the review says of the move with this `number`.
struct Remark {
    number: usize,
    passages: Vec<Passage>,
}

impl Remark {
    fn show(&self, console: &mut Console) {
        for passage in &self.passages {
            passage.show(console, Priority::High);
        }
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
