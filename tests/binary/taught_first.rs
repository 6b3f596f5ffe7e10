//! A pupil who knows only the rules that the screen has given in this run.

use std::fmt::Write;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::home::{Home, assert_shows, play};
use crate::running::Running;

type Board = [char; 9];

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

fn free(board: Board) -> Vec<usize> {
    (0..9).filter(|&cell| board[cell].is_numeric()).collect()
}

/// The free cells in at least this many `lines` that hold `count` of `mark`, and nothing else.
fn cells_in(board: Board, lines: usize, count: usize, mark: char) -> Vec<usize> {
    let fits = |line: &&[usize; 3]| {
        let marks = line.map(|cell| board[cell]);
        let taken = marks.iter().filter(|one| !one.is_numeric());
        taken.eq(vec![mark; count].iter())
    };
    let mut cells = free(board);
    cells.retain(|cell| {
        LINES
            .iter()
            .filter(fits)
            .filter(|line| line.contains(cell))
            .count()
            >= lines
    });
    cells
}

/// What the first known rule that fits allows. Where none fits, the pupil would have to guess.
fn allowed(board: Board, screens: &str) -> Vec<usize> {
    let theirs = cells_in(board, 2, 1, 'O');
    let mut diverting = free(board);
    diverting.retain(|&cell| {
        let mut next = board;
        next[cell] = 'X';
        let blocks = cells_in(next, 1, 2, 'X');
        !blocks.is_empty() && !blocks.iter().any(|block| theirs.contains(block))
    });
    let (one, several) = (theirs.len() == 1, theirs.len() > 1);
    let among = |cells: &[usize]| {
        free(board)
            .into_iter()
            .filter(|cell| cells.contains(cell))
            .collect()
    };
    let rules = [
        ("Find two Xs in a line.", true, cells_in(board, 1, 2, 'X')),
        ("Find two Os in a line.", true, cells_in(board, 1, 2, 'O')),
        (
            "two lines with just one X",
            true,
            cells_in(board, 2, 1, 'X'),
        ),
        ("one free cell? Take that", one, theirs.clone()),
        ("Make O block a cell that is no", several, diverting),
        ("block elsewhere? Take one.", several, theirs),
        ("Take the centre.", true, among(&[4])),
        ("Take a corner.", true, among(&[0, 2, 6, 8])),
    ];
    let mut known = rules.into_iter().filter(|rule| screens.contains(rule.0));
    let fitting = known.find(|(_, fits, cells)| *fits && !cells.is_empty());
    fitting
        .unwrap_or_else(|| panic!("no rule fits:\n{screens}"))
        .2
}

/// Answers until the course ends, and returns all that it has said.
fn take_the_course(home: &Home, flags: &str, seed: u64) -> String {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut course = Running::start(home, &format!("{flags} --plain"));
    while course.out().ends_with("(X): ") {
        let screens = course.out();
        let cell = *allowed(course.puzzle(), &screens).choose(rng).unwrap();
        let reply = course.reply_to(&(cell + 1).to_string());
        assert!(reply.contains("\nRight."), "{screens}{reply}");
    }
    course.end("").out
}

#[test]
fn from_any_step_the_pupil_is_never_marked_wrong() {
    let home = Home::new();
    for step in 1..=5 {
        for seed in 300..=520 {
            let out = take_the_course(&home, &format!("practice {step} --seed {seed}"), seed);
            assert_shows(&out, &["Step 5 passed."]);
        }
    }
}

fn with_every_step_passed(rules: &str, course: &str, steps: u32) -> Home {
    let mut table = "done_at,rules,done,first,moves\n".to_owned();
    for step in 1..=steps {
        writeln!(table, ",{rules},{course} {step},,").unwrap();
    }
    let home = Home::new();
    home.write("practice.csv", table);
    home
}

#[test]
fn nor_in_a_mixed_round_or_on_a_mistake_of_their_own() {
    for seed in 0..100 {
        let home = with_every_step_passed("classic", "step", 5);
        home.play("--two-players", "1 4 2 5 9 6 y 5 1 2 8 3 7 6 9");
        let out = take_the_course(&home, "practice", seed);
        assert_shows(&out, &["From step ", "your own game", "a mixed round"]);
    }
}

