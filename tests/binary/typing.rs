//! Bad input, and streams that end or fail.

use std::process::Stdio;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::home::{Home, assert_harmless, assert_shows, play};

#[test]
fn each_refusal_has_its_message_and_keeps_the_turn() {
    let out = play("--seed 1", "5 abc 12 -3 99999999999999999999999 5 8 1");
    assert_shows(
        &out,
        &[
            "\n\"abc\" is not a number.",
            "\n12 is not between 1 and 9.",
            "\n-3 is not between 1 and 9.",
            "\n99999999999999999999999 is not between 1 and 9.",
            "\nCell 5 is taken.",
            "\nCell 8 is taken. Free: 1, 2, 3, 4, 6, 7, 9.",
        ],
    );
    let last_turn = |out: &str| out.split_once("Your move (X): 1\n").unwrap().1.to_owned();
    assert_eq!(last_turn(&out), last_turn(&play("--seed 1", "5 1")));
}

#[test]
fn a_move_counts_however_it_is_written() {
    let longest = format!("{:>4096}\r\n", 5);
    for line in [
        " 5 \n",
        "5\r\n",
        "\u{feff}5\n",
        "05\n",
        "５\n",
        "5",
        &longest,
    ] {
        assert_shows(&Home::new().pipe("", line).out, &[" 4 │ 5 │ 6", "│[X]│"]);
    }
}

#[test]
fn stray_cursor_keys_are_ignored_at_every_prompt() {
    let clean = play("--menu --two-players --no-history", "2 2 1 1 4 2 5 3 y");
    for key in [
        "\x1b[D",
        "\x1bOA",
        "\x1b[1;5C",
        "\x1b[3~",
        "\x1b[200~",
        "\x1b",
    ] {
        let answers = "2 2 1 1 4 2 5 3 y"
            .split(' ')
            .map(|answer| format!("{key}{answer}{key}"));
        let answers = answers.collect::<Vec<_>>().join(" ");
        assert_eq!(
            play("--menu --two-players --no-history", &answers),
            clean,
            "{key:?}"
        );
    }
}

#[test]
fn a_number_is_digits() {
    let out = play("", ".9e1 2.5");
    assert_shows(
        &out,
        &["\".9e1\" is not a number.", "2.5 is not a whole number."],
    );
    assert!(!out.contains("Computer"));
}

#[test]
fn exit_leaves_and_so_does_ctrl_d_as_windows_sends_it() {
    for line in ["exit\n", "\x04\r\n"] {
        let out = Home::new().pipe("", format!("{line}5\n")).out;
        assert!(
            out.ends_with("\nGoodbye!\n") && !out.contains("Computer"),
            "{out}"
        );
    }
}

#[test]
fn an_empty_line_asks_again_without_a_word() {
    let out = Home::new().pipe("", " \n").out;
    assert!(out.ends_with("\n\nYour move (X): \nYour move (X): \nGoodbye!\n"));
}

#[test]
fn repeated_text_is_harmless_and_short() {
    let mut typed = b"\x1b[Ax\n\xff\xfe\n".to_vec();
    typed.extend(format!("a\u{202e}\x07b\n{}\n", "é".repeat(2000)).bytes());
    let out = Home::new().pipe("", typed).out;
    assert_eq!(out.matches("is not a number.").count(), 4);
    assert_harmless(&out);
    assert!(out.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn an_overlong_line_is_an_error() {
    let run = Home::new().pipe("", format!("{:>4097}\n", 5));
    assert_eq!(run.status, Some(1));
    assert_shows(&run.err, &["error: ", "4096 bytes"]);
}

#[test]
fn no_input_at_all_says_goodbye() {
    assert!(play("", "").ends_with("Your move (X): \nGoodbye!\n"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for words in ["", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Home::new().command(words);
        let output = command
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failing_stream_is_named() {
    use std::fs::File;

    for (words, input, output, cause) in [
        ("", "/dev/zero", "/dev/null", "4096 bytes"),
        ("", "/", "/dev/null", "cannot read the input"),
        ("", "/dev/null", "/dev/full", "No space left"),
        ("--version", "/dev/null", "/dev/full", "No space left"),
    ] {
        let mut command = Home::new().command(words);
        command.stdin(File::open(input).unwrap());
        let run = command
            .stdout(File::create(output).unwrap())
            .output()
            .unwrap();
        assert_eq!(run.status.code(), Some(1));
        assert_shows(&String::from_utf8_lossy(&run.stderr), &[cause]);
    }
}

#[test]
fn whatever_is_typed_the_run_ends_well() {
    // The ways through the menus keep clear of ultimate, whose reviews would take minutes.
    let answers = "1 2 3 4 5 6 7 8 9 y h u t r b new ? é \x1b[A m\nx\n2\n1\n3\n3 m\n\n2\n2";
    let answers: Vec<_> = answers.split(' ').collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for seed in 0..60 {
        let mut typed = Vec::new();
        for _ in 0..300 {
            if rng.random_ratio(1, 10) {
                typed.extend([rng.random_range(5..=u8::MAX), b'#', b'\n']);
            }
            typed.extend(answers.choose(&mut rng).unwrap().bytes().chain([b'\n']));
        }
        let run = Home::new().pipe(
            &format!(
                "--seed {seed} --rules {}",
                ["classic", "misere", "vanishing"][seed % 3]
            ),
            typed,
        );
        assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
        assert!(run.out.ends_with("\nGoodbye!\n"));
        assert_harmless(&run.out);
    }
}
