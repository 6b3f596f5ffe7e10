//! On a real terminal, each screen of practice explains the words and signs that are on it.

use crate::home::{Home, assert_shows, play};
use crate::pty::Pty;

const USUAL: (u16, u16) = (80, 24);

fn start(home: &Home, words: &str, window: (u16, u16)) -> Pty {
    let mut pty = Pty::start(home, words, window);
    pty.exchange("", "(X): ");
    pty
}

/// The rows of the strips on the screen that still have their captions, without their legends.
fn rows_of_strips(screen: &str) -> Vec<&str> {
    let lines: Vec<_> = screen.lines().collect();
    let is_a_caption = |line: &str| line.starts_with("  you: ") || line.starts_with("  O: ");
    let mut rows = Vec::new();
    for strip in lines.windows(4).filter(|strip| is_a_caption(strip[0])) {
        let width = 10 * strip[0].matches(": ").count();
        rows.extend(strip[1..].iter().map(|row| &row[..width.min(row.len())]));
    }
    rows
}

#[track_caller]
fn assert_explains_itself(pty: &Pty) {
    let (screen, words) = (pty.screen().contents(), pty.words());
    for (word, meaning) in [
        ("crossing", "crossing is a free cell on two lines"),
        ("threat", "a free cell that would finish a line"),
    ] {
        assert!(!words.contains(word) || words.contains(meaning), "{screen}");
    }
    for (signs, name) in [
        ("+", "+ = crossing"),
        ("-|/\\", "= its lines"),
        ("!", "! = threat"),
    ] {
        let is_drawn = |row: &&str| row.contains(|sign| signs.contains(sign));
        let is_in_sight = rows_of_strips(&screen).iter().any(is_drawn);
        assert!(!is_in_sight || words.contains(name), "{screen}");
    }
}

#[test]
fn every_screen_of_the_classic_steps_explains_its_words_and_signs() {
    for step in 1..=5 {
        for seed in 0..4 {
            let home = Home::new();
            let mut pty = start(&home, &format!("practice {step} --seed {seed}"), USUAL);
            for answer in "? h 2 3 b 4 skip h 1 9 ? 8 skip 6 7 5 skip".split(' ') {
                assert_explains_itself(&pty);
                pty.answer(answer);
            }
        }
    }
}

#[test]
fn the_help_of_an_own_puzzle_says_what_a_crossing_is_and_marks_one() {
    let home = Home::new();
    home.play("--level 2 --seed 5", "2 6 8 1 n");
    let mut pty = start(&home, "practice", USUAL);
    for answer in ["1", "?"] {
        pty.answer(answer);
        assert_explains_itself(&pty);
    }
    let screen = pty.screen().contents();
    assert!(rows_of_strips(&screen).concat().contains('+'), "{screen}");
}

#[test]
fn a_narrow_window_keeps_the_keys_and_the_pass_mark() {
    for course in [
        "",
        "3",
        "4",
        "5",
        "--rules misere",
        "--rules ultimate",
        "strategy",
    ] {
        for seed in 1..=2 {
            let home = Home::new();
            let pty = start(&home, &format!("practice {course} --seed {seed}"), (40, 24));
            assert_shows(&pty.words(), &["1-9 move", "To pass, get", "Puzzle 1"]);
        }
    }
}

#[test]
fn all_the_rules_are_in_sight_together_when_the_course_ends() {
    let rules = [
        "Your crossing is a free cell",
        "1. Can you finish",
        "4. Does O have just one crossing?",
        "7. Take the centre.",
        "Now try never to lose",
    ];
    let home = Home::new();
    let mut pty = start(&home, "practice 5 --seed 271", USUAL);
    assert!(pty.end("5\n5\n1\n2\n").success());
    assert_shows(&pty.words(), &rules);

    // Practice that was begun in a game leads back to its board.
    let mut pty = start(&home, "--seed 271", USUAL);
    for answer in ["practice 5", "5", "5", "1", "2"] {
        pty.answer(answer);
    }
    assert_shows(&pty.words(), &rules);
}

#[test]
fn a_screen_reader_is_told_the_words_before_each_answer() {
    let out = play("practice 3 --seed 1 --plain", &"h ? 2 skip ".repeat(3));
    for screen in out
        .split("(X): ")
        .filter(|screen| screen.contains("crossing"))
    {
        assert_shows(screen, &["crossing is a free cell"]);
    }
    assert!(!out.contains(" = ") && !out.contains("(+)"), "{out}");
}
