//! The rules that a course ends with, followed in every game that they allow.

use super::pupil;
use crate::coach::small::testing::{assert_easy, replies};
use crate::game::SmallGame;
use crate::game::testing::games;
use crate::practice::small::first_rule::Rule;
use crate::practice::small::summary::{CLASSIC, summary};
use crate::rules::{Cell, Cells, Mark, SmallPosition, SmallRules};
use crate::valida_ganador::valida_ganador;

/// How many games there are from `position`, and how many of them X loses, if X may make any move
/// that is `allowed` and O any move at all.
fn games_and_losses(
    position: SmallPosition,
    allowed: &dyn Fn(SmallPosition) -> Cells,
) -> (usize, usize) {
    if let Some(ending) = valida_ganador(position) {
        return (1, usize::from(ending.winner() == Some(Mark::O)));
    }
    let mut moves = replies(position);
    if position.turn() == Mark::X {
        moves.retain(|&(cell, _)| allowed(position).contains(cell));
    }
    assert!(!moves.is_empty(), "no rule fits {position:?}");
    let (mut all, mut lost) = (0, 0);
    for (_, next) in moves {
        let (games, losses) = games_and_losses(next, allowed);
        all += games;
        lost += losses;
    }
    (all, lost)
}

fn by_the_first_that_fits(rules: &[Rule], position: SmallPosition) -> Cells {
    let allowed = rules.iter().map(|rule| rule.allows(position));
    allowed.fold(Cells::NONE, Cells::or)
}

fn losses_with(rules: &[Rule], opener: Mark) -> usize {
    let start = SmallPosition::start(SmallRules::Classic, opener);
    let (games, losses) = games_and_losses(start, &|at| by_the_first_that_fits(rules, at));
    assert!(games > 100);
    losses
}

#[test]
fn whoever_follows_the_classic_rules_loses_no_game() {
    let rules = CLASSIC.map(|(rule, _)| rule);
    for opener in [Mark::X, Mark::O] {
        assert_eq!(losses_with(&rules, opener), 0);
    }
}

#[test]
fn without_the_rule_for_one_crossing_or_for_several_games_are_lost() {
    for left_out in [Rule::TakeTheCrossing, Rule::KeepOBusy] {
        let mut rules = CLASSIC.map(|(rule, _)| rule).to_vec();
        rules.retain(|&rule| rule != left_out);
        assert!(losses_with(&rules, Mark::O) > 0);
    }
}

#[test]
fn the_classic_rules_allow_what_a_pupil_reads_in_their_words() {
    let rules = CLASSIC.map(|(rule, _)| rule);
    for game in games(SmallRules::Classic)
        .into_iter()
        .map(SmallGame::with_x_to_move)
    {
        if game.ending().is_none() {
            let position = game.position();
            let [win, block, cross, _, one, _, busy, any, open] =
                pupil::rules(position).map(|(_, _, cells)| cells);
            let as_read = [win, block, cross, one, busy, any, open, position.free()];
            let as_read = as_read.into_iter().fold(Cells::NONE, Cells::or);
            assert_eq!(by_the_first_that_fits(&rules, position), as_read);
        }
    }
}

#[test]
fn whoever_opens_in_the_centre_and_answers_across_it_loses_no_game_of_misere() {
    let allowed = |position: SmallPosition| {
        let theirs = position.board().cells(Mark::O);
        let across: Cells = theirs.iter().map(Cell::opposite).collect();
        (position.free() & Cells::CENTRE).or(position.free() & across)
    };
    let start = SmallPosition::start(SmallRules::Misere, Mark::X);
    let (games, losses) = games_and_losses(start, &allowed);
    assert!(games > 100 && losses == 0);
}

#[test]
fn the_rules_are_easy_to_read() {
    for line in SmallRules::all().flat_map(summary) {
        assert_easy(&line);
    }
}
