//! `resume` only looks: it ends no game, and to open one and leave it changes nothing.

use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::fixtures::{FISH, HEADER, O_WINS, OPENING, TWO, about_to_win, saved, waiting};
use crate::home::{Home, assert_shows, enter};
use crate::running::Running;

/// The history ends with a loss on rung 3, at noon. `first` says which game was played last.
fn games_of_every_kind(first: usize) -> Home {
    let home = Home::new();
    let loss = format!("2025-01-01T12:00:00Z,ultimate,rung 3,X,{O_WINS},O,0");
    home.write("history.csv", format!("{HEADER}\n{loss}\n"));
    let late = O_WINS.strip_suffix(" 54").unwrap();
    let mut games = [
        ("human", 'O', late, ""),
        ("human", 'X', OPENING, "practice: yes\nbackground: 1\n"),
        ("level 2", 'O', late, ""),
        ("level 3", 'X', OPENING, "background: 2\n"),
        ("rung 4", 'O', late, "ladder_games: 1\n"),
        ("rung 1", 'X', OPENING, "background: 3\nladder_games: 0\n"),
    ];
    games.rotate_left(first % 6);
    fs::create_dir(home.path().join("waiting")).unwrap();
    for (hour, (opponent, opener, moves, more)) in (0..9).rev().zip(games) {
        let text = format!(
            "rules: ultimate\nopponent: {opponent}\nfirst: {opener}\nmoves: {moves}\nassists: 0\n\
             {more}played_at: 2025-01-01T0{hour}:00:00Z\n"
        );
        home.write(&format!("waiting/{hour}.txt"), text);
    }
    home
}

/// The rows and the waiting games, without their times.
fn stored(home: &Home) -> (Vec<String>, Vec<String>) {
    let after_the_time = |row: &str| row.split_once(',').unwrap().1.to_owned();
    let before_the_time = |path| {
        let text = fs::read_to_string(path).unwrap();
        text.split_once("played_at").unwrap().0.to_owned()
    };
    let mut games: Vec<_> = waiting(home, "waiting")
        .into_iter()
        .map(before_the_time)
        .collect();
    games.sort();
    (saved(home).lines().map(after_the_time).collect(), games)
}

/// How often to type `resume` after these `keys`, to be in the same game again. It is 0 in a menu,
/// in a retry, and where the game at hand is over or has no person's move.
fn length_of_the_round(home: &Home, words: &str, keys: &[&str]) -> usize {
    let out = home.pipe(words, keys.join("\n") + "\nresume\n").out;
    let (_, reply) = out.split_once("): resume\n").unwrap_or_default();
    if reply
        .lines()
        .next()
        .is_some_and(|line| line.contains("cannot be kept."))
    {
        1
    } else if reply.contains("game waits.\nResumed") || reply.contains("last kept.\nResumed") {
        let (before, _) = reply.split_once(" more game").unwrap();
        1 + before
            .rsplit('\n')
            .next()
            .unwrap()
            .parse::<usize>()
            .unwrap()
    } else {
        0
    }
}

#[test]
fn to_go_round_the_waiting_games_changes_neither_the_rest_of_the_run_nor_the_files() {
    let starts = [
        "ladder",
        "ladder 2 --first o",
        "ladder 5 --no-history",
        "resume",
        "resume --background city",
        "--no-history resume",
        "--rules ultimate --first alternate --background sea",
        "--rules ultimate --two-players --first o",
    ];
    let is_of_the_score = |line: &str| line.starts_with("Score") || line.starts_with("The score");
    let (mut rounds, mut refusals, mut rows) = (0, 0, 0);
    for (seed, start) in (0..56).zip(starts.iter().cycle()) {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        let words = format!("{start} --seed {seed}");
        let digits = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
        let others = ["u", "new", "y", "y", "m", "", "", "level 2", "h", "t 1"];
        // A legend is shown only twice in a run, whichever game it stands beside.
        let mut keys = vec!["b", "b"];
        for _ in 0..70 {
            let choices = if rng.random_bool(0.15) {
                &others[..]
            } else {
                &digits
            };
            keys.push(choices.choose(rng).unwrap());
        }

        let homes = [(); 2].map(|()| games_of_every_kind(seed));
        let [mut plain, mut looking] = homes.each_ref().map(|home| Running::start(home, &words));
        for (place, key) in keys.iter().enumerate() {
            if place == 2 || (place > 2 && rng.random_bool(0.06)) {
                let round = length_of_the_round(&games_of_every_kind(seed), &words, &keys[..place]);
                looking.answer(&"resume ".repeat(round));
                rounds += usize::from(round > 1);
                refusals += usize::from(round == 1);
            }
            let [expected, found] = [&mut plain, &mut looking].map(|run| {
                let screen = run.reply_to(key);
                let lines = screen.lines().filter(|line| !is_of_the_score(line));
                lines.collect::<Vec<_>>().join("\n")
            });
            assert_eq!(found, expected, "{words}: {:?}", &keys[..=place]);
        }
        assert_eq!(plain.end("").err, looking.end("").err);
        assert_eq!(stored(&homes[0]), stored(&homes[1]), "{words}: {keys:?}");
        rows += stored(&homes[0]).0.len() - 2;
    }
    assert!(
        rounds > 60 && refusals > 10 && rows > 10,
        "{rounds} {refusals} {rows}"
    );
}

