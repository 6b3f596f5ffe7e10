//! The ladder.

use crate::fixtures::{DRAW, HEADER, O_WINS, about_to_win, saved};
use crate::home::{Home, assert_shows, play};

/// Each digit in turn is tried until one is legal, which finishes any game.
fn anyhow() -> String {
    "1 2 3 4 5 6 7 8 9 ".repeat(60)
}

#[test]
fn the_last_ladder_game_gives_the_next_rung_and_opener() {
    assert_shows(
        &play("ladder", ""),
        &[
            "Rung 1 of 10, ultimate rules. You are X.\n",
            "Your board (X): ",
        ],
    );
    for (rung, first, moves, result, next) in [
        (4, "O", O_WINS, "X,0", 5),
        (4, "O", O_WINS, "X,1", 4),
        (4, "X", DRAW, "draw,0", 4),
        (4, "X", O_WINS, "O,3", 3),
        (1, "X", O_WINS, "O,0", 1),
        (10, "O", O_WINS, "X,0", 10),
    ] {
        let home = Home::new();
        let row = format!(",ultimate,rung {rung},{first},{moves},{result}");
        home.write(
            "history.csv",
            format!("{HEADER}\n{row}\n,classic,level 1,O,14253,O,0\n"),
        );
        let out = home.play("ladder", "");
        assert_shows(&out, &[&format!("Rung {next} of 10")]);
        assert_eq!(out.contains("Computer plays"), first == "X");
        assert!(!home.play("ladder --first x", "").contains("Computer plays"));
    }
}

#[test]
fn a_kept_ladder_game_comes_first_and_a_win_climbs_in_the_same_run_and_the_next() {
    let home = about_to_win("rung 4", 0);
    assert_shows(&home.play("ladder 2", ""), &["Happy Game!\nRung 2 of 10"]);
    let out = home.play("ladder", "54 y");
    assert_shows(
        &out,
        &[
            "Resumed after move 31.\nRung 4 of 10",
            "You win!\nNext: rung 5 of 10. Your best yet!\n",
            "y\nRung 5 of 10",
            "Your board (X): ",
        ],
    );
    assert!(saved(&home).contains(",ultimate,rung 4,O,38 86 "));
    assert_shows(&home.play("ladder", ""), &["Rung 5 of 10"]);
    assert_shows(
        &about_to_win("rung 4", 1).play("resume", "54"),
        &["You win!\nNext: rung 4 of 10. To climb"],
    );
}

#[test]
fn a_loss_drops_a_rung_and_a_seed_repeats_and_varies_the_game() {
    let game = |seed| {
        play(
            &format!("ladder 7 --no-history --seed {seed}"),
            &format!("{} y", anyhow()),
        )
    };
    let out = game(1);
    assert_shows(
        &out,
        &[
            "Computer wins.",
            "Next: rung 6 of 10.\n",
            "y\nRung 6 of 10",
            "Computer plays",
        ],
    );
    assert!(out == game(1) && out != game(2));
}

#[test]
fn a_rung_outside_one_to_ten_is_refused_on_the_command_line_and_in_the_history() {
    for rung in ["0", "11", "x"] {
        let run = Home::new().pipe(&format!("ladder {rung}"), "");
        assert_eq!(run.status, Some(2));
        assert_shows(&run.err, &["the rungs are 1 to 10"]);
    }
    for row in [
        format!(",ultimate,rung 11,X,{O_WINS},O,0"),
        ",classic,rung 2,X,14253,X,0".to_owned(),
    ] {
        let home = Home::new();
        home.write("history.csv", row);
        let run = home.pipe("ladder", "");
        assert_shows(&(run.err + &run.out), &["opponent column", "Rung 1 of 10"]);
    }
}

#[test]
fn the_third_format_opens_and_stats_show_the_climb() {
    let home = Home::new();
    home.write("history.csv", include_str!("../samples/history-3.csv"));
    let climb = "Highest rung beaten without help: 2\nNext rung: 2\nYour climb, game by game:\n   4   ▄▄▄\n   2 ▄████\n";
    assert_shows(
        &home.play("stats", ""),
        &[
            "Games: 6\n",
            "ultimate, rung 3: won 1, drawn 1, lost 1\n",
            climb,
        ],
    );
    assert_shows(
        &home.play("stats --plain", ""),
        &["last games: 1, 2, 3, 3, 3."],
    );
    for (words, answers) in [("--menu", "0 3"), ("", "m 0 3")] {
        assert_shows(
            &home.play(words, answers),
            &["Next time: tictactoe ladder\nRung 2 of 10"],
        );
    }
}

