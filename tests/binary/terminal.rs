//! What a real terminal shows.

use vt100::Color::Idx;

use crate::home::{Home, assert_shows, play};
use crate::pty::Pty;

#[test]
fn the_colours_are_the_terminals_own() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "--seed 1 NO_COLOR=", (80, 24));
    pty.exchange("", "Your move (X): ");
    pty.exchange("5\n", "Your move (X): ");
    let (prompt, _) = pty.screen().cursor_position();
    let at = |row, column| {
        let cell = pty.screen().cell(row, column).unwrap();
        (cell.contents().to_string(), cell.fgcolor())
    };
    assert_eq!(at(0, 0), ("H".into(), Idx(6)));
    assert_eq!(at(prompt - 6, 3), ("1".into(), vt100::Color::Default));
    assert_eq!(at(prompt - 4, 7), ("X".into(), Idx(1)));
    assert_eq!(at(prompt - 2, 7), ("O".into(), Idx(3)));
    assert_shows(
        &pty.screen().contents(),
        &["(X): 5\nComputer", "│ X │", "│(O)│"],
    );
}

#[test]
fn with_256_colours_numbers_and_verdicts_do_not_depend_on_the_theme() {
    let out = play(
        "--two-players --color always TERM=xterm-256color",
        "1 4 2 5 h",
    );
    for part in [
        "38;5;244m 7",
        "38;5;64m W1",
        "38;5;32m D",
        "38;5;133m L1",
        "[31m X",
        "[33m O",
    ] {
        assert_shows(&out, &[part]);
    }
}

#[test]
fn no_escape_code_is_sent_where_it_is_not_wanted() {
    for words in [
        "NO_COLOR=1",
        "CLICOLOR=0",
        "TERM=dumb",
        "--color never",
        "--plain",
    ] {
        let home = Home::new();
        let mut pty = Pty::start(&home, &format!("--seed 1 {words}"), (80, 24));
        assert!(pty.end("5\n1\n9\nn\n").success());
        assert_shows(&pty.received(), &["You win!"]);
        assert!(!pty.received().contains('\x1b'), "{words}");
    }
}

#[test]
fn arrow_keys_are_ignored_and_ctrl_d_says_goodbye() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "", (80, 24));
    pty.exchange("", "Your move (X): ");
    pty.exchange("\x1b[D5\n", "Your move (X): ");
    assert!(pty.end("\x04").success());
    assert_shows(
        &pty.screen().contents(),
        &["Computer plays", "Your move (X): \nGoodbye!"],
    );
    assert!(pty.reads_lines());
}

#[test]
fn nothing_runs_over_the_edge_of_forty_columns() {
    let home = Home::new();
    for words in [
        "--two-players --rules vanishing --background sea",
        "--level 4 --rules misere --plain",
        "--level 4 --seed 1",
    ] {
        let mut pty = Pty::start(&home, &format!("{words} --no-history"), (40, 400));
        pty.exchange("", "Your move (X): ");
        for answer in "? abc 1 1 4 h 2 7 9 5 1 r u".split(' ') {
            pty.answer(answer);
        }
        assert!(
            (0..400).all(|row| !pty.screen().row_wrapped(row)),
            "{}",
            pty.received()
        );
    }
}

#[test]
fn the_rules_are_in_sight_at_the_first_move_in_any_window_and_on_any_picture() {
    for (rules, parts) in [
        ("misere", ["Three in a row loses.", "draw."]),
        ("vanishing", ["Each side keeps", "draw."]),
        ("ultimate", ["Three in a row takes", "Type ? for more."]),
    ] {
        for size in [(40, 20), (80, 24)] {
            for flags in [
                "",
                "--background sunset",
                "--background sunset --first o --seed 1",
            ] {
                let home = Home::new();
                let mut pty = Pty::start(&home, &format!("--rules {rules} {flags}"), size);
                pty.exchange("", "(X): ");
                let screen = pty.screen().contents();
                assert_shows(&screen, &parts);
                pty.answer("?");
                assert_shows(&pty.screen().contents(), &[parts[0]]);
                let rows_of_the_board = if rules == "ultimate" { 9 } else { 3 };
                assert!(
                    screen.lines().filter(|line| line.contains('│')).count() >= rows_of_the_board,
                    "{screen}"
                );
            }
        }
    }
}

#[test]
fn a_screen_reader_hears_the_large_board_only_when_it_has_changed() {
    let home = Home::new();
    let flags = "--rules ultimate --two-players --plain --no-history";
    let answers = "21 12 24 42 27 75 q";
    let mut pty = Pty::start(&home, flags, (80, 24));
    assert!(pty.end(&crate::home::lines(answers)).success());
    assert_eq!(pty.received().matches("Large board:").count(), 2);
    assert_eq!(home.play(flags, answers).matches("Large board:").count(), 7);
}
