//! `tictactoe practice`.

use std::fs;

use crate::fixtures::HEADER;
use crate::home::{Home, assert_shows, play};
use crate::running::Running;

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
            "\n1 of 3 in a row.\n",
            "\nStep 1 passed. 3 of 3 in a row!\n",
            "Puzzle 4: block",
            "Puzzle 7: make two threats at once.",
            "Puzzle 10: stop",
            "Puzzle 13: answer",
            "\n3 of 4 in a row.\n",
            "\nStep 5 passed.",
            "Here are all your rules.",
            "Solved 16 of 16 at the first try.\nStep passed! Now try",
        ],
    );
    assert_eq!(out.matches("\nRight.").count(), 16);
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
            "3\nNot yet. Your lines do not cross there. That makes only one threat.\n",
            "If you play 3:\n\n  you: 3    O: 7    ! = threat\n",
            "no longer force a win.\nTry again",
            "Your move (X): u\nThat key is for games.",
            "[X]│[O]│ 3",
            "A threat (!) is",
            "4\nRight. Your lines cross there, so it makes two threats at once.\n",
            "  O: 9      you: 4   + = crossing\n",
            "  X O /     X O .    - / = its lines\n",
            "  + X -     X X !    ! = threat\n  + . O     ! . O\n",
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
fn the_key_sets_puzzles_for_the_rules_in_force() {
    assert_shows(
        &play("--rules misere", "practice"),
        &[
            "Practice: ",
            "Three in a row loses.",
            "Leave O no safe cell.",
        ],
    );
}

/// Solves this many puzzles of an unseeded classic course, with the answers that a review gives.
fn solve(running: &mut Running, count: usize) {
    for _ in 0..count {
        let cells = running.puzzle();
        let held = |mark| {
            (1..=9)
                .filter(|cell| cells[cell - 1] == mark)
                .collect::<Vec<_>>()
        };
        let mut sides = [held('X'), held('O')];
        let first = if sides[0].len() == sides[1].len() {
            "x"
        } else {
            "o"
        };
        if first == "o" {
            sides.reverse();
        }
        let turns = (0..9).filter_map(|turn| sides[turn % 2].get(turn / 2));
        let moves: String = turns.map(usize::to_string).collect();
        let review = play(&format!("review {moves} --first {first}"), "");
        running.answer(&review.split_once("Hint: play ").unwrap().1[..1]);
    }
}

#[test]
fn practice_goes_on_where_it_was_left_and_a_mended_mistake_stays_away() {
    let home = Home::new();
    home.play("--two-players", "1 4 2 5 9 6");
    let mut running = Running::start(&home, "practice --plain");
    assert_shows(&running.out(), &["Puzzle 1: from your own game."]);
    solve(&mut running, 1 + 3 + 3 + 1);
    running.kill();

    assert_shows(
        &home.play("stats", ""),
        &["\nPractice: 2 of 5 steps passed\n"],
    );
    assert_shows(
        &home.play("practice", ""),
        &["Step 3 of 5", "Puzzle 1: make two"],
    );
    assert_shows(
        &home.play("practice --seed 1", "3"),
        &["Puzzle 1: from your own", "Step 1 of 5"],
    );
}

#[test]
fn the_first_format_opens_however_it_was_saved_and_passing_all_brings_a_mixed_round() {
    let sample = include_str!("../samples/practice-1.csv");
    for text in [
        sample.to_owned(),
        format!("\u{feff}{}", sample.replace(',', ";").to_uppercase()),
    ] {
        let home = Home::new();
        home.write("practice.csv", text);
        assert_shows(
            &home.play("stats", ""),
            &["Practice: 3 of 5 steps passed\nPractice: 0 of 5 steps passed, under misere"],
        );
        let mut running = Running::start(&home, "practice --plain");
        solve(&mut running, 3 + 4);
        assert_shows(
            &running.end("").out,
            &["Step 3 of 5", "Step 5 of 5", "Solved 7 of 7"],
        );
        let out = home.play("practice", &"skip ".repeat(10));
        assert_shows(
            &out,
            &["passed all five steps", "mixed round", "Solved 0 of 10"],
        );
    }
}

#[test]
fn a_step_can_be_named_and_a_puzzle_skipped() {
    let home = Home::new();
    let out = home.play("practice 4 --no-history", "skip");
    assert_shows(
        &out,
        &[
            "Step 4 of 5",
            "skip\nThe answer is ",
            "Puzzle 2: stop",
            "Solved 0 of 1",
        ],
    );
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    let run = home.pipe("practice 6", "");
    assert_eq!(run.status, Some(2));
    assert_shows(&run.err, &["the steps are 1 to 5"]);
}

#[test]
fn practice_from_a_game_returns_to_it_unchanged() {
    let out = play("--seed 1 --rules misere", "5 practice skip q 1");
    assert_shows(
        &out,
        &[
            "Computer plays 8.",
            "Puzzle 2: ",
            "Back to your game.",
            "│(O)│",
            "Computer plays 7.",
        ],
    );
    assert_shows(
        &play("--two-players", "1 4 2 5 3 practice q"),
        &["Puzzle 1: ", "Back to your game.\nPlay again?"],
    );
}

#[test]
fn a_table_of_practice_that_cannot_be_written_is_named_once() {
    let home = Home::new();
    fs::create_dir(home.path().join("practice.csv")).unwrap();
    let run = home.pipe("practice", "skip\nskip\n");
    assert_eq!(run.err.matches("cannot save your practice").count(), 1);
    assert_shows(&run.out, &["Solved 0 of 2"]);
}

/// X has not blocked at 3 in a game with this time, and has passed step 2 at each of these `times`.
fn with_a_missed_block(played_at: &str, times: &[&str]) -> Home {
    let home = Home::new();
    let row = format!("{played_at},classic,level 1,O,1 5 2 9 3,O,0");
    home.write("history.csv", format!("{HEADER}\n{row}\n"));
    let rows: Vec<_> = times
        .iter()
        .map(|time| format!("{time},classic,step 2,,\n"))
        .collect();
    home.write(
        "practice.csv",
        format!("done_at,rules,done,first,moves\n{}", rows.concat()),
    );
    home
}

#[test]
fn stats_suggests_a_step_only_if_it_was_not_passed_since_the_mistake() {
    let [early, noon, late] = ["09", "12", "15"].map(|hour| format!("2025-01-01T{hour}:00:00Z"));
    let (step, own_positions) = ("tictactoe practice 2\n", "tictactoe practice\n");
    for (played_at, passed_at, advice) in [
        (noon.as_str(), &[][..], step),
        (&noon, &[early.as_str()], step),
        (&noon, &[&noon], own_positions),
        (&noon, &[&late], own_positions),
        (&noon, &[&late, &early], own_positions),
        (&noon, &[""], own_positions),
        ("", &[&early], own_positions),
        ("2090-01-01T00:00:00Z", &[&early], own_positions),
    ] {
        let out = with_a_missed_block(played_at, passed_at).play("stats", "");
        assert_shows(&out, &["not blocking a line", advice]);
    }
}

#[test]
fn a_step_that_is_passed_again_counts_from_then() {
    let home = with_a_missed_block("2025-01-01T12:00:00Z", &["2025-01-01T09:00:00Z"]);
    let mut running = Running::start(&home, "practice 2 --plain");
    solve(&mut running, 3);
    running.kill();
    assert_shows(
        &home.play("stats", ""),
        &[
            "You have passed step 2",
            "tictactoe practice\n",
            "1 of 5 steps",
        ],
    );
}