#[test]
fn beating_level_three_or_four_of_ultimate_points_to_the_ladder() {
    for (level, points) in [(2, false), (3, true), (4, true)] {
        let out = about_to_win(&format!("level {level}"), 0).play("resume", "54");
        assert_eq!(out.contains("type m and choose the ladder"), points);
    }
}

fn win_at(time: &str, rung: u8) -> String {
    format!("{HEADER}\n{time},ultimate,rung {rung},O,{O_WINS},X,0\n")
}

#[test]
fn the_opening_screen_says_that_help_keeps_you_from_climbing() {
    assert_shows(
        &play("ladder", ""),
        &["To climb, win without", "Your board"],
    );
    assert!(!play("--rules ultimate", "").contains("climb"));
}

#[test]
fn the_rung_that_is_announced_holds_whatever_the_clock_has_done() {
    let home = about_to_win("rung 2", 0);
    home.write("history.csv", win_at("2999-01-01T00:00:00Z", 1));
    assert_shows(&home.play("ladder", "54"), &["Next: rung 3"]);
    assert_shows(&home.play("ladder", ""), &["Rung 3 of 10"]);
    assert_shows(&home.play("review", ""), &["Last game: ultimate, rung 2"]);

    // The clock was behind. Now both games lie in the past, the later one further back.
    let history = saved(&home);
    let year = &history.lines().last().unwrap()[..5];
    home.write(
        "history.csv",
        history.replace(year, "2001-").replace("2999", "2020"),
    );
    assert_shows(&home.play("ladder", ""), &["Rung 3 of 10"]);
}

#[test]
fn a_waiting_game_is_taken_up_only_if_no_ladder_game_has_ended_since() {
    for (words, answers) in [("ladder", ""), ("--menu", "0 3"), ("", "m 0 3")] {
        for (time, rung) in [("2024-12-31T23:00:00Z", 1), ("2025-01-01T01:00:00Z", 7)] {
            let home = about_to_win("rung 1", 0);
            home.write("history.csv", win_at(time, 6));
            let out = home.play(words, answers);
            assert_shows(&out, &[&format!("Rung {rung} of 10")]);
            assert_eq!(out.contains("Resumed"), rung == 1);
            assert_shows(
                &home.play("resume", "new"),
                &["Resumed after move 31.", &format!("gone.\nRung {rung} of")],
            );
        }
    }
}

#[test]
fn the_second_format_of_a_waiting_game_needs_no_clock_for_that() {
    let rows = |count| win_at("2001-01-01T00:00:00Z", 6).repeat(count);
    for (games, start) in [
        (6, "Resumed after move 4.\nRung 3"),
        (7, "Happy Game!\nRung 7"),
    ] {
        let home = about_to_win("rung 1", 0);
        home.write("waiting/a.txt", include_str!("../samples/waiting-2.txt"));
        home.write("history.csv", rows(games));
        assert_shows(&home.play("ladder", ""), &[start]);
    }
    let home = about_to_win("rung 4", 0);
    home.play("ladder 2", "55");
    home.play("resume", "u 55");
    assert_shows(&home.play("ladder", ""), &["Resumed after move 2.\n1 more"]);
}

#[test]
fn a_game_that_is_reopened_or_abandoned_moves_you_neither_up_nor_down() {
    let home = about_to_win("rung 4", 0);
    home.play("resume", "54 u q");
    assert_shows(&home.play("resume", "new"), &["Rung 4", "Rung 5 of 10"]);
    assert_shows(&home.play("ladder", ""), &["Rung 5 of 10"]);
}

#[test]
fn a_flag_that_a_subcommand_overrules_gets_a_warning() {
    for (words, flag) in [
        ("--rules misere ladder", "--rules"),
        ("--level 2 ladder", "--level"),
        ("--two-players resume", "--two-players"),
        ("--rules classic practice strategy", "--rules"),
    ] {
        let run = about_to_win("rung 4", 0).pipe(words, "");
        assert_eq!(run.status, Some(0));
        assert_shows(&run.err, &[&format!("warning: {flag} is ignored")]);
    }
    play("--rules ultimate ladder", "");
}
