//! Hints, undo and reviews.

use crate::fixtures::{LOSS, WIN};
use crate::home::{Home, assert_shows, play};

#[test]
fn a_hint_reads_exactly_so() {
    let drawn = "hint
Hint: play 2. It blocks X's line 1-2-3.
Draws: 2
Loses: 4, 6, 7, 8, 9 (1 move)

  [X]│ 2 │(X)       │ D │      W wins
  ───┼───┼───    ───┼───┼───
   4 │[O]│ 6      L1│   │ L1   D draws
  ───┼───┼───    ───┼───┼───
   7 │ 8 │ 9      L1│ L1│ L1   L loses
  L1: you lose in 1 move of yours

Your move (O): ";
    assert_shows(&play("--two-players", "1 5 3 hint"), &[drawn]);

    let told = "hint
Hint: play 7. It makes two threats at once. It could go like this: You play 7. \
Then you would have two threats at 4 and 5. O could block only one.
Trap: 6. O can then make two threats, and win. It could go like this: You play 6. O plays 8. \
Then O would have two threats at 5 and 7. You could block only one.
Wins: 7 (2 moves)
Draws: 4, 5, 8
Loses: 6 (2 moves)
Your move (X): ";
    assert_shows(&play("--two-players --plain", "1 2 3 9 hint"), &[told]);
}

#[test]
fn a_legend_comes_twice_and_then_only_in_the_help() {
    let out = play("--two-players", "1 5 3 h h h h ?");
    let (hints, help) = out.split_once("(O): ?").unwrap();
    assert_eq!(hints.matches("W wins").count(), 2);
    assert_shows(help, &["W wins, D draws"]);
}

#[test]
fn cells_with_the_same_count_share_it() {
    assert_shows(
        &play("review 1 2 5 3", ""),
        &["\nWins: 9 (1 move); 4, 6, 7 (2 moves)"],
    );
}

#[test]
fn advice_does_not_change_a_seeded_game() {
    let replies = |answers| {
        let out = play("--seed 1 --level 2", answers);
        out.lines()
            .filter(|line| line.starts_with("Computer"))
            .collect::<String>()
    };
    assert_eq!(replies("h 5 r 1 H 2 review 4"), replies(LOSS));
}

#[test]
fn undo_takes_back_a_turn_at_a_time_to_the_start() {
    let out = play("--seed 1", "5 1 u UNDO u");
    assert_shows(
        &out,
        &[
            "Took back 1 and 7.",
            " 7 │(O)│",
            "Took back 5 and 8.",
            " 4 │ 5 │",
            "Nothing to undo",
        ],
    );
    assert_shows(
        &play("--two-players", "5 1 u"),
        &["Took back 1.", "(X)│", "Your move (O): "],
    );
    assert_eq!(play("--first o", "u").matches("Computer plays").count(), 1);
}

#[test]
fn an_undo_after_the_end_is_practice() {
    let home = Home::new();
    let out = home.play("--two-players", "1 4 2 5 3 u 9 6 y 1 4 2 5 3");
    assert_shows(
        &out,
        &[
            "X wins!",
            "not scored",
            "O wins! This game was reopened, and is not scored.\nScore: X 1, O 0",
            "Score: X 2, O 0",
        ],
    );
    assert_shows(
        &home.play("stats", ""),
        &["Games: 2\n", "won 2, drawn 0, lost 0"],
    );
    assert_shows(
        &play("--seed 1", &format!("{WIN} u")),
        &["Took back 9.", "Your move (X): "],
    );
}

#[test]
fn review_takes_moves_in_three_forms() {
    let out = play("review 1 2 5", "");
    let expected =
        "1. X plays 1.\n2. O plays 2. Mistake: a draw became a loss. Better: 5.\n  Why: ";
    assert!(out.starts_with(expected), "{out}");
    assert_eq!(play("review 125", ""), out);
    assert_eq!(play("review 1,2,5", ""), out);
}

#[test]
fn review_flags_work_on_either_side_of_the_word() {
    let out = play("review 14253 --first o --plain", "");
    assert_shows(&out, &["1. O plays 1.", "Row 1: O, O, O.", "O wins!"]);
    assert_eq!(play("--first o --plain review 14253", ""), out);
}

