//! `tictactoe practice`.

use std::fs;

use crate::home::{Home, assert_shows, play};

/// The answers that the hints give to the first `count` puzzles.
fn right_answers(flags: &str, count: usize) -> String {
    let mut answers = String::new();
    for _ in 0..count {
        answers += &play(flags, &format!("{answers} h"))
            .split_once("Hint: play")
            .unwrap()
            .1[..2];
    }
    answers
}

#[test]
fn a_course_climbs_through_the_steps_and_stores_nothing() {
    let home = Home::new();
    let flags = "practice --seed 1";
    let out = home.play(flags, &right_answers(flags, 16));
    assert_shows(
        &out,
        &[
            "Puzzle 1: win",
            "Puzzle 4: block",
            "Puzzle 7: make two threats at once.",
            "Puzzle 10: stop",
            "Puzzle 13: answer",
            "Solved 16 of 16 at the first try.\nNow try",
        ],
    );
    assert_eq!(out.matches("\nRight. ").count(), 16);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_hint_does_not_count_as_solving() {
    let flags = "practice --seed 1";
    let out = play(flags, &format!("h {}", right_answers(flags, 3)));
    assert_shows(&out, &["Puzzle 4: win", "Solved 2 of 3 at the first try."]);
}

#[test]
fn an_own_mistake_comes_first_and_a_wrong_answer_gets_the_same_puzzle() {
    let home = Home::new();
    home.play("--two-players", "1 2 5 9 3 7 8 4 6");
    let out = home.play("practice", "3 u b ? 4 q");
    assert_shows(
        &out,
        &[
            "Puzzle 1: from your own game.",
            "3\nNot yet. That makes only one threat, and O blocks it at 7.\nYour move (X): u\nThat key is for games.",
            "[X]│[O]│ 3",
            "A threat is",
            "4\nRight. It threatens both 6 and 7.",
            "Puzzle 2: win",
            "Solved 0 of 1 at the first try.",
        ],
    );
}

#[test]
fn the_other_rules_have_ten_puzzles_and_vanishing_shows_the_order() {
    let flags = "practice --rules misere --seed 2 --plain";
    assert_shows(
        &play(flags, &right_answers(flags, 10)),
        &["Row 1", "Solved 10 of 10"],
    );
    assert_shows(
        &play("--rules vanishing --seed 2 practice", ""),
        &["Puzzle 1: ", "Oldest first: X on ", "Solved 0 of 0"],
    );
}

#[test]
fn a_history_that_cannot_be_read_does_not_stop_practice() {
    let home = Home::new();
    fs::create_dir(home.path().join("history.csv")).unwrap();
    let run = home.pipe("practice", "");
    assert_eq!(run.status, Some(0));
    assert_shows(&(run.err + &run.out), &["warning: ", "Puzzle 1: win"]);
}

#[test]
fn the_command_that_the_help_names_sets_puzzles_for_the_rules_in_force() {
    for (rules, sentence) in [("classic", "row wins"), ("misere", "row loses")] {
        let help = play(&format!("--rules {rules}"), "?");
        let (_, rest) = help.split_once("For puzzles: tictactoe ").unwrap();
        let command = rest.lines().next().unwrap();
        assert_shows(&play(command, ""), &[sentence, "Puzzle 1: "]);
    }
}
