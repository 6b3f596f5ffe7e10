//! Waiting games on disks that misbehave, and in files that people and other programs have touched.

use std::fs;

use crate::fixtures::{about_to_win, saved};
use crate::home::{Home, assert_shows, lines};
use crate::running::Running;

fn edited(old: &str, new: &str) -> Home {
    let home = about_to_win("rung 4", 0);
    let text = fs::read_to_string(home.path().join("waiting/a.txt")).unwrap();
    assert!(text.contains(old));
    home.write("waiting/a.txt", text.replace(old, new));
    home
}

#[test]
fn without_a_lock_a_game_is_still_resumed_and_saved_once() {
    let home = about_to_win("rung 4", 0);
    fs::create_dir(home.path().join("waiting/a.lock")).unwrap();
    assert_shows(&home.play("resume", "54"), &["You win!"]);
    assert_shows(&home.play("stats", ""), &["Games: 1\n"]);
}

#[cfg(unix)]
mod permissions {
    use std::fs;
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use crate::fixtures::{GAME, HEADER, O_WINS, about_to_win, saved};
    use crate::home::{Home, PROGRAM, lines};

    fn set_mode(home: &Home, name: &str, mode: u32) {
        fs::set_permissions(home.path().join(name), PermissionsExt::from_mode(mode)).unwrap();
    }

    /// Runs the program as someone other than root, whom no mode stops. Returns the exit status.
    fn run(home: &Home, argument: &str, answers: &str) -> i32 {
        const NOBODY: u32 = 65_534;
        let copy = home.path().join("program");
        Command::new("cp").arg(PROGRAM).arg(&copy).status().unwrap();
        set_mode(home, "", 0o777);
        let mut command = Command::new(&copy);
        command.arg(argument).env("TICTACTOE_HOME", home.path());
        if copy.metadata().unwrap().uid() == 0 {
            command.uid(NOBODY);
        }
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(lines(answers)).output().unwrap();
        output.status.code().unwrap()
    }

    #[test]
    fn a_game_in_a_read_only_folder_is_resumed_and_saved_once() {
        let home = about_to_win("rung 4", 0);
        let win = || run(&home, "resume", "54");
        set_mode(&home, "waiting", 0o555);
        assert_eq!([win(), win(), win()], [0, 1, 1]);
        set_mode(&home, "waiting", 0o777);
        assert_eq!(win(), 1);
        assert_eq!(saved(&home).lines().count(), 2);
        assert!(!home.path().join("waiting/a.txt").exists());
    }

    #[test]
    fn a_shut_folder_of_finished_games_keeps_no_game_from_being_resumed_and_saved() {
        let home = about_to_win("rung 4", 0);
        fs::create_dir(home.path().join("waiting/finished")).unwrap();
        set_mode(&home, "waiting", 0o777);
        set_mode(&home, "waiting/finished", 0);
        let win = || run(&home, "resume", "54");
        assert_eq!([win(), win()], [0, 1]);
        set_mode(&home, "waiting/finished", 0o777);
        assert_eq!(saved(&home).lines().count(), 2);
    }

    #[test]
    fn both_files_of_a_release_give_one_true_row_whatever_was_out_of_sight_meanwhile() {
        for mode in [0o644, 0, 0o555, 0o777] {
            for (argument, answers) in [("stats", ""), ("resume", "4"), ("resume", "new")] {
                let home = Home::new();
                fs::create_dir_all(home.path().join("waiting/finished")).unwrap();
                home.write(
                    "waiting/a.txt",
                    include_str!("../samples/waiting-2-both/unfinished.txt"),
                );
                home.write(
                    "waiting/finished/a.txt",
                    include_str!("../samples/waiting-2-both/finished.txt"),
                );
                set_mode(&home, "waiting", 0o777);
                set_mode(&home, "waiting/finished", mode);
                run(&home, argument, answers);
                set_mode(&home, "waiting/finished", 0o777);
                assert_eq!(run(&home, "resume", ""), 1);
                let history = saved(&home);
                assert_eq!(history.lines().count(), 2, "{mode:o} {argument}");
                assert!(history.ends_with(&format!(",O,{O_WINS},X,0\n")));
            }
        }
    }