#[test]
fn an_impossible_move_is_named_with_its_place() {
    for (moves, fault) in [
        ("1 2 1", "Move 3 is impossible: Cell 1 is taken."),
        ("5 12", "Move 2 is impossible: 12 is not between 1 and 9."),
        ("-1", "Move 1 is impossible: -1 is not between 1 and 9."),
        ("12é", "Move 3 is impossible: \"é\" is not a number."),
        ("142536", "Move 6 is impossible: The game is already over."),
    ] {
        let run = Home::new().pipe(&format!("review {moves}"), "");
        assert_eq!((run.status, run.out.as_str()), (Some(2), ""));
        assert_shows(&run.err, &[fault]);
    }
}

#[test]
fn a_player_learns_from_a_loss_to_the_corner_opening() {
    let home = Home::new();
    let out = home.play("--level 4 --first o --seed 2", "2 4 t 5 1 3 8");
    assert_shows(
        &out,
        &[
            "Computer plays 9.",
            "The trouble began when you played 2.",
            "Type t",
            "Back to move 2, just before X played 2.",
            "not scored",
            "Draw. This was a retry, and is not scored.\nScore: you 0, computer 1, draws 0",
        ],
    );
    assert_shows(
        &home.play("stats", ""),
        &["Games: 1\n", "level 4: won 0, drawn 0, lost 1"],
    );
}

#[test]
fn a_review_of_no_moves_and_a_look_at_the_board_are_no_assists() {
    let home = Home::new();
    let out = home.play("--two-players", "r 1 b 4 2 5 3 board");
    assert_shows(
        &out,
        &[
            "r\nNo moves to review yet.\nYour move",
            "(O): b\n\n  (X)│",
            "board\n\n  *X*",
        ],
    );
    assert_shows(&home.play("stats", ""), &["no assists: 1\n"]);
}

#[test]
fn a_hint_tells_the_good_move_from_the_bad() {
    for (game, words) in [
        (
            "159 --first o",
            "Hint: play 8. Only a side cell is safe here. \
             It makes O block at 2, which leaves no time for two threats.\nTrap: 3. O can then ",
        ),
        (
            "152 --first o",
            "Hint: play 3. It blocks O's line 1-2-3.\nDraws",
        ),
        ("19", "you: 3    O: 2      you: 7\n"),
        ("17953 --first o", "There are threats at 2 and 6"),
        (
            "5374628 --rules misere",
            "1 would finish your line 1-2-3.\nTrap: 1.",
        ),
        ("59", "Every move is as good here.\nDraws"),
        (
            "254698 --rules vanishing",
            "O's mark on 5 would go, and you could finish 1-5-9 there.",
        ),
    ] {
        assert_shows(&play(&format!("review {game}"), ""), &[words]);
    }
}

#[test]
fn a_review_names_what_was_missed() {
    assert_shows(
        &play("review 1436597", ""),
        &[
            "4. O plays 6.\n  Missed: O could have played 2. It blocks X's line 1-2-3.\n",
            "5. X plays 5.\n  Missed: X could have won with 2. It finishes X's line 1-2-3.\n",
        ],
    );
}

#[test]
fn t_goes_back_to_the_mistake_however_long_ago() {
    let out = play("--level 4 --first o --seed 3", "t 2 9 3 try 5");
    assert_shows(
        &out,
        &[
            "There is no mistake",
            "(y/n) try",
            "Back to move 2, just before X played 2.",
            " 4 │ 5 │ 6",
            "5\nGood move.",
            "Computer plays",
        ],
    );
    let out = play("--two-players", "1 2 5 t 5 9 2 8 7 3 6 4");
    assert_shows(
        &out,
        &[
            "before O played 2.",
            "Draw. This was a retry, and is not scored.\nScore: X 0, O 0, draws 0",
        ],
    );
}

#[test]
fn three_draws_with_level_four_bring_one_suggestion() {
    let mut answers = String::new();
    let flags = "--level 4 --seed 1 --no-history";
    while play(flags, &answers).matches("Draw.").count() < 7 {
        let out = play(flags, &format!("{answers} h"));
        answers += out
            .rsplit_once("Hint: play")
            .map_or(" y", |(_, rest)| &rest[..2]);
    }
    let out = play(flags, &answers);
    assert_shows(
        &out,
        &["draws 2\n", "Draw.\nNobody beats level 4", "draws 3\n"],
    );
    assert_eq!(out.matches("Nobody beats").count(), 1);
}
