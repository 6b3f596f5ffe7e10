//! Whole games through a pipe.

use crate::fixtures::{LOSS, WIN};
use crate::home::{Home, assert_shows, play};

#[test]
fn a_won_game_reads_exactly_so() {
    let expected = r"Happy Game!
Level 1 of 4, classic rules. You are X.
1-9 move  h hint  u undo  r review
level 2  practice  ? help  q quit

   1 │ 2 │ 3
  ───┼───┼───
   4 │ 5 │ 6
  ───┼───┼───
   7 │ 8 │ 9

Your move (X): 5
Computer plays 8.

   1 │ 2 │ 3
  ───┼───┼───
   4 │[X]│ 6
  ───┼───┼───
   7 │(O)│ 9

Your move (X): 1
Computer plays 7.

  [X]│ 2 │ 3
  ───┼───┼───
   4 │[X]│ 6
  ───┼───┼───
  (O)│[O]│ 9

Your move (X): 9

  *X*│ 2 │ 3
  ───┼───┼───
   4 │*X*│ 6
  ───┼───┼───
  [O]│[O]│*X*

  + (| X |) +
   . \___/ .
      _|_
You win!
Too easy? Type level 2.
Score: you 1, computer 0, draws 0
Play again? (y/n) n
Goodbye!
";
    assert_eq!(play("--seed 1 --no-history", &format!("{WIN} n")), expected);
}

#[test]
fn a_loss_and_a_draw_are_scored_without_a_banner() {
    let loss = play("--seed 1 --level 2", LOSS);
    assert_shows(
        &loss,
        &[
            "*O*",
            "Computer wins.\n",
            "Score: you 0, computer 1, draws 0\n",
        ],
    );
    let draw = play("--seed 3", "5 9 2 3 4");
    assert_shows(&draw, &["\nDraw.\nScore: you 0, computer 0, draws 1\n"]);
    assert!(!(loss + &draw).contains("_|_"));
}

#[test]
fn two_players_take_turns_and_either_gets_the_banner() {
    let out = play("--two-players", "1 4 2 5 3 y 1 4 2 5 9 6");
    assert_shows(
        &out,
        &[
            "(X): 1",
            "(X)│",
            "(O): 4",
            "X wins!\nScore: X 1, O 0, draws 0\n",
        ],
    );
    assert_shows(
        &out,
        &["(| X |)", "(| O |)", "O wins!\nScore: X 1, O 1, draws 0\n"],
    );
    assert!(!out.contains("Computer"));
}

#[test]
fn first_says_who_opens_each_game() {
    for (first, winners) in [("x", "XXX"), ("O", "OOO"), ("alternate", "XOX")] {
        let out = play(
            &format!("--two-players --first {first}"),
            &"1 4 2 5 3 y ".repeat(3),
        );
        let shown: String = out
            .lines()
            .filter_map(|line| line.strip_suffix(" wins!"))
            .collect();
        assert_eq!(shown, winners);
    }
    assert_shows(
        &play("--first o", ""),
        &["You are X.", "Computer plays", "(O)", "Your move (X): "],
    );
}

#[test]
fn the_greeting_and_the_way_to_the_next_level_come_once() {
    let out = play("--seed 1", &"5 1 9 2 3 4 6 7 8 y ".repeat(8));
    assert!(out.matches("You win!").count() > 1);
    assert_eq!(out.matches("Happy Game!").count(), 1);
    assert_eq!(out.matches("Type level 2.").count(), 1);
}

#[test]
fn the_replay_question_takes_yes_and_no_in_any_case() {
    for yes in ["y", "Y", "yes", "YeS"] {
        let out = play("--seed 1", &format!("{WIN} {yes}"));
        assert_shows(&out, &["(y/n) ", " 4 │ 5 │ 6", "Your move (X): "]);
    }
    for no in ["n", "N", "no", "NO", "q", "Quit"] {
        let out = play("--seed 1", &format!("{WIN} {no} y"));
        assert!(out.ends_with(&format!("(y/n) {no}\nGoodbye!\n")));
    }
    for other in ["5", "maybe", "h"] {
        let out = play("--seed 1", &format!("{WIN} {other}"));
        assert!(out.ends_with(
            "\nNo valid option, try again. Type y or n.\nPlay again? (y/n) \nGoodbye!\n"
        ));
    }
}

#[test]
fn help_gives_the_rules_and_the_keys_that_work_now() {
    let during = play("", "HELP");
    assert_shows(
        &during,
        &[
            "HELP",
            "1-9 ",
            "quit\nThree in a row wins.",
            "Your move (X): ",
        ],
    );
    let after = play("--seed 1", &format!("{WIN} ?"));
    assert_shows(
        &after,
        &["(y/n) ?", "y        play again", "Play again? (y/n) "],
    );
}

#[test]
fn without_a_seed_games_differ() {
    let answers = "5 1 9 2 3 4 6 7 8 y ".repeat(20);
    assert_ne!(
        play("--no-history", &answers),
        play("--no-history", &answers)
    );
}

#[test]
fn plain_output_is_ascii_sentences() {
    let out = play("--plain --color always --seed 1", &format!("é {WIN}"));
    let last_board =
        "Row 1: X, 2, 3.\nRow 2: 4, X, 6.\nRow 3: O, O, X.\nThree in a row: 1, 5, 9.\n";
    assert_shows(&out, &[last_board, "You win!"]);
    assert!(out.is_ascii() && !out.contains(['\x1b', '|']));
}

#[test]
fn the_grid_is_ascii_where_unicode_may_not_show() {
    for setting in [
        "TERM=dumb",
        "LANG=C",
        "LANG=",
        "LC_ALL=POSIX",
        "LC_CTYPE=de_DE.ISO-8859-1",
    ] {
        assert_shows(&play(setting, ""), &["   1 | 2 | 3\n  ---+---+---\n"]);
    }
    for setting in [
        "LC_ALL=",
        "LANG=C LC_ALL=en_GB.utf8",
        "LANG=C LC_CTYPE=UTF-8",
        "LANG=en_IN",
        "LANG=sr_RS@latin",
        "LANG=be_BY.UTF-8@latin",
    ] {
        assert_shows(&play(setting, ""), &["   1 │ 2 │ 3\n"]);
    }
}

#[test]
fn new_abandons_a_game_unscored_and_unsaved() {
    let home = Home::new();
    let out = home.play(
        "--two-players --first alternate",
        "h 1 4 new 1 4 2 5 3 restart 1",
    );
    assert_shows(
        &out,
        &[
            "game is gone",
            "(O): 1",
            "Score: X 0, O 1, draws 0",
            "restart\n\n",
            "(X): 1",
        ],
    );
    assert_shows(&home.play("stats", ""), &["Games: 1\n"]);
}

#[test]
fn each_answer_fits_where_it_is_given() {
    assert_shows(
        &play("--seed 1", &format!("{WIN} 5")),
        &["try again. Type y or n.\n"],
    );
    let out = play("", "stats");
    assert_shows(
        &out,
        &["stats\nGames: 0\nNo games are saved yet.\n\n   1 │ 2 │ 3\n"],
    );
    for rules in ["classic", "misere", "vanishing"] {
        let help = play(&format!("--plain --rules {rules}"), "?");
        assert!(!help.contains("(!)") && !help.contains("W2"), "{help}");
    }
}
