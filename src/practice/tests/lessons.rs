//! The lessons on one board, as the pupil follows them.

use std::collections::HashSet;

use super::own_games;
use super::pupil::{allowed, crossings, gaps, pupils_moves};
use crate::coach::passage::Passage;
use crate::coach::small::review::is_mistake;
use crate::coach::small::testing::{assert_easy, voices};
use crate::coach::small::testing::{can_force_a_win, replies};
use crate::game::testing::rng;
use crate::practice::small::lessons::{example, illustration, rule, step_that_solves};
use crate::practice::small::positions::by_step;
use crate::practice::step::Step;
use crate::rules::{Cells, Mark, SmallPosition, SmallRules};

#[test]
fn the_pupil_never_loses_whoever_opens_and_whatever_is_left_to_choice() {
    fn games(position: SmallPosition) -> usize {
        assert!(!can_force_a_win(Mark::O, position), "{position:?}");
        let mut next = replies(position);
        if position.turn() == Mark::X && !next.is_empty() {
            next.retain(|&(cell, _)| pupils_moves(position).contains(cell));
        }
        next.into_iter()
            .map(|(_, next)| games(next))
            .sum::<usize>()
            .max(1)
    }
    for first in [Mark::X, Mark::O] {
        assert!(games(SmallPosition::start(SmallRules::Classic, first)) > 100);
    }
}

#[test]
fn the_pupil_solves_every_puzzle_of_the_course() {
    for game in by_step(SmallRules::Classic, &mut rng(0)).concat() {
        let position = game.position();
        assert!(
            pupils_moves(position)
                .iter()
                .all(|cell| !is_mistake(position, cell)),
            "{game:?}"
        );
    }
}

/// Every puzzle of the course under `rules`, with its step.
fn puzzles(rules: SmallRules) -> impl Iterator<Item = (Step, SmallPosition)> {
    let steps = Step::ALL.into_iter().zip(by_step(rules, &mut rng(0)));
    steps.flat_map(|(step, games)| games.into_iter().map(move |game| (step, game.position())))
}

#[test]
fn each_example_is_decided_by_its_own_lesson_and_is_never_the_puzzle() {
    let own = own_games::games().into_iter().map(|game| game.position());
    let own = own.map(|puzzle| (step_that_solves(puzzle), puzzle));
    for (step, puzzle) in puzzles(SmallRules::Classic).chain(own) {
        let frames = example(puzzle).moments;
        let position = frames[0].position;
        assert_ne!(position.board(), puzzle.board());
        assert_eq!(rule(step, position), rule(step, puzzle));
        let deciding = Step::ALL
            .into_iter()
            .find(|&step| !allowed(step, position).is_empty());
        assert_eq!(position.turn(), Mark::X);
        assert_eq!(deciding, Some(step_that_solves(puzzle)));
        let step = deciding.unwrap();
        assert!(allowed(step, position).contains(frames[1].play.cell));
        assert!(pupils_moves(position).contains(frames[1].play.cell));
        // A crossing that is prepared is shown after O's block.
        let is_prepared = step == Step::Third && crossings(position, Mark::X).is_empty();
        let marked = &frames[if is_prepared { 2 } else { 0 }];
        let pointed_out = match step {
            Step::Third => crossings(marked.position, Mark::X),
            Step::Fourth => crossings(marked.position, Mark::O),
            _ => Cells::NONE,
        };
        let forks: Cells = marked.forks.iter().map(|fork| fork.at).collect();
        assert_eq!(forks, pointed_out);
        if is_prepared {
            // The example is of the hard case, in which X must block too.
            assert_eq!(gaps(marked.position, Mark::O), frames[3].play.cell.into());
            assert!(forks.contains(frames[3].play.cell));
        }
    }
}

#[test]
fn the_fourth_step_tells_the_one_case_that_solves_its_puzzle() {
    let mut cases = HashSet::new();
    for (step, puzzle) in puzzles(SmallRules::Classic).filter(|&(step, _)| step == Step::Fourth) {
        let told = rule(step, puzzle);
        let theirs = crossings(puzzle, Mark::O);
        let diverts = |cell| {
            let threats = gaps(puzzle.after_unchecked(cell), Mark::X);
            !threats.is_empty() && (threats & theirs).is_empty()
        };
        let moves = if told.contains("Make O block") {
            puzzle.free().filter(diverts)
        } else {
            theirs
        };
        assert_eq!(told.contains("several"), theirs.len() > 1);
        assert!(!moves.is_empty() && moves.iter().all(|cell| !is_mistake(puzzle, cell)));
        cases.insert(told);
    }
    assert_eq!(cases.len(), 3);
}

#[test]
fn the_lessons_are_easy_to_read() {
    for (step, puzzle) in SmallRules::all().flat_map(puzzles) {
        assert_easy(rule(step, puzzle));
    }
    for (_, puzzle) in puzzles(SmallRules::Classic) {
        for voice in voices(Some(Mark::X)) {
            assert_easy(&Passage::picture(illustration(puzzle, voice)).told());
        }
    }
}
