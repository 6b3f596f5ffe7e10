//! The numbered menus.

use crate::home::{Home, assert_shows, enter, play};

#[test]
fn the_menus_read_exactly_so() {
    let expected = "Happy Game!
First a background, then the mode, the level and the rules.
Type a number, or just Enter to keep.
Background:
  0. none (current)
  1. forest
  2. sea
  3. space
  4. city
  5. sunset
  6. aurora
Make a selection: 7
\"7\" is not a valid selection.
Make a selection: 2
Mode:
  1. against the computer (current)
  2. two players
  3. the ladder: ultimate, ten rungs
Make a selection: 1
Strength:
  1. Level 1, random: the easiest
  2. Level 2, blocker (current)
  3. Level 3, difficult
  4. Level 4, expert: the hardest
Make a selection: 4
Rules:
  1. classic, a line wins (current)
  2. misere, a line loses
  3. vanishing, 3 marks each
  4. ultimate, 9 boards in one
Make a selection: 1
Next time: tictactoe --level 4 --background sea
Level 4 of 4, classic rules. You are X.
";
    assert_shows(
        &play("--menu --level 2", "7 2 1 4 1"),
        &[expected, "><(('>"],
    );
}

#[test]
fn a_new_background_keeps_the_game_and_the_score() {
    let out = enter(
        &Home::new(),
        "--two-players",
        "1,4,2,5,3,y,1,4,m,2,,,2,5,3,",
    );
    assert_shows(
        &out,
        &[
            "--two-players --background sea\n",
            "><(('>",
            "Score: X 2, O 0",
        ],
    );
    assert!(!out.contains("Level"));
}

#[test]
fn a_new_mode_begins_a_new_game_and_score() {
    for before in ["5,1,9,", "5,1,9,y,5,"] {
        let out = enter(
            &Home::new(),
            "--seed 1",
            &format!("{before}m,,2,,1,4,2,5,3,"),
        );
        assert_shows(
            &out,
            &["You win!", "Two players", " 4 │ 5 │ 6", "Score: X 1, O 0"],
        );
        assert_eq!(out.contains("game is gone"), before.contains('y'));
    }
}

#[test]
fn a_menu_that_changes_nothing_returns_to_the_replay_question() {
    let out = enter(&Home::new(), "--seed 1", "5,1,9,m,,,,,");
    assert!(out.ends_with("--level 1 --seed 1\nPlay again? (y/n) \nGoodbye!\n"));
}

#[test]
fn a_player_can_leave_from_a_menu() {
    assert!(play("--menu", "q 1").ends_with("Make a selection: q\nGoodbye!\n"));
    assert!(play("--menu", "1").ends_with("Make a selection: \nGoodbye!\n"));
}

#[test]
fn the_flags_line_starts_the_same_game() {
    let home = Home::new();
    home.write("my $cat.txt", "=^.^=");
    home.write("sea.txt", "mine");
    home.write("backgrounds.csv", "7,my $cat.txt\n8,sea.txt");
    for background in [2, 3, 7, 8] {
        let out = enter(
            &home,
            "--menu --first o --seed 5",
            &format!("{background},1,3,2,"),
        );
        let (_, rest) = out.split_once("Next time: tictactoe ").unwrap();
        let (flags, game) = rest.split_once('\n').unwrap();
        let first_turn = game.split_once("Your move").unwrap().0;
        assert_shows(&home.play(flags, ""), &[first_turn]);
    }
}

#[test]
fn the_flags_line_keeps_every_flag_that_was_given() {
    let out = enter(
        &Home::new(),
        "--plain --no-history --color never --menu",
        ",,,,",
    );
    assert_shows(
        &out,
        &["tictactoe --level 1 --color never --no-history --plain\n"],
    );
}

#[test]
fn the_flags_line_works_whatever_the_name_of_a_picture() {
    for (name, look, is_named) in [
        ("-cat.txt", "--color=never", true),
        ("9\u{202f}AM.txt", "--color=never", true),
        ("9\u{a0}AM.txt", "--color=never", false),
        ("café.txt", "--plain", false),
    ] {
        let home = Home::new();
        home.write(name, "=^.^=");
        let run = |words: &[&str]| {
            let mut command = assert_cmd::Command::from_std(home.command(""));
            command.current_dir(home.path()).args(words);
            let done = command
                .write_stdin("\n\n\n\n")
                .assert()
                .success()
                .stderr("");
            String::from_utf8(done.get_output().stdout.clone()).unwrap()
        };
        let out = run(&["--menu", look, &format!("--background={name}")]);
        let (_, flags) = out.split_once("Next time: tictactoe ").unwrap();
        let flags: Vec<_> = flags.lines().next().unwrap().split(' ').collect();
        assert_eq!(run(&flags).contains("=^.^="), is_named, "{out}");
        assert_eq!(out.contains("leaves out your picture"), !is_named);
    }
}
