//! Histories that a spreadsheet has been at, and saves that fail.

use std::fs;

use crate::fixtures::{GAME, HEADER, saved};
use crate::home::{Home, assert_shows, lines};
use crate::running::Running;

const ROW: &str = "2026-12-25T10:30:00Z,classic,human,X,14253,X,0";

fn home_with(history: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write("history.csv", history);
    home
}

#[test]
fn rows_that_were_saved_as_one_cell_still_read_and_saving_goes_on() {
    for text in [
        format!("\"{HEADER}\"\n\"{ROW}\"\n"),
        format!("{HEADER};note\n{ROW};good\n"),
        format!("{HEADER};;\n{ROW};;good\n"),
    ] {
        let home = home_with(text);
        assert_shows(&home.play("stats", ""), &["Games: 1\n"]);
        home.play("--two-players", GAME);
        assert_shows(&home.play("stats", ""), &["Games: 2\n"]);
    }
}

#[test]
fn a_file_of_refused_rows_is_not_called_empty() {
    let home = home_with(format!("{HEADER}\n{}\n", ROW.replace("classic", "chess")));
    for command in ["stats", "review"] {
        let run = home.pipe(command, "");
        assert_shows(
            &(run.out.clone() + &run.err),
            &["could not be read", "\"chess\""],
        );
        assert!(!run.out.contains("No games"));
    }
}

#[test]
fn games_are_ordered_by_time_where_every_row_has_one() {
    let newer = ROW.replace("2026", "2021");
    let older = ROW.replace("2026", "2020").replace("human", "level 2");
    let last = |rows: String| home_with(format!("{HEADER}\n{rows}\n")).play("review", "");
    assert_shows(
        &last(format!("{newer}\n{older}")),
        &["Last game: classic, human."],
    );
    let untimed = older.replace("2020-12-25T10:30:00Z", "25/12/2020");
    assert_shows(
        &last(format!("{newer}\n{untimed}")),
        &["Last game: classic, level 2."],
    );
}

#[test]
fn a_bad_row_above_the_header_gets_a_warning_and_a_title_none() {
    for row in [
        ROW.replace("classic", "clasic"),
        ROW.replace(',', ";"),
        ",clasic,human,X,14253,X,0".into(),
    ] {
        let run = home_with(format!("{row}\n{ROW}\n{HEADER}\n")).pipe("stats", "");
        assert_shows(&run.err, &["line 1: ", "rules column"]);
    }
    for title in ["My games", "Games, 2026", "Won, drawn, lost, and why,,,"] {
        let out = home_with(format!("{title}\n{HEADER}\n{ROW}\n")).play("stats", "");
        assert_shows(&out, &["Games: 1\n"]);
    }
}

#[test]
fn a_doubled_column_is_named() {
    let run = home_with(format!("first,{HEADER}\nme,{ROW}\n")).pipe("stats", "");
    assert_shows(
        &run.err,
        &["line 1: The header has the column \"first\" twice."],
    );
}

#[test]
fn a_workbook_is_named_and_left_untouched() {
    for workbook in [&b"PK\x03\x04\x14\0\n"[..], b"\xd0\xcf\x11\xe0\xa1\xb1"] {
        let home = home_with(workbook);
        for run in [
            home.pipe("stats", ""),
            home.pipe("--two-players", lines(GAME)),
        ] {
            assert_shows(&run.err, &["this is a workbook; save it as CSV"]);
        }
        assert_eq!(fs::read(home.path().join("history.csv")).unwrap(), workbook);
    }
}

#[test]
fn an_overlong_row_is_refused() {
    let run = home_with("a,".repeat(1 << 20)).pipe("stats", "");
    assert_shows(&run.err, &["line 1: The row is over 128 KiB long."]);
}

