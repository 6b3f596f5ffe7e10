//! Saving games, and reading them back.

use std::fs::{self, File};
use std::thread;

use crate::fixtures::{GAME, HEADER, saved};
use crate::home::{Home, assert_harmless, assert_shows, lines};
use crate::running::Running;

/// A file in the first released format. It must open, whole, in every later release.
const SAMPLE: &str = include_str!("../samples/history-1.csv");

#[test]
fn the_first_format_gives_exactly_these_stats() {
    let home = Home::new();
    home.write("history.csv", SAMPLE);
    let expected = "Games: 7
█ won  ▒ drawn  ░ lost

classic, level 2: won 3, drawn 1, lost 0
███████████████████████████▒▒▒▒▒▒▒▒▒
Longest unbeaten run, no assists: 2

classic, human: won 0, drawn 0, lost 1
░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░
Counted from X's side.
Longest unbeaten run, no assists: 0

misere, level 4: won 0, drawn 0, lost 1
░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░
Longest unbeaten run, no assists: 0

vanishing, level 1: won 1, drawn 0, lost 0
████████████████████████████████████
Longest unbeaten run, no assists: 0

Your classic play
Moves without a mistake: 93%
Commonest mistake: a weak first move (once).
To practise it: tictactoe practice 5

Your misere play
Moves without a mistake: 33%
Commonest mistake: a weak first move (once).
For puzzles: tictactoe practice --rules misere

Your vanishing play
Moves without a mistake: 60%
Commonest mistake: a weak first move (once).
For puzzles: tictactoe practice --rules vanishing
";
    assert_eq!(home.play("stats", ""), expected);
    assert!(
        home.play("stats --plain", "")
            .starts_with("Games: 7\n\nclassic, level 2: won 3, drawn 1, lost 0\nLongest")
    );
    assert_shows(
        &home.play("review", ""),
        &["Last game: vanishing, level 1.\n1. O plays 1.", "You win!"],
    );
}

#[test]
fn stats_set_the_last_twenty_games_beside_the_earlier_ones() {
    let home = Home::new();
    let careless = ",classic,level 1,X,142596,O,0\n";
    let sound = ",classic,level 2,X,14253,X,0\n";
    home.write("history.csv", careless.repeat(4) + &sound.repeat(20));
    let lines = "Moves without a mistake: 100% in your last 20 games, and 66% before.\n";
    assert_shows(
        &home.play("stats", ""),
        &[lines, "Commonest mistake: missing a win (4 times)."],
    );
}

#[test]
fn a_row_holds_the_game_and_its_assists() {
    let home = Home::new();
    let out = home.play(
        "--two-players --first alternate",
        &format!("u h 9 r u r ? {GAME} r y {GAME} y 5"),
    );
    assert_shows(
        &out,
        &[
            "X wins!\nScore",
            &home.path().join("history.csv").display().to_string(),
            "--no-history",
        ],
    );
    assert_eq!(out.matches("--no-history").count(), 1);

    let file = saved(&home);
    let rows: Vec<_> = file.lines().collect();
    let [HEADER, first, second] = rows[..] else {
        panic!("{file}")
    };
    let (time, first) = first.split_once(',').unwrap();
    assert_eq!(time.replace(char::is_numeric, "0"), "0000-00-00T00:00:00Z");
    assert_eq!(first, "classic,human,X,1 4 2 5 3,X,3");
    assert!(second.ends_with("Z,classic,human,O,1 4 2 5 3,O,0"));
}

#[test]
fn nothing_is_created_until_there_is_something_to_save() {
    let home = Home::new();
    let inner = format!("TICTACTOE_HOME={}", home.path().join("a/b").display());
    home.play(&format!("{inner} --two-players --no-history"), GAME);
    home.play(&format!("{inner} --menu"), "1 1 1 1 5");
    assert_shows(
        &home.play(&format!("{inner} stats"), ""),
        &["Games: 0\n", "No games"],
    );
    assert_shows(&home.play(&format!("{inner} review"), ""), &["No games"]);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    home.play(&format!("{inner} --two-players"), GAME);
    assert!(home.path().join("a/b/history.csv").is_file());
}

#[test]
#[cfg(target_os = "linux")]
fn the_usual_place_is_the_users_data_folder() {
    let home = Home::new();
    home.play(
        &format!(
            "TICTACTOE_HOME= HOME={} --two-players",
            home.path().display()
        ),
        GAME,
    );
    assert!(
        home.path()
            .join(".local/share/tictactoe/history.csv")
            .is_file()
    );
}

