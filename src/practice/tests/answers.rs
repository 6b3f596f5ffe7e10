//! A lesson's puzzle is answered by the lesson: in the hint, after `skip`, and in the praise.

use super::pupil::{crossings, gaps, pupils_moves};
use crate::coach::Judge;
use crate::coach::small::review::is_mistake;
use crate::coach::small::testing::assert_easy;
use crate::console::Console;
use crate::console::testing::{WINDOWS, printed};
use crate::game::Game;
use crate::game::testing::{cell, rng, wins_within};
use crate::practice::course::Supply;
use crate::practice::puzzle::{Puzzle, Topic};
use crate::practice::small::positions::by_step;
use crate::practice::step::Step;
use crate::practice::subject::Subject;
use crate::rules::{Cell, Cells, Mark, Move, Position, Rules, SmallPosition, SmallRules, Square};
use crate::workshop::pupil::Pupil;

fn puzzle(subject: Subject, step: Step, game: Game) -> Puzzle {
    Puzzle {
        number: 1,
        subject,
        topic: Topic::Step(step),
        is_first_of_topic: true,
        step: Some(step),
        game,
    }
}

/// The cell that the hint and `skip` both name, and the reason that they and the praise all give.
fn answer(subject: Subject, step: Step, game: Game, judge: &mut Judge) -> (Cell, String) {
    let puzzle = puzzle(subject, step, game);
    let after = |heading: &str, show: &mut dyn FnMut(&mut Console)| {
        let screen = printed(WINDOWS[0], show).replace('\n', " ");
        screen.split_once(heading).unwrap().1.to_owned()
    };
    let hint = after("Hint: play ", &mut |console| {
        puzzle.show_hint(console, judge);
    });
    let skip = after("The answer is ", &mut |console| {
        puzzle.show_solution(console, judge);
    });
    let named = cell(hint[..1].parse().unwrap());
    let played = match puzzle.game.position() {
        Position::Small(position) => Move::Small(position, named),
        Position::Ultimate(position) => {
            let board = position.in_play().unwrap();
            Move::Ultimate(position, Square { board, cell: named })
        }
    };
    let praise = after("Right. ", &mut |console| {
        puzzle.show_verdict(console, judge, played);
    });
    let reason = praise.split_inclusive('.').next().unwrap();
    for told in [&hint, &skip] {
        assert_eq!(told[..1], hint[..1], "{puzzle:?}");
        assert!(
            told.split_once(". ").unwrap().1.starts_with(reason),
            "{told}\n{praise}"
        );
    }
    (named, reason.to_owned())
}

fn small_answers(rules: SmallRules, seed: u64) -> Vec<(Step, SmallPosition, Cell, String)> {
    let mut answers = Vec::new();
    for (step, games) in Step::ALL.into_iter().zip(by_step(rules, &mut rng(seed))) {
        for game in games {
            let (subject, position) = (Subject::Tactics(rules.into()), game.position());
            let (cell, reason) = answer(subject, step, Game::Small(game), &mut Judge::default());
            assert_easy(&reason);
            answers.push((step, position, cell, reason));
        }
    }
    answers
}

#[test]
fn every_classic_puzzle_gets_the_pupils_move_for_the_pupils_reason() {
    for (step, position, cell, reason) in small_answers(SmallRules::Classic, 0) {
        assert!(pupils_moves(position).contains(cell), "{position:?}");
        let theirs = crossings(position, Mark::O);
        let makes_a_threat = !position.after_unchecked(cell).threats().is_empty();
        let expected = match step {
            Step::First => "It finishes your line",
            Step::Second => "It blocks O's line",
            Step::Third => "Your lines cross there",
            Step::Fifth if theirs.is_empty() => "There is no crossing yet",
            _ if theirs.len() > 1 && makes_a_threat && !reason.starts_with("O's") => {
                "which is no crossing"
            }
            _ => {
                assert!(theirs.contains(cell));
                "O's lines cross there"
            }
        };
        assert!(reason.contains(expected), "{position:?} {reason}");
    }
}

