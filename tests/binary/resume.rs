//! Leaving a game, and coming back to it.

use std::fs;

use crate::fixtures::{GAME, HEADER, O_WINS, OPENING, TWO, saved, waiting};
use crate::home::{Home, assert_harmless, assert_shows, lines};
use crate::running::Running;

const UNFINISHED: &str = include_str!("../samples/waiting-1.txt");
const FINISHED: &str = include_str!("../samples/waiting-1-finished.txt");

fn home_with(name: &str, text: &str) -> Home {
    let home = Home::new();
    fs::create_dir_all(home.path().join("waiting/finished")).unwrap();
    home.write(name, text);
    home
}

#[track_caller]
fn assert_nothing_to_resume(home: &Home) {
    let run = home.pipe("resume", "");
    assert_eq!(
        (run.status, run.out.as_str()),
        (Some(1), "There is no game to resume.\n")
    );
}

#[test]
fn after_any_step_and_any_way_of_stopping_the_game_goes_on_and_is_saved_once() {
    let moves: Vec<_> = O_WINS.split(' ').collect();
    let first = |count: usize| moves[..count].join(" ");
    let rest = |count: usize| moves[count..].join(" ");
    for (before, resumed, after, assists) in [
        (first(1), Some(1), rest(1), 0),
        (first(20), Some(20), rest(20), 0),
        // O picks board 9, and has yet to play there.
        (first(21) + " 9", Some(21), format!("2 {}", rest(22)), 0),
        (first(21) + " 9 u", Some(21), rest(21), 0),
        (first(20) + " u", Some(19), rest(19), 1),
        (first(32), None, String::new(), 0),
    ] {
        for stop in ["q", "end of input", "kill"] {
            let home = Home::new();
            let mut running = Running::start(&home, TWO);
            running.answer(&before);
            if stop == "kill" {
                running.kill();
            } else {
                let out = running.end(if stop == "q" { "q" } else { "" }).out;
                let is_kept = out.ends_with("Game kept. To go on: tictactoe resume\nGoodbye!\n");
                assert_eq!(is_kept, resumed.is_some(), "{out}");
            }
            if let Some(moves) = resumed {
                let out = home.play("resume", &after);
                assert!(
                    out.starts_with(&format!("Resumed after move {moves}.\n")),
                    "{out}"
                );
                assert!(!out.contains("must be on board"), "{out}");
            }
            assert_nothing_to_resume(&home);
            let history = saved(&home);
            assert_eq!(history.lines().count(), 2);
            assert!(history.ends_with(&format!(",ultimate,human,X,{O_WINS},O,{assists}\n")));
            assert_eq!(
                fs::read_dir(home.path().join("waiting")).unwrap().count(),
                1,
                "only `finished` is left"
            );
        }
    }
}

#[test]
fn the_first_format_opens_with_its_opponent_board_assists_and_background() {
    let home = home_with("waiting/old.txt", UNFINISHED);
    let out = home.play("resume --seed 1", "1");
    assert_shows(
        &out,
        &[
            "Resumed after move 10.\nLevel 2 of 4, ultimate",
            "><(('>",
            "You play on board 6.",
            "Computer plays",
        ],
    );
    let kept = fs::read_to_string(home.path().join("waiting/old.txt")).unwrap();
    assert_shows(&kept, &["92 61 1", "assists: 2\n"]);
    assert!(
        !home
            .play("--no-history resume --background none", "new")
            .contains("><(('>")
    );
    assert_eq!(
        fs::read_to_string(home.path().join("waiting/old.txt")).unwrap(),
        kept
    );
}

#[test]
fn the_game_played_last_comes_first_and_only_new_abandons_one() {
    let home = Home::new();
    home.play(TWO, "55");
    assert_shows(
        &home.play(TWO, "55 51 m 0 2 1"),
        &["Game kept.", "classic rules"],
    );
    assert!(!home.play(TWO, "55 51 12 new").contains("Game kept."));
    assert_shows(
        &home.play("resume", "new"),
        &["Resumed after move 2.\n1 more game is waiting."],
    );
    assert_shows(
        &home.play("resume", "new"),
        &["Resumed after move 1.\nTwo players"],
    );
    assert_nothing_to_resume(&home);
}

#[test]
fn nothing_is_kept_before_a_person_has_moved_or_without_a_history_or_on_one_board() {
    let home = Home::new();
    for (words, answers) in [
        ("--rules ultimate --first o", "b"),
        ("--rules ultimate", "5"),
        ("--rules ultimate --no-history", "55"),
        ("--rules vanishing", "5"),
    ] {
        assert!(!home.play(words, answers).contains("Game kept."));
    }
    assert_nothing_to_resume(&home);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_game_that_was_reopened_comes_back_as_practice_and_is_not_saved_again() {
    let home = Home::new();
    home.play(TWO, &format!("{O_WINS} b u"));
    assert_shows(
        &home.play("resume", "54"),
        &["after move 31.", "not scored", "O wins!"],
    );
    assert_nothing_to_resume(&home);
    assert_shows(&home.play("stats", ""), &["Games: 1\n"]);
}

#[test]
fn two_programs_never_have_the_same_game() {
    let home = Home::new();
    home.play(TWO, "55");
    home.play(TWO, OPENING);
    let mut one = Running::start(&home, "resume");
    let mut other = Running::start(&home, "resume");
    assert_shows(
        &home.pipe("resume", "").out,
        &["There is no game to resume.\n"],
    );
    one.answer("99");
    other.answer("51");
    assert_shows(&one.end("").out, &["after move 8.", "Game kept."]);
    assert_shows(&other.end("").out, &["after move 1.", "Game kept."]);
    assert_shows(&home.play("resume", "new"), &["after move 2."]);
    assert_shows(&home.play("resume", ""), &["after move 9."]);
}

#[test]
fn a_damaged_game_gets_a_warning_and_is_left_as_it_is() {
    for (name, text, cause) in [
        (
            "waiting/a.txt",
            UNFINISHED.replace("39", "38"),
            "Move 9 is impossible",
        ),
        (
            "waiting/a.txt",
            UNFINISHED.replace("level 2", "\x1b[2J"),
            "opponent:",
        ),
        (
            "waiting/a.txt",
            UNFINISHED.replace("board: 6", "board: 2"),
            "board:",
        ),
        ("waiting/a.txt", String::new(), "no line \"rules:\""),
        (
            "waiting/finished/a.txt",
            UNFINISHED.to_owned(),
            "do not finish",
        ),
    ] {
        let home = home_with(name, &text);
        home.pipe(TWO, "55\n");
        let run = home.pipe("resume", "");
        assert_shows(&run.err, &["warning: ", "a.txt: ", "damaged", cause]);
        assert_harmless(&run.err);
        assert_shows(&run.out, &["Resumed after move 1.\nTwo players"]);
        assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), text);
    }
}

