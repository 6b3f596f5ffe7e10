//! The course on the middle game of ultimate.

use crate::home::{Home, assert_shows, play};

const SAMPLE: &str = include_str!("../samples/practice-2.csv");

#[test]
fn three_right_answers_pass_a_step_and_the_last_earns_the_cup() {
    let flags = "practice strategy 3 --seed 1";
    // A puzzle that is skipped shows its answer. The seed then sets it again.
    let skipped = play(flags, "skip skip skip");
    let cells: Vec<_> = skipped
        .split("The answer is ")
        .skip(1)
        .map(|rest| &rest[..1])
        .collect();
    let answers = cells.join(" ");
    assert_shows(
        &play(flags, &answers),
        &[
            "Step 3 of 3. ",
            "For example",
            "Puzzle 1: think of your next move. The count is you ",
            "Right. ",
            "1 of 3 in a row",
            "Step 3 passed.",
            "(| X |)",
            "Solved 3 of 3 at the first try.\nNow see how high",
        ],
    );
}

#[test]
fn progress_is_stored_apart_from_the_five_steps() {
    let home = Home::new();
    assert_shows(&home.play("practice strategy", "skip"), &["Step 1 of 3. "]);
    let stats = home.play("stats", "");
    assert!(
        stats.ends_with("\n\nStrategy: 0 of 3 steps passed\n"),
        "{stats}"
    );
}

#[test]
fn the_second_format_opens_however_it_was_saved() {
    for text in [
        SAMPLE.to_owned(),
        format!(
            "\u{feff}{}",
            SAMPLE
                .replace(',', ";")
                .replace('\n', "\r\n")
                .to_uppercase()
        ),
    ] {
        let home = Home::new();
        home.write("practice.csv", text);
        assert_shows(
            &home.play("stats", ""),
            &[
                "Practice: 2 of 5 steps passed, under ultimate rules\nStrategy: 1 of 3 steps passed\n",
            ],
        );
        assert_shows(
            &home.play("practice strategy", ""),
            &["You have passed 1 of 3 steps.", "Step 2 of 3. "],
        );
    }
}

#[test]
fn a_step_that_the_course_lacks_is_refused() {
    let run = Home::new().pipe("practice strategy 4", "");
    assert_eq!(run.status, Some(2));
    assert_shows(&run.err, &["its steps are 1 to 3"]);
}

#[test]
#[cfg(unix)]
fn a_small_window_keeps_the_rule_in_sight_and_says_how_to_see_the_rest() {
    for (flags, window, parts) in [
        (
            "strategy",
            (80, 24),
            ["Step 1 of 3.", "Type ? for an example.", "The boards:"],
        ),
        (
            "strategy",
            (40, 20),
            ["Step 1 of 3.", "Type ? for an example.", "Type b to see"],
        ),
        (
            "3 --rules ultimate",
            (80, 24),
            ["Step 3 of 5.", "Puzzle 1:", "The boards:"],
        ),
    ] {
        let home = Home::new();
        let mut pty = crate::pty::Pty::start(&home, &format!("practice {flags} --seed 1"), window);
        pty.exchange("", "(X): ");
        assert_shows(&pty.screen().contents(), &parts);
        pty.answer("?");
        assert_shows(&pty.screen().contents(), &["For example", "boards"]);
    }
}

#[test]
fn a_wrong_answer_gets_both_counts_and_then_the_rule_in_one_line() {
    let out = play("practice strategy --seed 3", "1 2 3 4 5 6 7 8 9");
    assert_shows(
        &out,
        &[
            "Not yet. After O's best answer, ",
            "After a right move, you are ",
            "  points    points\n",
        ],
    );
    let (_, rest) = out.split_once("\nOnce more: ").unwrap();
    assert!(rest.lines().next().unwrap().len() < 69 && !out.contains('%'));
}

#[test]
fn the_hint_and_the_answer_give_the_count_and_name_a_board_that_is_out_of_reach() {
    let counted = "7 on board 7. After O's best answer, 1 on board 7, you are 2 ahead: you 8, O 6. \
                   O can no longer win board 7.\n";
    assert_shows(
        &play("practice strategy 1 --seed 4", "h skip"),
        &[
            "A line closes once you cannot win one of its boards",
            &format!("Hint: play {counted}"),
            "Trap: 4 on board 7. It takes board 7, but after O's best answer you are only 1 ahead.",
            "Chances: 7 on board 7",
            "+2 ",
            &format!("The answer is {counted}"),
        ],
    );
}