#[test]
fn to_stop_anywhere_on_the_round_changes_no_file_and_no_rung() {
    for start in [
        "",
        "ladder 7",
        "resume --background city",
        "--background sea",
    ] {
        for looks in 1..=6 {
            let home = games_of_every_kind(0);
            fs::remove_file(home.path().join("waiting/4.txt")).unwrap();
            let before = stored(&home);
            home.play(start, &"resume ".repeat(looks));
            assert_eq!(stored(&home), before);
            assert_shows(&home.play("ladder", ""), &["Happy Game!\nRung 2 of 10"]);
        }
    }
}

#[test]
fn a_ladder_game_of_the_first_format_is_no_later_for_being_looked_at() {
    let home = about_to_win("rung 1", 0);
    let loss = format!("2025-06-01T00:00:00Z,ultimate,rung 5,X,{O_WINS},O,0");
    home.write("history.csv", format!("{HEADER}\n{loss}\n"));
    home.play(TWO, "55");
    assert_shows(&home.play("resume", "resume"), &["Rung 1", "Game kept."]);
    assert_shows(&home.play("ladder", ""), &["Happy Game!\nRung 4 of 10"]);
    assert_shows(&home.play("resume", ""), &["Rung 1"]);
}

#[test]
fn later_games_keep_the_runs_opener_rung_and_background() {
    let home = about_to_win("human", 0);
    let out = enter(&home, "", "resume,m,,1,,1,");
    assert!(out.contains("Level 1 of 4, classic") && !out.contains("Computer plays"));
    assert!(!enter(&home, "resume", "m,,1,,1,").contains("Computer plays"));
    assert_shows(
        &enter(&about_to_win("human", 0), "resume", "54,level 2,"),
        &["Level 2 of 4", "Computer plays"],
    );
    assert_shows(
        &enter(&home, "ladder 7", "resume,m,,3,"),
        &["Two players", "Rung 7"],
    );
    assert_shows(
        &home.play("--background sea", "resume new"),
        &["gone.", FISH],
    );

    let alternating = format!("{TWO} --first alternate");
    assert_shows(
        &about_to_win("human", 0).play(&alternating, "55 resume new"),
        &["gone.", "Your board (O): "],
    );

    for (words, keys, has_the_sea) in [
        ("resume", "new", true),
        (TWO, "resume 51 u u new", true),
        (TWO, "55 resume new", false),
    ] {
        home.play(&format!("{TWO} --background sea"), "55");
        let out = home.play(words, keys);
        assert_eq!(
            out.rsplit_once("new\n").unwrap().1.contains(FISH),
            has_the_sea
        );
    }
}

