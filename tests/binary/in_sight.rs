//! On a real terminal, the sentence that matters is on the screen when the prompt is.

use crate::home::{Home, assert_shows, play};
use crate::pty::Pty;

const WINDOWS: [(u16, u16); 2] = [(80, 24), (40, 20)];

#[test]
fn hints_losses_reviews_and_verdicts_stay_in_sight() {
    for (words, answers, parts) in [
        (
            "--level 4 --seed 2",
            "2 h",
            &["Hint: play 5.", "Trap: 8.", "│"][..],
        ),
        (
            "--two-players --background sunset",
            "1 2 3 9 h",
            &["Hint: play 7.", "Wins: 7"],
        ),
        ("--two-players --rules vanishing", "2 1 h", &["Hint: play"]),
        (
            "--level 2 --seed 5",
            "2 6 8 1",
            &["Computer wins.", "two threats", "you: 1", "The trouble"],
        ),
        (
            "--rules misere --level 3 --seed 1",
            "1 2 3",
            &["You finished", "you: 3"],
        ),
        (
            "--level 2 --seed 5",
            "2 6 8 1 r",
            &["5. X plays 8. Mistake", "Why:", "Type t"],
        ),
        (
            "--level 4 --seed 2",
            "2 8 r",
            &["3. X plays 8. Mistake", "Why:", "Hint: play"],
        ),
        (
            "--level 2 --seed 5 --background sunset",
            "2 6 8 1 t 9",
            &["That is a mistake.", "win at 1.", "│"],
        ),
        ("--level 4 --seed 1", "5 2 4 t 3", &["That is a mistake."]),
    ] {
        for window in WINDOWS {
            let home = Home::new();
            let mut pty = Pty::start(&home, words, window);
            pty.exchange("", "(X): ");
            answers.split(' ').for_each(|answer| pty.answer(answer));
            assert_shows(&pty.words(), parts);
        }
    }
}

/// A right answer and a wrong one, to the puzzle that comes after these answers.
fn answers_to_the_next(flags: &str, earlier: &[String]) -> Option<(String, String)> {
    let out = play(flags, &format!("{} h", earlier.join(" ")));
    let (_, hint) = out.split_once("Hint: play ")?;
    let worst = hint
        .split_once("\nLoses: ")
        .or(hint.split_once("\nDraws: "));
    Some((hint[..1].to_owned(), worst?.1[..1].to_owned()))
}

#[test]
fn a_whole_course_with_wrong_answers_keeps_its_rules_verdicts_and_boards_in_sight() {
    for (rules, window) in [
        ("classic", WINDOWS[0]),
        ("classic", WINDOWS[1]),
        ("misere", WINDOWS[1]),
    ] {
        let flags = &format!("practice --rules {rules} --seed 7");
        let home = Home::new();
        let mut pty = Pty::start(&home, flags, window);
        pty.exchange("", "(X): ");
        assert_shows(&pty.words(), &["Step 1 of 5. ", "Puzzle 1: "]);

        let mut earlier = Vec::new();
        let mut steps = 1;
        for number in 1.. {
            let (right, wrong) = answers_to_the_next(flags, &earlier).unwrap();
            if number % 5 == 1 {
                pty.answer(&wrong);
                earlier.push(wrong);
                assert_shows(&pty.words(), &["Not yet. ", "Try again", "│", "│", "│"]);
            }
            earlier.push(right.clone());
            if answers_to_the_next(flags, &earlier).is_none() {
                assert!(pty.end(&format!("{right}\n")).success());
                let ending = ["Step 5 passed.", "(| X |)", "Solved"];
                if (rules, window) == ("classic", WINDOWS[1]) {
                    // The rules alone fill so small a window.
                    assert_shows(&pty.received(), &ending);
                } else {
                    assert_shows(&pty.words(), &ending);
                }
                break;
            }

            let start = pty.received().len();
            pty.answer(&right);
            let heading = &format!("Puzzle {}: ", number + 1);
            assert_shows(&pty.words(), &["Right. ", " in a row", heading]);
            let lesson = &format!("Step {} of 5. ", steps + 1);
            if pty.received()[start..].contains(lesson.trim_end()) {
                assert_shows(&pty.words(), &[lesson]);
                if rules == "classic" {
                    assert_shows(
                        &pty.words(),
                        &[&format!("Step {steps} passed."), "For example", "you: "],
                    );
                }
                steps += 1;
            }
        }
        assert_eq!(steps, 5);
    }
}

#[test]
fn a_screen_reader_is_spared_empty_boards_and_dots_and_hears_the_last_move() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "--rules ultimate --two-players --plain", (80, 24));
    assert!(pty.end("55\nb\nr\nq\n").success());
    assert_shows(&pty.received(), &["Board 2 is empty.", "Thinking.\r\n"]);
    assert_shows(
        &home.play("resume --plain", ""),
        &["Last move: X played 5 on board 5."],
    );
    assert_shows(
        &play("practice --rules ultimate --plain --seed 1", ""),
        &["For example", "Puzzle 1"],
    );
}

#[test]
fn the_help_keeps_its_keys_in_sight_and_in_practice_ends_with_the_puzzle() {
    for words in [
        "--rules vanishing",
        "--rules ultimate",
        "practice --seed 3",
        "practice --rules ultimate --seed 3",
    ] {
        let home = Home::new();
        let mut pty = Pty::start(&home, words, WINDOWS[1]);
        pty.exchange("", "(X): ");
        let last_rows = |pty: &Pty| {
            let screen = pty.screen().contents();
            screen
                .lines()
                .rev()
                .take(7)
                .map(str::to_owned)
                .collect::<Vec<_>>()
        };
        let puzzle = last_rows(&pty);
        pty.answer("?");
        assert_shows(&pty.words(), &["1-9 ", "h hint", "q quit"]);
        if words == "practice --seed 3" {
            let is_drawn = |row: &&String| row.contains('│');
            assert!(
                last_rows(&pty)
                    .iter()
                    .filter(is_drawn)
                    .eq(puzzle.iter().filter(is_drawn))
            );
        }
    }
}

#[test]
fn a_command_is_never_broken() {
    let home = Home::new();
    let flags = "--menu --rules vanishing --first alternate --seed 12345 --no-history --plain";
    let mut pty = Pty::start(&home, flags, WINDOWS[1]);
    assert!(pty.end("\n\n\n\nq\n").success());
    assert_shows(
        &pty.received(),
        &[
            "tictactoe --level 1 --rules vanishing --first alternate --seed 12345 --no-history --plain\r",
        ],
    );
    let mut pty = Pty::start(&home, "--background no-such-one", WINDOWS[1]);
    pty.end("");
    assert_shows(&pty.received(), &["tictactoe backgrounds"]);
}

#[test]
fn what_a_crossing_is_stays_in_sight_with_the_first_puzzle_that_needs_it() {
    for window in WINDOWS {
        for words in ["practice 4 --seed 1", "practice 5 --seed 1"] {
            let home = Home::new();
            let mut pty = Pty::start(&home, words, window);
            pty.exchange("", "(X): ");
            assert_shows(
                &pty.words(),
                &["Your crossing is", "Step ", "Puzzle 1", "│"],
            );
        }
    }
}

#[test]
fn the_help_of_a_puzzle_about_crossings_still_explains_its_keys() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "practice 4 --seed 1", WINDOWS[0]);
    pty.exchange("", "(X): ");
    pty.exchange("?\n", "(X): ");
    assert_shows(
        &pty.words(),
        &["Do lines", "show the answer, and go on", "│"],
    );
}
