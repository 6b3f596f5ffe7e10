//! A waiting game keeps what its file says, and the one that was played last comes first.

use std::fs;
use std::path::PathBuf;

use crate::fixtures::{FISH, HEADER, O_WINS, OPENING, TWO, about_to_win, saved, waiting};
use crate::home::{Home, assert_shows, enter, lines};
use crate::running::Running;

/// Writes a waiting game with these first lines, and returns its path.
fn wait(home: &Home, name: &str, lines: &str, played_at: &str) -> PathBuf {
    fs::create_dir_all(home.path().join("waiting")).unwrap();
    let name = format!("waiting/{name}.txt");
    home.write(&name, format!("{lines}\nplayed_at: {played_at}\n"));
    home.path().join(name)
}

fn ultimate(opponent: &str, moves: &str) -> String {
    format!("rules: ultimate\nopponent: {opponent}\nfirst: X\nmoves: {moves}\nassists: 0")
}

#[test]
fn each_line_outlasts_a_sitting_in_which_what_it_names_is_missing() {
    // There is no history, no table of backgrounds, and no picture.
    for line in [
        "background: /no/such/folder/pic.png",
        "background: 7",
        "background: beach",
        "ladder_games: 3",
        "saving_from: 500",
        "practice: yes",
    ] {
        for (words, keys) in [
            ("resume", "q"),
            ("resume", "1,q"),
            ("resume", "h,1,u,q"),
            ("resume", "m,,,1,q"),
            ("", "resume,1,level 2,q"),
            ("", "m,,3,1,q"),
            ("ladder", "1,q"),
        ] {
            let home = Home::new();
            let game = format!("{}\n{line}", ultimate("rung 1", OPENING));
            let file = wait(&home, "a", &game, "2025-01-01T00:00:00Z");
            enter(&home, words, keys);
            let kept = fs::read_to_string(file).unwrap();
            for line in [line, "rules: ultimate", "opponent: rung 1", "first: X"] {
                assert!(kept.lines().any(|one| one == line), "{keys}\n{kept}");
            }
        }
    }
}