#[test]
fn a_game_that_cannot_be_kept_is_not_left_until_the_player_says_so() {
    for (words, moves) in [
        ("--two-players", "5 1"),
        ("--no-history --rules ultimate", "55"),
    ] {
        assert_shows(
            &about_to_win("human", 0).play(words, &format!("{moves} resume new resume")),
            &[
                "resume\nThis game cannot be kept.",
                "new\nYour unfinished game is gone.",
                "Resumed",
            ],
        );
    }
    let home = about_to_win("human", 0);
    let mut running = Running::start(&home, TWO);
    running.answer("55");
    let own = waiting(&home, "waiting").into_iter().min().unwrap();
    fs::create_dir(own.with_extension("new")).unwrap();
    running.answer("51");
    assert_shows(
        &running.reply_to("resume"),
        &["last moves cannot be kept.", "type q"],
    );
    fs::remove_dir(own.with_extension("new")).unwrap();
    assert_shows(&running.reply_to("resume"), &["game waits.\nResumed"]);
    assert_shows(&running.reply_to("resume"), &["Resumed after move 2."]);
    running.kill();
}

#[test]
fn a_retry_of_a_finished_game_is_left_for_that_game_which_is_not_scored_again() {
    for retry in ["t", "t 3 1 9"] {
        let home = about_to_win("human", 0);
        let out = home.play("--level 2 --seed 5", &format!("2 6 8 1 {retry} resume y 2"));
        let (_, after) = out.split_once("resume\nBack to your own game.\n").unwrap();
        assert_shows(after, &["*O*", "Play again? (y/n) y\n"]);
        assert!(
            !after.contains("core") && !after.contains("Resumed"),
            "{after}"
        );
        assert_eq!(saved(&home).lines().count(), 2);
    }
}

#[test]
fn the_score_goes_on_from_rung_to_rung() {
    let home = games_of_every_kind(4);
    let out = home.play("ladder", "54 resume");
    assert_shows(&out, &["Score: you 1", "Resumed after move 8.", "Rung 1"]);
    assert!(!out.contains("starts again"));
}

#[test]
fn without_a_history_resume_leads_back_to_the_game_that_was_just_left() {
    let out = games_of_every_kind(0).play("--no-history", "resume resume new resume");
    assert_shows(
        &out,
        &[
            "after move 8.",
            "Type resume to go back to it.",
            "after move 8.",
        ],
    );
}

#[test]
fn a_game_that_has_ended_is_not_offered_though_its_file_has_to_stay() {
    let home = about_to_win("rung 4", 0);
    home.write("waiting/finished", "a file, where the folder should be");
    home.write("finished", "and another");
    let out = home.pipe("resume", "54\nresume\nlevel 2\nm\n\n3\n").out;
    assert_shows(&out, &["resume\nNo other game is waiting.", "Rung "]);
    assert!(out.matches("Resumed").count() == 1 && !out.contains("another program"));
}

#[test]
fn a_game_that_was_finished_in_its_file_is_not_offered_at_a_prompt_but_is_saved() {
    let home = about_to_win("human", 0);
    let text = fs::read_to_string(home.path().join("waiting/a.txt")).unwrap();
    home.write("waiting/a.txt", text.replace(" 75\n", " 75 54\n"));
    assert_shows(&home.play("", "resume"), &["No other game is waiting."]);
    assert_shows(&home.play("resume", ""), &["X wins!", "Play again?"]);
    assert_eq!(saved(&home).lines().count(), 2);
}

#[test]
fn the_menus_show_a_kept_games_picture_and_can_take_it_away() {
    let home = Home::new();
    home.play(&format!("{TWO} --background sea"), "55");
    assert_shows(&enter(&home, "", "resume,m,0,,,"), &["sea (current)"]);
    assert!(!home.play("resume", "").contains(FISH));
}

#[test]
fn the_menus_give_a_bare_kept_game_no_picture_unasked() {
    let home = Home::new();
    home.play(TWO, "55");
    let out = enter(&home, "--background sea", "resume,m,,,,");
    assert_shows(&out, &["none (current)", "Next time: "]);
    assert!(!home.play("resume", "").contains(FISH));
}

#[test]
fn a_picture_chosen_in_the_menus_is_kept_though_a_flag_showed_it_already() {
    let home = Home::new();
    home.play(TWO, "55");
    enter(&home, "resume --background sea", "m,2,,,");
    assert_shows(&home.play("resume", ""), &[FISH]);
}

#[test]
fn a_new_ladder_game_alternates_from_the_one_that_led_onto_the_ladder() {
    let out = about_to_win("rung 4", 0).play("", "resume new");
    assert_shows(&out, &["gone.\nRung 4", "Your board (X): "]);
    assert!(!out.contains("Computer plays"));
}
