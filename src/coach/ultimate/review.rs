//! Judges every move that a person made in a game.

use std::cmp::Reverse;

use super::judge::{Standing, judge, prepare};
use super::quick_win::moves_to_win;
use super::reason::{Mistake, Reason, comes_to, fall, why};
use crate::coach::passage::Voice;
use crate::console::phrases::{command, square_name};
use crate::engine::Outcome;
use crate::game::notation::rules_name;
use crate::game::{Opponent, UltimateGame};
use crate::practice::subject::{Step, Subject};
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

pub const THINKING: &str = "Thinking";
pub const CHART_TITLE: &str = "X's chances, move by move (estimated):";
/// For the top, the middle and the bottom of the chart.
pub const CHART_LABELS: [&str; 3] = ["X wins", "even", "O wins"];
pub const AS_IT_STANDS: &str = "The game as it stands:";
pub const NO_MISTAKE: &str = "No move of yours was a mistake.";
pub const AFTER_LOSS: &str = "Type r to see where the game turned, or t to play on from there.";

pub fn listed_move(number: usize, position: UltimatePosition, square: Square) -> String {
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

/// In place of the chart, for a screen reader.
pub fn chances_told(chances: &[u8]) -> String {
    let every_fifth = chances
        .iter()
        .enumerate()
        .filter(|&(moves, _)| moves % 5 == 0 || moves + 1 == chances.len());
    let parts: Vec<_> = every_fifth
        .map(|(moves, chance)| format!("{chance}% after {moves}"))
        .collect();
    format!("{CHART_TITLE} {}.", parts.join(", "))
}

pub fn before_the_costliest(number: usize) -> String {
    format!("The game turned most here, at move {number}:")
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

/// Points to the step that teaches what move `number` overlooked.
pub fn remedy(number: usize, subject: Subject, step: Step) -> String {
    format!(
        "To practise for move {number}: {}",
        step_command(subject, step)
    )
}

fn step_command(subject: Subject, step: Step) -> String {
    let step = step.number();
    command(&match subject {
        Subject::Tactics(rules) => format!("practice {step} --rules {}", rules_name(rules)),
        Subject::Strategy => format!("practice strategy {step}"),
    })
}
