//! Flags and exit statuses.

use crate::home::{Home, assert_harmless, assert_shows, play};

#[test]
fn help_and_version_go_to_standard_output() {
    assert_shows(&play("--help", ""), &["Usage: tictactoe", "--level"]);
    let version = format!("tictactoe {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(play("--version", ""), version);
}

#[test]
fn a_wrong_command_line_exits_with_two_and_names_the_fault() {
    for (words, fault) in [
        ("--level 0", "the levels are 1 to"),
        ("--level 5", "the levels are 1 to"),
        ("--level 2 --two-players", "cannot be used with"),
        ("--first z", "x, o, alternate"),
        ("--rules chess", "classic, misere, vanishing"),
        ("--seed x", "--seed"),
        ("--color pink", "auto, always, never"),
        ("--levle 2", "--level"),
        ("practice 2 strategy", "practice strategy 2"),
        ("--color \x1b[31m\u{202e}", "[31m"),
    ] {
        let run = Home::new().pipe(words, "");
        assert_eq!((run.status, run.out.as_str()), (Some(2), ""), "{words}");
        assert_shows(&run.err, &["error: ", fault]);
        assert_harmless(&run.err);
    }
}

#[test]
fn a_later_flag_overrides_an_earlier_one() {
    assert_shows(&play("--level 1 --level 2", ""), &["Level 2 of"]);
}

#[test]
fn a_pipe_gets_colour_only_on_request() {
    for (words, colour) in [
        ("", false),
        ("CLICOLOR_FORCE=", false),
        ("CLICOLOR_FORCE=0", false),
        ("CLICOLOR_FORCE=1", true),
        ("FORCE_COLOR=1", true),
        ("FORCE_COLOR=1 CLICOLOR=0", true),
        ("FORCE_COLOR=1 NO_COLOR=1", false),
        ("FORCE_COLOR=0", false),
        ("CLICOLOR=1", false),
        ("CLICOLOR_FORCE=1 NO_COLOR=1", false),
        ("CLICOLOR_FORCE=1 --color never", false),
        ("NO_COLOR=1 --color always", true),
    ] {
        assert_eq!(play(words, "5").contains('\x1b'), colour, "{words}");
    }
}

#[test]
fn an_argument_is_followed_or_gets_a_message() {
    let home = Home::new();
    assert_shows(
        &home.pipe("review --rules misere", "").err,
        &["its own rules"],
    );
    for course in ["practice", "practice strategy"] {
        let help = play(&format!("{course} --help"), "");
        assert_shows(&help, &["same puzzles. No progress", "Store no progress"]);
    }
    assert!(!play("practice strategy --help", "").contains("--rules"));
    home.play("ladder --seed 1", "55");
    for (words, flag) in [
        ("review --rules misere", "--rules"),
        ("review --first o", "--first"),
        ("--level 2 review 125", "--level"),
        ("--two-players practice", "--two-players"),
        ("--rules misere stats", "--rules"),
        ("--menu resume", "--menu"),
        ("--menu ladder", "--menu"),
        ("--first x resume", "--first"),
        ("ladder --first o", "--first"),
        ("--seed 1 stats", "--seed"),
        ("--background nosuch stats", "--background"),
        ("practice strategy --rules misere", "--rules"),
    ] {
        assert_shows(
            &home.pipe(words, "").err,
            &[&format!("warning: {flag} is ignored")],
        );
    }
}

#[test]
fn with_no_history_a_subcommand_writes_nothing() {
    let home = Home::new();
    std::fs::create_dir_all(home.path().join("waiting/finished")).unwrap();
    home.write(
        "waiting/finished/a.txt",
        include_str!("../samples/waiting-1-finished.txt"),
    );
    let is_written = |words| {
        home.play(words, "");
        home.path().join("history.csv").exists()
    };
    assert!(!is_written("--no-history stats") && !is_written("--no-history review"));
    assert!(is_written("stats"));
}