#[test]
fn where_nothing_can_be_kept_that_is_said_once_and_play_goes_on() {
    let home = Home::new();
    home.write("waiting", "a file, where the folder should be");
    let run = home.pipe(TWO, lines(&format!("{O_WINS} y {OPENING} q")));
    assert_eq!((run.status, run.err.lines().count()), (Some(0), 1));
    assert_shows(&run.err, &["warning: cannot keep this game", "waiting"]);
    assert!(!run.out.contains("Game kept."));
    assert_shows(&home.play("stats", ""), &["Games: 1\n"]);
}

#[test]
fn a_write_that_fails_leaves_the_last_good_game() {
    let home = Home::new();
    let mut running = Running::start(&home, TWO);
    running.answer("55 51");
    fs::create_dir(waiting(&home, "waiting")[0].with_extension("new")).unwrap();
    let run = running.end("12 q");
    assert!(run.err.contains("cannot keep") && !run.out.contains("Game kept."));
    assert_shows(&home.pipe("resume", "").out, &["Resumed after move 2."]);
}

#[test]
fn games_that_the_history_refused_outlast_a_kill_and_a_later_run_saves_them() {
    for (words, game) in [("--two-players", GAME), (TWO, O_WINS)] {
        let home = Home::new();
        let obstacle = home.path().join("history.csv");
        fs::create_dir(&obstacle).unwrap();
        let mut running = Running::start(&home, words);
        running.answer(&format!("{game} y {game}"));
        running.kill();
        assert_shows(
            &home.pipe("", "").err,
            &["2 games could not be saved", "a later run"],
        );

        fs::remove_dir(&obstacle).unwrap();
        home.play("--no-history", "");
        assert_eq!(waiting(&home, "waiting/finished").len(), 2);
        assert_shows(&home.play("", ""), &["2 games saved"]);
        assert!(home.play("stats", "").starts_with("Games: 2\n"));
    }
}

#[test]
fn a_program_that_was_killed_while_saving_neither_loses_nor_doubles_its_game() {
    let row = "2026-12-24T10:40:00Z,classic,level 3,O,5 1 9 3 2 8 7 4 6,draw,0\n";
    let one_row = format!("{HEADER}\n{row}");
    for (history, length_noted, rows) in [
        ("", 0, 1),                   // It was killed before it added the row,
        (&one_row, 0, 1),             // or after,
        (&one_row, 500, 1),           // or after, and earlier rows were deleted since,
        (&one_row, one_row.len(), 2), // or before, and an equal game was there already.
    ] {
        let noted = FINISHED.replace("saving_from: 0", &format!("saving_from: {length_noted}"));
        let home = home_with("waiting/finished/a.txt", &noted);
        home.write("waiting/a.txt", UNFINISHED);
        home.write("history.csv", history);
        home.play("stats", "");
        assert_eq!(saved(&home).matches(row).count(), rows);
        assert_nothing_to_resume(&home);
    }
}

#[test]
fn files_that_a_release_left_beside_their_row_add_no_other() {
    let copy = include_str!("../samples/waiting-2-both/unfinished.txt");
    let finished = include_str!("../samples/waiting-2-both/finished.txt");
    let home = home_with("waiting/finished/a.txt", finished);
    home.play("stats", "");
    let history = saved(&home);
    home.write("waiting/finished/a.txt", finished);
    home.write("waiting/a.txt", copy);
    assert_nothing_to_resume(&home);
    assert_eq!(saved(&home), history);
}

#[test]
fn a_file_that_says_that_it_is_saved_adds_no_row() {
    let saved = include_str!("../samples/waiting-3-saved.txt");
    let home = home_with("waiting/finished/a.txt", saved);
    assert!(home.play("stats", "").starts_with("Games: 0\n"));
    assert!(waiting(&home, "waiting/finished").is_empty());
}

#[test]
#[cfg(unix)]
fn a_terminal_hears_of_a_waiting_game_and_ctrl_c_loses_nothing() {
    let home = home_with("waiting/old.txt", UNFINISHED);
    assert!(!home.play(TWO, "").contains("waiting"));
    let mut pty = crate::pty::Pty::start(&home, TWO, (40, 20));
    pty.exchange("", "Your board (X): ");
    assert_shows(
        &pty.screen().contents(),
        &["A game is waiting. Type resume"],
    );
    pty.answer("55");
    assert!(!pty.end("\x03").success());
    assert_shows(&home.play("resume", ""), &["after move 1.\n1 more game"]);
}
