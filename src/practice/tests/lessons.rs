//! A pupil who knows nothing but the sentences of the five lessons.

use std::collections::HashSet;

use crate::coach::passage::Passage;
use crate::coach::small::review::is_mistake;
use crate::coach::small::tests::claims::{can_force_a_win, replies};
use crate::coach::small::tests::passages::{assert_easy, voices};
use crate::game::testing::rng;
use crate::practice::lessons::{example, illustration, rule};
use crate::practice::small::by_step;
use crate::practice::subject::Step;
use crate::rules::{Cells, LINES, Mark, SmallPosition, SmallRules};

/// The lines with this many of `mark`, and none of the other side's.
fn lines(position: SmallPosition, mark: Mark, count: u32) -> Vec<Cells> {
    let on = |line: Cells, mark| (line & position.board().cells(mark)).len();
    LINES
        .into_iter()
        .filter(|&line| on(line, mark) == count && on(line, mark.other()) == 0)
        .collect()
}

fn gaps(position: SmallPosition, mark: Mark) -> Cells {
    lines(position, mark, 2)
        .into_iter()
        .flatten()
        .collect::<Cells>()
        & position.free()
}

pub fn crossings(position: SmallPosition, mark: Mark) -> Cells {
    let lines = lines(position, mark, 1);
    position
        .free()
        .filter(|cell| lines.iter().filter(|line| line.contains(cell)).count() > 1)
}

/// Every move that a step allows. There is none if the step does not fit.
fn allowed(step: Step, position: SmallPosition) -> Cells {
    let theirs = crossings(position, Mark::O);
    let is_blocked_away = |cell| {
        let threats = gaps(position.after_unchecked(cell), Mark::X);
        !threats.is_empty() && (threats & theirs).is_empty()
    };
    match step {
        Step::First => gaps(position, Mark::X),
        Step::Second => gaps(position, Mark::O),
        Step::Third => crossings(position, Mark::X),
        Step::Fourth if theirs.len() > 1 => position.free().filter(is_blocked_away).or(theirs),
        Step::Fourth => theirs,
        Step::Fifth => (position.free() & Cells::CENTRE).or(position.free() & Cells::CORNERS),
    }
}

pub fn pupils_moves(position: SmallPosition) -> Cells {
    let by_step = Step::ALL.map(|step| allowed(step, position));
    by_step
        .into_iter()
        .fold(Cells::NONE, Cells::or)
        .or(position.free())
}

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
    for (step, puzzle) in puzzles(SmallRules::Classic) {
        let frames = example(step, puzzle).moments;
        let position = frames[0].position;
        assert_ne!(position.board(), puzzle.board());
        assert_eq!(rule(step, position), rule(step, puzzle));
        let deciding = Step::ALL
            .into_iter()
            .find(|&step| !allowed(step, position).is_empty());
        assert_eq!((position.turn(), deciding), (Mark::X, Some(step)));
        assert!(allowed(step, position).contains(frames[1].play.cell));
        let pointed_out = match step {
            Step::Third => crossings(position, Mark::X),
            Step::Fourth => crossings(position, Mark::O),
            _ => Cells::NONE,
        };
        let forks: Cells = frames[0].forks.iter().map(|fork| fork.at).collect();
        assert_eq!(forks, pointed_out);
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
        assert_eq!(told.contains("more than one"), theirs.len() > 1);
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
    for (step, puzzle) in puzzles(SmallRules::Classic) {
        for voice in voices(Some(Mark::X)) {
            assert_easy(&Passage::picture(illustration(step, puzzle, voice)).told());
        }
    }
}