#[test]
fn twenty_programs_can_save_at_once() {
    let home = Home::new();
    thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| home.play("--two-players", &format!("{GAME} y ").repeat(10)));
        }
    });
    assert_eq!(saved(&home).matches(HEADER).count(), 1);
    assert_shows(&home.play("stats", ""), &["Games: 200\n"]);
}

#[test]
fn a_lock_that_is_held_for_long_neither_freezes_nor_loses_a_game() {
    let home = Home::new();
    let file = File::create(home.path().join("history.csv")).unwrap();
    file.lock().unwrap();
    let mut running = Running::start(&home, "--two-players");
    running.answer(GAME);
    // Windows refuses the write itself, so there the game is saved on leaving.
    drop(file);
    assert_eq!(running.end("n").status, Some(0));
    assert_shows(&home.play("stats", ""), &["Games: 1\n"]);
}

#[test]
fn a_file_that_a_spreadsheet_saved_again_takes_new_games() {
    let home = Home::new();
    let text = "\u{feff}My games\r\nResult\tMoves\tNote\tFirst\tRules\tOpponent\tAssists\r\n\
                x\t14253\tgreat\tx\tClassic\tLevel 3\t0.0";
    home.write(
        "history.csv",
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    home.play("--two-players", GAME);
    assert_shows(
        &home.play("stats", ""),
        &["Games: 2\n", "level 3: won 1", "human: won 1"],
    );
}

#[test]
fn a_failed_save_warns_once_and_on_leaving_and_play_goes_on() {
    let home = Home::new();
    fs::create_dir(home.path().join("history.csv")).unwrap();
    let run = home.pipe("--two-players", lines(&format!("{GAME} y {GAME}")));
    assert_eq!((run.status, run.err.lines().count()), (Some(0), 2));
    assert_shows(
        &run.err,
        &[
            "warning: cannot save",
            "history.csv",
            "a folder",
            "move it away",
            "2 games could not be saved",
        ],
    );
    assert_shows(&run.out, &["Score: X 2"]);
    assert_eq!(home.pipe("stats", "").status, Some(1));
}

#[test]
fn a_bad_row_is_named_and_does_not_count() {
    let home = Home::new();
    for (row, cause) in [
        (",chess,human,X,14253,X,0", "\"chess\" in the rules column"),
        (",classic,level 5,X,14253,X,0", "opponent column"),
        (",classic,human,\x1b[2J,14253,X,0", "first column"),
        (",classic,human,X,1 4 4,X,0", "Move 3 is impossible"),
        (",classic,human,X,142536,X,0", "already over"),
        (",classic,human,X,1 4 2,X,0", "do not finish"),
        (",classic,human,X,14253,draw,0", "the result X, not draw"),
        (",classic,\"human,X,14253,X,0", "quote"),
    ] {
        home.write(
            "history.csv",
            format!("{HEADER}\n{row}\n,classic,human,X,14253,X,0\n"),
        );
        let run = home.pipe("stats", "");
        assert_eq!(run.status, Some(0));
        assert_shows(&run.out, &["Games: 1\n"]);
        assert_shows(&run.err, &["warning: ", "history.csv, line 2: ", cause]);
        assert_harmless(&run.err);
    }
}

#[test]
fn a_file_of_bad_rows_gives_no_flood() {
    let home = Home::new();
    home.write("history.csv", "nonsense\n".repeat(1000));
    let err = home.pipe("stats", "").err;
    assert_eq!(err.lines().count(), 6);
    assert_shows(&err, &["995 more rows"]);
}

#[test]
fn stats_refuses_a_huge_file_but_saving_does_not() {
    let home = Home::new();
    home.write("history.csv", SAMPLE);
    let file = File::options()
        .write(true)
        .open(home.path().join("history.csv"))
        .unwrap();
    file.set_len(64 * 1024 * 1024 + 1).unwrap();
    let run = home.pipe("stats", "");
    assert_eq!(run.status, Some(1));
    assert_shows(&run.err, &["error: ", "64 MiB"]);
    home.play("--two-players", GAME);
    assert!(saved(&home).ends_with(",classic,human,X,1 4 2 5 3,X,0\n"));
}