#[test]
fn a_game_that_could_not_be_saved_is_saved_with_the_next_or_on_leaving() {
    for (then, games) in [("y 1 4 2 5 9 6", "Games: 2\n"), ("", "Games: 1\n")] {
        let home = Home::new();
        let obstacle = home.path().join("history.csv");
        fs::create_dir(&obstacle).unwrap();
        let mut running = Running::start(&home, "--two-players");
        running.answer(GAME);
        fs::remove_dir(&obstacle).unwrap();
        assert_eq!(running.end(then).status, Some(0));
        assert_shows(&home.play("stats", ""), &[games]);
        assert_shows(&saved(&home), &[HEADER, "1 4 2 5 3,X,0\n"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_disk_that_fills_in_the_middle_of_a_row_leaves_the_file_as_it_was() {
    // The shell limits files to 512 bytes.
    let before = format!("{HEADER}\n{ROW},{}\n", "-".repeat(400));
    let home = home_with(&before);
    let run = assert_cmd::Command::new("sh")
        .args([
            "-c",
            "ulimit -f 1; exec \"$0\" --two-players",
            crate::home::PROGRAM,
        ])
        .env("TICTACTOE_HOME", home.path())
        .write_stdin(lines(GAME))
        .output()
        .unwrap();
    assert_shows(
        &String::from_utf8_lossy(&run.stderr),
        &["Make room on the disk."],
    );
    assert_eq!(saved(&home), before);
}

#[test]
fn a_count_in_scientific_format_still_reads() {
    let home = home_with(format!("{HEADER}\n{ROW}.00E+00\n"));
    assert_shows(&home.play("stats", ""), &["Games: 1\n"]);
}

#[test]
fn a_fault_in_a_column_that_is_not_needed_costs_at_most_a_warning() {
    for (ending, warning) in [
        ("X,", None),
        (",0", None),
        ("X,n/a", Some("\"n/a\" in the assists column")),
        ("X,-1", Some("\"-1\" in the assists column")),
        ("won,0", Some("\"won\" in the result column")),
    ] {
        let run =
            home_with(format!("{HEADER}\n{}\n", ROW.replace("X,0", ending))).pipe("stats", "");
        assert_shows(&run.out, &["Games: 1\n", "won 1"]);
        match warning {
            Some(warning) => assert_shows(&run.err, &["line 2: ", warning, "The game counts"]),
            None => assert_eq!(run.err, ""),
        }
    }
}

#[test]
fn many_minor_faults_neither_hide_a_lost_row_nor_count_as_lost() {
    let rows = format!("{ROW}?\n").repeat(8);
    let run = home_with(format!("{HEADER}\n{rows}nonsense\n")).pipe("stats", "");
    assert_shows(&run.out, &["Games: 8\n"]);
    assert_shows(
        &run.err,
        &["line 10: ", "The rows that were used have 3 more faults."],
    );
    assert!(!run.err.contains("left out"));
}

/// As a spreadsheet does: others may read the file, but not write it.
#[test]
#[cfg(windows)]
fn a_history_that_another_program_holds_takes_the_game_once_it_is_closed() {
    use std::os::windows::fs::OpenOptionsExt;

    const SHARE_READ: u32 = 1;
    let home = home_with(format!("{HEADER}\n{ROW}\n"));
    let held = fs::File::options()
        .read(true)
        .share_mode(SHARE_READ)
        .open(home.path().join("history.csv"))
        .unwrap();
    let mut running = Running::start(&home, "--two-players");
    running.answer(GAME);
    let stats = home.pipe("stats", "");
    assert_shows(
        &(stats.err + &stats.out),
        &["1 game could not be saved", "Games: 1\n"],
    );
    drop(held);

    let run = running.end("n");
    assert_shows(&run.err, &["another program has it open. Close it there."]);
    assert_shows(&run.out, &["Saving works again: 1 game saved."]);
    assert_shows(&home.play("stats", ""), &["Games: 2\n"]);
}

#[test]
#[cfg(unix)]
fn a_history_that_is_a_link_to_nothing_gets_a_warning() {
    let home = Home::new();
    std::os::unix::fs::symlink("gone/games.csv", home.path().join("history.csv")).unwrap();
    for words in ["stats", "review", "ladder"] {
        let run = home.pipe(words, "");
        assert_eq!(run.status, Some(0));
        assert_shows(&run.err, &["history.csv: it is a link to gone/games.csv"]);
        assert!(!run.out.contains("No games are saved yet"));
    }
}
