//! Judges every move that a person made in a game.

use std::cmp::Reverse;

use super::judge::{Standing, judge, prepare};
use super::quick_win::moves_to_win;
use super::reason::Mistake;
use crate::engine::Outcome;
use crate::game::{Opponent, UltimateGame};
use crate::rules::{Mark, UltimatePosition};
use crate::valida_ganador::valida_ganador;

pub struct Review {
    /// X's chance at the start and after each move, in per cent.
    pub chances: Vec<u8>,
    /// Each with the number of its move, the costliest first.
    pub mistakes: Vec<(usize, Mistake)>,
}

/// Calls `progress` with how many new positions are judged, and of how many.
pub fn review(
    game: &UltimateGame,
    opponent: Opponent,
    progress: impl FnMut(usize, usize),
) -> Review {
    let positions = game.turns().map(|(position, _)| position);
    let of_people = positions.filter(|position| opponent.is_person(position.turn()));
    prepare(of_people.collect(), progress);

    let mut chances = vec![chance_of_x(UltimatePosition::start(game.first()))];
    let mut mistakes = Vec::new();
    for (number, (position, square)) in (1..).zip(game.turns()) {
        if opponent.is_person(position.turn()) {
            let judgement = judge(position);
            chances.push(for_x(judgement.rated(square).standing, position.turn()));
            let mistake = Mistake::clearest(&judgement, square);
            mistakes.extend(mistake.map(|mistake| (number, mistake)));
        } else {
            chances.push(chance_of_x(position.after_unchecked(square)));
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

fn chance_of_x(position: UltimatePosition) -> u8 {
    match valida_ganador(position) {
        Some(ending) => Standing::Proved(Outcome::of(ending.winner(), Mark::X)).chance(),
        None => for_x(judge(position).best().standing, position.turn()),
    }
}

fn for_x(standing: Standing, side: Mark) -> u8 {
    match side {
        Mark::X => standing.chance(),
        Mark::O => 100 - standing.chance(),
    }
}