#[test]
fn a_picture_that_was_away_is_back_when_it_is() {
    let home = Home::new();
    let [there, away] = ["usb", "away"].map(|name| home.path().join(name));
    fs::create_dir_all(there.join("typed here")).unwrap();
    home.write("usb/pic.txt", "@@@");
    let mut first = home.command(&format!("{TWO} --background ../pic.txt"));
    first.current_dir(there.join("typed here"));
    assert_cmd::Command::from_std(first)
        .write_stdin("55\n")
        .assert()
        .success();
    fs::remove_dir(there.join("typed here")).unwrap();
    assert_shows(&home.play("resume", ""), &["@@@"]);

    fs::rename(&there, &away).unwrap();
    let run = home.pipe("resume", lines("1 q"));
    assert_shows(&run.err, &["warning: ", "pic.txt", "If it is back"]);
    fs::rename(&away, &there).unwrap();
    assert_shows(&home.play("resume", ""), &["after move 2.", "@@@"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_picture_whose_path_cannot_be_kept_gets_that_as_its_cause() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let home = Home::new();
    let picture = home.path().join(OsStr::from_bytes(b"caf\xe9.txt"));
    fs::write(&picture, "@@@").unwrap();
    let mut first = home.command(&format!("{TWO} --background"));
    first.arg(picture);
    assert_cmd::Command::from_std(first)
        .write_stdin("55\n")
        .assert()
        .success();
    assert_shows(&home.pipe("resume", "").err, &["UTF-8"]);
}

#[test]
fn the_menus_leave_a_waiting_ladder_game_its_picture_unless_another_is_chosen() {
    for (keys, has_the_sea) in [("m,,3,1,", true), ("m,1,3,1,", false)] {
        let home = Home::new();
        home.play("ladder --background sea", "55");
        enter(&home, "", keys);
        assert_eq!(home.play("resume", "").contains(FISH), has_the_sea);
    }
}

#[test]
fn the_menus_list_a_missing_picture_and_can_take_it_away() {
    let home = Home::new();
    let game = format!("{}\nbackground: beach", ultimate("human", OPENING));
    let file = wait(&home, "a", &game, "");
    assert_shows(
        &enter(&home, "resume", "m,0,,,"),
        &["missing today (current)"],
    );
    assert!(!fs::read_to_string(file).unwrap().contains("background"));
}

#[test]
fn a_count_from_a_history_that_is_gone_does_not_hide_the_ladder_games_since() {
    let home = Home::new();
    let game = format!("{}\nladder_games: 6", ultimate("rung 3", OPENING));
    wait(&home, "a", &game, "2025-01-01T00:00:00Z");
    let loss = format!("2025-01-02T00:00:00Z,ultimate,rung 1,X,{O_WINS},O,0");
    home.write("history.csv", format!("{HEADER}\n{loss}\n"));
    assert_shows(&home.play("ladder", ""), &["Happy Game!\nRung 1 of 10"]);
}

#[test]
fn a_look_removes_no_file_and_a_typed_game_is_kept_to_its_end() {
    let classic = "rules: classic\nopponent: human\nfirst: X\nmoves: 1 4\nassists: 0";
    let only_o = "rules: ultimate\nopponent: level 1\nfirst: O\nmoves: 55\nassists: 0";
    for (typed, keys) in [
        (classic, "resume resume q"),
        (classic, "resume resume h q"),
        (only_o, "resume resume q"),
        (only_o, "resume resume u q"),
    ] {
        let home = Home::new();
        let file = wait(&home, "typed", typed, "2025-01-01T00:00:00Z");
        home.play(TWO, "55");
        home.play(TWO, "51");
        home.play("resume", keys);
        assert!(
            fs::read_to_string(file)
                .unwrap()
                .starts_with(&typed[..typed.len() - 1])
        );
    }

    let home = Home::new();
    wait(&home, "typed", classic, "");
    assert_shows(&home.play("resume", "2"), &["Game kept."]);
    assert_shows(&home.play("resume", "5 3"), &["after move 3.", "X wins!"]);
    assert_eq!(saved(&home).lines().count(), 2);
    assert!(waiting(&home, "waiting").is_empty());
}

#[test]
fn the_game_that_was_played_last_comes_first_whatever_times_the_others_bear() {
    let times = [
        "2025-01-01T00:00:00Z",
        "2090-01-01T00:00:00.999999999Z",
        "2090-01-01T00:00:00.000000-11:00",
        "9999-12-31T23:59:59.999999Z",
        "",
    ];
    for one in times {
        for other in times {
            let home = Home::new();
            wait(&home, "a", &ultimate("level 1", OPENING), one);
            wait(&home, "b", &ultimate("level 2", OPENING), other);
            let mut running = Running::start(&home, TWO);
            running.answer("55");
            running.kill();
            assert_shows(&home.play("resume", ""), &["Two players"]);

            let out = home.play("resume", "resume resume");
            let (_, last) = out.rsplit_once("Level ").unwrap();
            assert_shows(
                &home.play("resume", ""),
                &[&format!("Level {}", &last[..1])],
            );
        }
    }
}

#[test]
fn a_time_with_an_offset_counts_as_the_moment_that_it_names() {
    for (with_an_offset, first) in [
        ("17:00:00.0+05:30", "Level 1"),
        ("18:00:00+05:30", "Level 2"),
    ] {
        let home = Home::new();
        wait(
            &home,
            "a",
            &ultimate("level 1", OPENING),
            "2025-01-01T12:00:00Z",
        );
        let time = format!("2025-01-01T{with_an_offset}");
        wait(&home, "b", &ultimate("level 2", OPENING), &time);
        assert_shows(&home.play("resume", ""), &[first]);
    }
}

#[test]
fn a_row_has_the_time_of_the_clock_though_its_file_was_ahead_of_that() {
    let home = about_to_win("human", 0);
    wait(
        &home,
        "b",
        &ultimate("human", OPENING),
        "2090-01-01T00:00:00Z",
    );
    home.write(
        "history.csv",
        format!("{HEADER}\n,ultimate,human,X,{O_WINS},O,0\n"),
    );
    home.play("resume", "resume h 54");
    assert_eq!(saved(&home).lines().count(), 3);
    assert!(!saved(&home).contains("2090-"));
}

#[test]
fn a_look_at_a_game_that_o_opened_leaves_x_to_open_another_kind() {
    let out = enter(&about_to_win("human", 0), "", "resume,new,m,,1,,1,");
    assert_shows(
        &out,
        &["gone.", "Your board (O): ", "Level 1 of 4, classic"],
    );
    assert!(!out.contains("Computer plays"), "{out}");
}

#[test]
fn a_game_in_which_only_the_computer_has_moved_is_left_without_a_word() {
    for key in ["resume", "new"] {
        let out = about_to_win("human", 0).play("--rules ultimate --first o", key);
        assert!(!out.contains("Your unfinished game"), "{out}");
    }
}
