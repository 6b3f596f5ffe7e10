//! Trying again, and what is told of a loss.

use std::fs;

use crate::fixtures::{O_WINS, OPENING, TWO, saved, waiting};
use crate::home::{Home, assert_shows, enter, play};

#[test]
fn a_loss_shows_the_last_moves_as_they_were_played() {
    let expected = "Computer wins.
O had two threats (!), and you could block only one.

  O: 5      you: 1    O: 3
  ! X !     X X !     X X O
  O O X     O O X     O O X
  O X .     O X .     O X .

The trouble began when you played 8. Type t to try that move again.
Score";
    assert_shows(&play("--level 2 --seed 5", "2 6 8 1"), &[expected]);
    for (words, answers, told) in [
        (
            "--level 2 --seed 5 --plain",
            "2 6 8 1",
            "O had two threats at 1 and 3, and you could block only one.\nThe trouble",
        ),
        (
            "--rules misere --level 3 --seed 1",
            "1 2 3",
            "another cell was safe.\n\n  O: 7      you: 3\n",
        ),
        (
            "--level 1 --seed 3",
            "2 4 6 8",
            "You missed your win at 5 (!).",
        ),
    ] {
        assert_shows(&play(words, answers), &[told]);
    }
}

#[test]
fn the_first_move_of_a_retry_is_judged_and_the_game_goes_on() {
    let out = play("--level 3 --seed 1", "2 8 1 t 3 9");
    assert_shows(
        &out,
        &[
            "Back to move 3, just before X played 8.",
            "3\nGood move. ",
            "Computer plays",
        ],
    );
    assert_eq!(
        out.matches("Good move.").count() + out.matches("That is a mistake.").count(),
        1
    );
    assert_shows(
        &play("--level 3 --seed 1", "2 8 1 t 8 u 3"),
        &[
            "8\nThat is a mistake. ",
            "It could go like this:\n\n  O: ",
            "Computer plays",
            "3\nGood move.",
        ],
    );
}

#[test]
fn a_number_counts_in_the_real_game_and_a_good_move_leads_to_the_next_mistake() {
    let out = enter(&Home::new(), "--two-players", "1,2,3,4,9,t 2,5,T4,5,try 5,");
    assert_shows(
        &out,
        &[
            "Back to move 2, just before O played 2.",
            "Good move.",
            "The next mistake was move 3: type t 3.",
            "Back to move 4, just before O played 4.",
            "Good move.",
            "An earlier mistake was move 3",
            "Back to move 5, just before X played 9.",
        ],
    );
}

#[test]
fn a_number_that_is_no_move_of_a_persons_gets_a_message_and_changes_nothing() {
    for typed in [
        "t 2",
        "t 0",
        "t 7",
        "t -1",
        "t 1.5",
        "t x",
        "t 99999999999999999999",
    ] {
        let home = Home::new();
        let out = enter(&home, "--seed 1", &format!("5,1,{typed},9,"));
        assert_shows(
            &out,
            &["a move of yours: 1 or 3.\nYour move", "Score: you 1"],
        );
        assert_shows(&home.play("stats", ""), &["no assists: 1"]);
    }
    assert_shows(
        &play("", "t1 two"),
        &["no move of yours", "\"two\" is not a number."],
    );
}

#[test]
fn resume_leads_from_a_retry_back_to_the_unfinished_game_which_then_counts() {
    let home = Home::new();
    let out = home.play("--two-players", "resume 1 4 2 5 t1 9 resume 3");
    assert_shows(
        &out,
        &[
            "No other game is waiting.",
            "Type resume to",
            "Back to your own game.",
            "X wins!\nScore: X 1",
        ],
    );
    assert!(saved(&home).ends_with(",1 4 2 5 3,X,1\n"));
}

#[test]
fn a_retry_leaves_an_unfinished_game_on_disk_and_is_never_kept_itself() {
    for leaving in ["q", "new q", "t1 55 q"] {
        let home = Home::new();
        home.play(TWO, &format!("{OPENING} t3 25 {leaving}"));
        let text = fs::read_to_string(&waiting(&home, "waiting")[0]).unwrap();
        assert_shows(
            &text,
            &[&format!("moves: {OPENING}\nassists: 1\nplayed_at")],
        );
        assert_shows(
            &home.play("resume", ""),
            &["Resumed after move 8.\nTwo players"],
        );
    }
    let home = Home::new();
    assert!(
        !home
            .play(TWO, &format!("{O_WINS} t3 q"))
            .contains("Game kept")
    );
    assert_eq!(home.pipe("resume", "").status, Some(1));
}

#[test]
fn review_goes_back_through_the_saved_games() {
    let home = Home::new();
    home.play("--two-players", "1 4 2 5 3 y 7 4 8 5 9");
    assert_eq!(home.play("review --game 1", ""), home.play("review", ""));
    assert_shows(
        &home.play("review --game 2", ""),
        &["Game 2 from the end", "1. X plays 1."],
    );
    for (words, fault) in [
        ("--game 3", "holds 2 games"),
        ("--game 0", "1 is the last"),
        ("--game -1", "1 is the last"),
        ("--game two", "1 is the last"),
        ("--game 1 125", "cannot be used with"),
    ] {
        let run = home.pipe(&format!("review {words}"), "");
        assert_eq!((run.status, run.out.as_str()), (Some(2), ""));
        assert_shows(&run.err, &[fault]);
    }
}

#[test]
fn stats_is_a_key_and_a_history_that_cannot_be_read_does_not_end_the_game() {
    assert_shows(
        &play("--two-players", "1 4 2 5 3 y 1 stats 4"),
        &["Games: 1\n", "Your move (O): 4"],
    );
    let home = Home::new();
    fs::create_dir(home.path().join("history.csv")).unwrap();
    let run = home.pipe("", "stats\n5\n");
    assert_shows(&(run.err + &run.out), &["warning: ", "Computer plays"]);
}

#[test]
fn a_loss_marks_only_the_win_that_it_names() {
    for (flags, moves) in [("--seed 14", "1 7 3 9"), ("--seed 48", "2 5 6 3")] {
        let out = play(flags, moves);
        let (_, told) = out.split_once("You missed your win at ").unwrap();
        let named = told.as_bytes()[0] - b'1';
        for (row, line) in (0..).zip(told.lines().skip(3).take(3)) {
            for (column, _) in line.match_indices('!') {
                assert_eq!(
                    3 * row + (column - 2) % 10 / 2,
                    usize::from(named),
                    "{told}"
                );
            }
        }
    }
}

#[test]
fn a_review_has_no_strip_for_the_computer_or_for_a_move_that_was_just_named() {
    let out = play("--level 2 --seed 5", "2 6 8 1 r");
    let (_, review) = out.split_once("1. X plays 2.").unwrap();
    assert_eq!(review.matches("like this:").count(), 1, "{review}");
}