    #[test]
    fn with_waiting_shut_and_the_history_read_only_a_game_still_waits() {
        let home = about_to_win("rung 4", 0);
        home.write("history.csv", format!("{HEADER}\n"));
        set_mode(&home, "history.csv", 0o444);
        set_mode(&home, "waiting", 0);
        run(&home, "--two-players", GAME);
        set_mode(&home, "history.csv", 0o666);
        run(&home, "stats", "");
        set_mode(&home, "waiting", 0o777);
        run(&home, "stats", "");
        assert_eq!(saved(&home).lines().count(), 2);
    }
}

#[test]
fn a_game_that_cannot_be_marked_as_finished_gets_no_row_and_still_waits() {
    let home = about_to_win("rung 4", 0);
    home.write("waiting/finished", "a file, where the folder should be");
    home.write("finished", "and another");
    assert_shows(&home.pipe("resume", "54\n").err, &["cannot save"]);
    fs::remove_file(home.path().join("finished")).unwrap();
    home.play("resume", "54");
    assert_eq!(saved(&home).lines().count(), 2);
}

#[test]
fn a_game_as_people_type_it_is_read_whole() {
    for (old, new) in [
        (" 55 ", "\n55 "),
        (" 55 ", " \n\n    55 "),
        ("01T00:00:00Z", "01 00:00:00"),
        ("2025-01-01T00:00:00Z", "1/1/2025 0:00"),
        ("assists: 0", "assists: 0.0\npractice: no\nboard:"),
        ("assists: 0", "Assists:\nnote: a close one"),
    ] {
        assert_shows(
            &edited(old, new).play("ladder", "54"),
            &["Resumed after move 31.", "Next: rung 5"],
        );
    }
}

#[test]
fn moves_that_stand_apart_from_the_others_are_never_dropped_in_silence() {
    for (new, cause) in [
        ("\nmoves: 75\nassists: 0", "two lines \"moves:\""),
        ("\nassists: 0\n75", "after \"assists:\""),
    ] {
        let run = edited(" 75\nassists: 0", new).pipe("resume", "");
        assert_shows(&run.err, &["left as it is", cause]);
    }
}

#[test]
fn hidden_files_are_neither_read_nor_removed() {
    let home = about_to_win("rung 4", 0);
    fs::create_dir(home.path().join("waiting/finished")).unwrap();
    let hidden = ["waiting/._a.txt", "waiting/finished/._a.txt"];
    for name in hidden {
        home.write(name, b"\0\x05\x16\x07");
    }
    home.play("resume", "54");
    assert!(hidden.iter().all(|name| home.path().join(name).exists()));
}

#[test]
fn a_damaged_finished_game_gets_one_warning_in_a_run() {
    let home = about_to_win("rung 4", 0);
    fs::create_dir(home.path().join("waiting/finished")).unwrap();
    home.write("waiting/finished/b.txt", "rules: chess");
    let run = home.pipe("resume", lines("54 stats n"));
    assert_eq!(run.err.lines().count(), 1, "{}", run.err);
}

#[test]
fn a_write_that_failed_is_tried_again_on_leaving() {
    let home = about_to_win("human", 0);
    let obstacle = home.path().join("waiting/a.new");
    fs::create_dir(&obstacle).unwrap();
    let mut running = Running::start(&home, "resume");
    running.answer("u");
    fs::remove_dir(obstacle).unwrap();
    assert_shows(&running.end("q").out, &["Game kept."]);
    assert_shows(&home.play("resume", ""), &["Resumed after move 30."]);
}

#[test]
fn the_count_of_assists_stops_at_its_limit() {
    let home = about_to_win("rung 4", u32::MAX);
    home.play("resume", "h 54");
    assert!(saved(&home).ends_with(",X,4294967295\n"));
}

#[test]
#[cfg(unix)]
fn a_folder_that_is_a_link_to_nothing_is_named_once() {
    for (link, data) in [("data", "data"), ("waiting", "")] {
        let home = Home::new();
        std::os::unix::fs::symlink("gone", home.path().join(link)).unwrap();
        let data = home.path().join(data);
        for (words, answers) in [
            ("resume", ""),
            ("stats", ""),
            ("review", ""),
            ("ladder", ""),
            ("", "resume"),
            ("--rules ultimate", "55"),
        ] {
            let words = format!("{words} TICTACTOE_HOME={}", data.display());
            let run = home.pipe(&words, lines(answers));
            assert_eq!(run.err.lines().count(), 1, "{words}: {}", run.err);
            assert_shows(&run.err, &[&format!("/{link}: it is a link to gone, ")]);
        }
    }
}