#[test]
fn under_the_other_small_rules_the_pupil_sees_far_enough_to_find_the_move() {
    for (rules, turns_ahead) in [
        (SmallRules::Misere, [1, 2, 3, 3, 4]),
        (SmallRules::Vanishing, [1, 2, 2, 3, 4]),
    ] {
        for (step, position, cell, reason) in (0..6).flat_map(|seed| small_answers(rules, seed)) {
            let moves = 2 * turns_ahead[step.index()] - 1;
            let wins =
                |side, cell| i8::from(wins_within(side, moves, position.after_unchecked(cell)));
            let worth = |cell| wins(Mark::X, cell) - wins(Mark::O, cell);
            let mut others = position.free().iter().map(worth);
            assert!(others.clone().all(|other| other <= worth(cell)));
            assert!(others.any(|other| other < worth(cell)), "{position:?}");
            assert!(
                rules != SmallRules::Misere || reason.contains("safe cell"),
                "{reason}"
            );
        }
    }
}

#[test]
fn in_both_ultimate_courses_it_is_the_pupils_move_too() {
    let endgame = [
        "It wins the game",
        "It does not send O to a win",
        "Every answer of O's sends you to a win",
        "It lets O take board",
        "After each answer, you can win or send O where every move loses",
    ];
    for (subject, reasons) in [
        (Subject::Tactics(Rules::Ultimate), &endgame[..]),
        (Subject::Strategy, &["After O's best answer"; 3][..]),
    ] {
        let judge = &mut Judge::default();
        let mut supply = Supply::new(subject, rng(2));
        for &step in subject.steps() {
            for place in 0..4 {
                let game = supply.puzzle(step, place, judge);
                let position = game.as_ultimate().unwrap().position();
                let (cell, reason) = answer(subject, step, game, judge);
                let pupils = |seed| Pupil { skipped: None }.choose(position, &mut rng(seed));
                assert!(
                    (0..40).any(|seed| pupils(seed).cell == cell),
                    "{position:?}"
                );
                assert!(reason.starts_with(reasons[step.index()]), "{reason}");
            }
        }
    }
}

#[test]
fn every_wrong_classic_answer_is_faulted_by_its_lesson_first() {
    let steps = Step::ALL
        .into_iter()
        .zip(by_step(SmallRules::Classic, &mut rng(0)));
    for (step, game) in
        steps.flat_map(|(step, games)| games.into_iter().map(move |game| (step, game)))
    {
        let position = game.position();
        let puzzle = puzzle(Subject::Tactics(Rules::CLASSIC), step, Game::Small(game));
        let theirs = crossings(position, Mark::O);
        for cell in position.free().filter(|cell| is_mistake(position, cell)) {
            let screen = printed(
                || None,
                |console| {
                    puzzle.show_verdict(
                        console,
                        &mut Judge::default(),
                        Move::Small(position, cell),
                    );
                },
            );
            let fault = screen
                .strip_prefix("Not yet. ")
                .unwrap()
                .split('.')
                .next()
                .unwrap();
            assert_easy(fault);
            let blocks = gaps(position.after_unchecked(cell), Mark::X);
            let holds = match (step, fault.split(' ').next_back().unwrap()) {
                (Step::First, "line") => fault.contains("misses a win"),
                (Step::Second, "line") => !gaps(position, Mark::O).contains(cell),
                (Step::Third, "there") => !crossings(position, Mark::X).contains(cell),
                (Step::Fourth, "O's") => !theirs.contains(cell),
                (Step::Fourth | Step::Fifth, "block") => blocks.is_empty(),
                (Step::Fourth | Step::Fifth, "crossing") => {
                    theirs.contains(blocks.only().unwrap()) && fault.contains(&blocks.to_string())
                }
                (Step::Fifth, "centre") => cell != Cell::Centre,
                (Step::Fifth, "corner") => !Cells::CORNERS.contains(cell),
                _ => false,
            };
            assert!(holds, "{cell} in {position:?}: {screen}");
        }
    }
}