#[test]
fn a_missed_win_by_force_gets_its_rule_in_stats_and_before_its_puzzle() {
    let home = Home::new();
    let rule = "so that you can then take a crossing.";
    assert_shows(
        &home.play("--seed 33 --plain", "1 2 3 y 1 2 3 stats practice 2 5 5 h"),
        &[
            "not looking far enough ahead",
            rule,
            "type practice\n",
            rule,
            "Puzzle 1: from your own game.",
            "2\nNot yet. After O blocks, you have no crossing.",
            "5\nRight. O must block at 9. Then your crossing at 7 wins.",
            rule,
            "5\nNot yet. That makes no threat.",
            "Hint: play 3. O must block at 2.",
        ],
    );
}

#[test]
fn a_crossing_is_explained_before_the_word_is_used() {
    let home = Home::new();
    home.play("--seed 33", "1 2 3");
    for step in ["", "3", "4", "5"] {
        let flags = format!("practice {step} --seed 1 --plain");
        let out = home.play(&flags, &"? h 1 2 3 4 5 6 7 8 9 ".repeat(9));
        let mut sentences = out.split(['.', '\n']).map(str::trim);
        let first_use = sentences.find(|one| one.contains("crossing")).unwrap();
        assert!(
            first_use.starts_with("Your crossing is a free cell on two lines")
                || first_use == "The free cell where they cross is a crossing",
            "{first_use}"
        );
    }
}

#[test]
fn the_other_courses_give_the_rules_that_a_later_step_builds_on() {
    let count = [
        "From step 1: Your board counts",
        "From step 2: Add 8",
        "A cell is safe",
    ];
    assert_shows(&play("practice strategy 3 --seed 1", ""), &count);
    assert_shows(
        &with_every_step_passed("ultimate", "strategy", 3).play("practice strategy", ""),
        &count,
    );
    assert_shows(
        &play("practice 3 --rules misere", ""),
        &["From step 1: A cell is safe if", "Step 3 of 5."],
    );
    for seed in 0..4 {
        let out = play(&format!("practice 4 --rules ultimate --seed {seed}"), "h");
        let rule = if out.contains("It forces a win in 2 moves") {
            "From step 3"
        } else {
            "From step 5"
        };
        assert_shows(&out, &[rule, "Step 4 of 5."]);
    }
    let out = play("practice --rules misere --seed 1", "skip skip skip");
    assert!(out.contains("Step 2 of 5.") && !out.contains("From step"));
}

#[test]
fn the_opposite_corners_come_with_their_rule_and_its_hint_names_the_sides() {
    let out = play("practice --seed 506", "3 4 8 4 9 2 1 5 4 2 5 7 5 5 3 1");
    assert_shows(&out, &["Step 5 of 5.", "Make O block", "Puzzle 16: "]);
    assert_shows(
        &play("practice 5 --seed 271", "5 5 1 h"),
        &["Hint: play ", "Only a side cell is safe here."],
    );
}

#[test]
fn a_wrong_answer_is_faulted_by_the_lesson_before_the_coach_speaks() {
    assert_shows(
        &play("practice --seed 315", "9 5"),
        &["5\nNot yet. That misses a win, ", "O can then win at "],
    );
    for (flags, fault) in [
        ("practice --rules vanishing", "That misses a win"),
        (
            "practice 2 --rules misere",
            "You would run out of safe cells",
        ),
        ("practice 3 --rules ultimate", "Not every answer of O's"),
    ] {
        let out = play(&format!("{flags} --seed 1"), "9 8 7 6 5 4 3 2 1");
        assert_shows(&out, &[&format!("Not yet. {fault}")]);
    }
    for (rules, repeat) in [("classic", "That finishes no"), ("misere", "That lets O")] {
        let flags = format!("practice --rules {rules} --seed 2");
        let out = play(&flags, &"9 8 7 6 5 4 3 2 1 ".repeat(9));
        assert_shows(&out, &["Then you could no longer force a win."]);
        assert!(!out.contains(repeat), "{out}");
    }
}

#[test]
fn a_pass_mark_that_changes_is_said_to() {
    assert_shows(
        &play("practice 5 --seed 271", "h 5"),
        &["get 4 right in a row.", "now get 3 right in a row.\n0 of 3"],
    );
    assert_shows(
        &take_the_course(&Home::new(), "practice --seed 1", 1),
        &[
            "get 3 right",
            "Step 5 of 5.",
            "now get 4 right",
            "1 of 4 in a row",
        ],
    );
}
