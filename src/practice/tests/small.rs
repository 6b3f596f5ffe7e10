use rand::RngExt;

use crate::coach::Judge;
use crate::coach::small::skill::depth;
use crate::coach::small::testing::{
    can_force_a_win, can_make_two_threats, faces_two_threats, replies, threatened, wins_at,
};
use crate::game::testing::{game, rng};
use crate::game::{Game, Opponent, Record, SmallGame};
use crate::practice::achievements::Achievements;
use crate::practice::course::{Course, FirstTry};
use crate::practice::own_mistakes::own_mistakes;
use crate::practice::puzzle::{Puzzle, Topic};
use crate::practice::step::Step;
use crate::practice::subject::Subject;
use crate::rules::{Cell, CellKind, Mark, SmallPosition, SmallRules};

/// The puzzles of a whole course, for a player who solves this share of them.
fn course(rules: SmallRules, history: &[Record], seed: u64, share: f64) -> Vec<Puzzle> {
    let achieved = &Achievements::default();
    let own = own_mistakes(rules.into(), history, &[], |_, _| {});
    let mut course = Course::new(
        Subject::Tactics(rules.into()),
        own,
        achieved,
        None,
        rng(seed),
    );
    let mut rng = rng(seed);
    let next = || {
        let puzzle = course.next_puzzle(&mut Judge::default())?;
        let first_try = if rng.random_bool(share) {
            FirstTry::Solved
        } else {
            FirstTry::Missed
        };
        course.score(&puzzle, first_try);
        Some(puzzle)
    };
    std::iter::from_fn(next).collect()
}

fn small(puzzle: &Puzzle) -> &SmallGame {
    match &puzzle.game {
        Game::Small(game) => game,
        Game::Ultimate(_) => panic!("{puzzle:?}"),
    }
}

type Answers = Vec<(Cell, SmallPosition)>;

fn right_and_wrong(position: SmallPosition) -> (Answers, Answers) {
    let result = |now| [Mark::X, Mark::O].map(|side| can_force_a_win(side, now));
    let (right, wrong): (Answers, Answers) = replies(position)
        .into_iter()
        .partition(|&(_, next)| result(next) == result(position));
    assert!(position.turn() == Mark::X && !right.is_empty() && !wrong.is_empty());
    (right, wrong)
}

#[test]
fn each_step_has_only_puzzles_of_its_skill() {
    for puzzle in (0..60).flat_map(|seed| course(SmallRules::Classic, &[], seed, 0.5)) {
        let position = small(&puzzle).position();
        let (right, wrong) = right_and_wrong(position);
        let shows_skill = |&(cell, next): &(Cell, SmallPosition)| match puzzle.topic {
            Topic::Step(Step::First) => wins_at(position).contains(cell),
            Topic::Step(Step::Second) => threatened(position) == cell.into(),
            Topic::Step(Step::Third) => faces_two_threats(next) && wins_at(position).is_empty(),
            Topic::Step(Step::Fourth) => {
                !can_make_two_threats(next)
                    && wrong.iter().all(|&(_, bad)| can_make_two_threats(bad))
            }
            Topic::Step(Step::Fifth) => small(&puzzle).moves().len() <= 3,
            _ => false,
        };
        assert!(right.iter().all(shows_skill), "{puzzle:?}");
    }
}

#[test]
fn three_in_a_row_pass_a_step_and_the_last_has_every_opening() {
    for seed in 0..20 {
        let puzzles = course(SmallRules::Classic, &[], seed, 1.0);
        let topics: Vec<_> = puzzles
            .iter()
            .step_by(3)
            .map(|puzzle| puzzle.topic)
            .collect();
        assert_eq!(
            (puzzles.len(), &topics[..5]),
            (16, &Step::ALL.map(Topic::Step)[..])
        );

        let places = |puzzle: &Puzzle| {
            small(puzzle)
                .moves()
                .iter()
                .map(|&cell| CellKind::of(cell))
                .collect::<Vec<_>>()
        };
        let last: Vec<_> = puzzles[12..].iter().map(places).collect();
        assert_eq!(
            last[..3],
            [[CellKind::Corner], [CellKind::Side], [CellKind::Centre]]
        );
        assert_eq!(
            last[3],
            [CellKind::Corner, CellKind::Centre, CellKind::Corner]
        );
        assert_eq!(
            small(&puzzles[15]).moves()[0].opposite(),
            small(&puzzles[15]).moves()[2]
        );
    }
}

#[test]
fn the_other_rules_give_ten_puzzles_from_shallow_to_deep() {
    for (rules, seeds) in [(SmallRules::Misere, 20), (SmallRules::Vanishing, 4)] {
        for seed in 0..seeds {
            let positions: Vec<_> = course(rules, &[], seed, 0.5)
                .iter()
                .map(|puzzle| small(puzzle).position())
                .collect();
            let depths: Vec<_> = positions.iter().copied().map(depth).collect();
            assert!(
                depths.len() == 10 && depths.is_sorted() && depths[0] + 4 < depths[9],
                "{depths:?}"
            );
            for position in positions {
                let (right, wrong) = right_and_wrong(position);
                assert!(right.len() <= 2 && right.len() < wrong.len());
            }
        }
    }
}

#[test]
fn own_mistakes_come_first_until_they_are_got_right_in_a_game() {
    let own = |games: &[&str]| {
        let record = |moves: &&str| {
            Record::new(
                Game::Small(game(SmallRules::Classic, moves)),
                Opponent::Human,
            )
        };
        let history: Vec<_> = games.iter().map(record).collect();
        let puzzles = course(SmallRules::Classic, &history, 1, 1.0);
        let own = puzzles
            .iter()
            .take_while(|puzzle| puzzle.topic == Topic::OwnGame);
        own.map(|puzzle| small(puzzle).position().taken().to_string())
            .collect::<Vec<_>>()
    };
    // X fails to win at 3, and O wins at 6.
    assert_eq!(own(&["142596", "142596"]), ["1, 2, 4, 5"]);
    assert_eq!(own(&["142596", "14253"]), [""; 0]);
    assert_eq!(own(&["14253", "142596"]), ["1, 2, 4, 5"]);
    let latest = own(&["142596", "748536", "362574", "968514"]);
    assert_eq!((latest.len(), latest[0].as_str()), (3, "5, 6, 8, 9"));
}

#[test]
fn an_own_mistake_that_is_too_deep_to_show_is_not_set() {
    // X lets the win by a side opening slip with its first move, and later misses a line.
    let history = [Record::new(
        Game::Small(game(SmallRules::Vanishing, "142596")),
        Opponent::Human,
    )];
    let puzzles = course(SmallRules::Vanishing, &history, 1, 1.0);
    let own: Vec<_> = puzzles
        .iter()
        .filter(|puzzle| puzzle.topic == Topic::OwnGame)
        .collect();
    assert!(!own.is_empty() && own.iter().all(|puzzle| !small(puzzle).moves().is_empty()));
}

#[test]
fn no_puzzle_of_the_other_rules_lies_further_ahead_than_its_lesson_says() {
    for (rules, turns) in [
        (SmallRules::Misere, [1, 2, 3, 3, 4]),
        (SmallRules::Vanishing, [1, 2, 2, 3, 4]),
    ] {
        for puzzle in course(rules, &[], 0, 1.0) {
            let Topic::Step(step) = puzzle.topic else {
                panic!("{puzzle:?}")
            };
            assert!(depth(small(&puzzle).position()).div_ceil(2) <= turns[step.index()]);
        }
    }
}
