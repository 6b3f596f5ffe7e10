//! Ultimate rules.

use crate::fixtures::{DRAW, O_WINS, OPENING, TWO, saved};
use crate::home::{Home, assert_shows, play};

#[test]
fn a_turn_looks_exactly_so() {
    let expected = "39

   . O . │ X   X │ . . .    The boards:
   . . . │   X   │ . . .
   . . . │ X   X │ . .(O)    1 │[X]│ 3
  ───────┼───────┼───────   ───┼───┼───
   . O . │ . . X │ . . .     4 │ 5 │ 6
   . . . │ . . . │ . . .    ───┼───┼───
   . . . │ . . . │ . . .     7 │ 8 │>9<
  ───────┼───────┼───────
   . . . │ . . . │ 1 2 3
   . O . │ . . . │ 4 5 6
   . . . │ . . . │ 7 8 9

You play on board 9. After 2, O picks any board.
Your move (X): ";
    let out = play(TWO, OPENING);
    assert_shows(&out, &["27\nX takes board 2.\n", expected]);
    for reminder in ["win three", "Your cell's number is "] {
        assert_eq!(out.matches(reminder).count(), 2);
    }
}

#[test]
fn plain_output_reads_the_large_board_and_the_one_in_play_and_b_the_rest() {
    let out = play(&format!("{TWO} --plain"), &format!("{OPENING} b"));
    let turn = "39\n\nLarge board:\nRow 1: 1, X, 3.\nRow 2: 4, 5, 6.\nRow 3: 7, 8, 9.\n\
                Board 9:\nRow 1: 1, 2, 3.\nRow 2: 4, 5, 6.\nRow 3: 7, 8, 9.\n\nYou play on board 9.";
    assert_shows(
        &out,
        &[turn, "(X): b\n", "Board 1:\nRow 1: 1, O, 3.", "Board 3:"],
    );
    assert_eq!(
        out.rsplit_once("(X): b")
            .unwrap()
            .1
            .matches("\nBoard ")
            .count(),
        8
    );
}

#[test]
fn a_board_and_a_cell_can_be_typed_apart_or_together() {
    for typed in ["5\n3", "53", "5 3", "5,3", "５３", "5\n53"] {
        let out = Home::new().pipe(TWO, format!("{typed}\n")).out;
        assert_shows(
            &out,
            &[
                "Your board (X): ",
                ". .(X)│",
                "You play on board 3.",
                "Your move (O): ",
            ],
        );
    }
}

#[test]
fn bad_input_at_either_prompt_keeps_the_turn() {
    let out = play(
        TWO,
        &format!("{OPENING} 53 abc 0 2 2 25 abc 10 123 -53 12 1 2 3"),
    );
    assert_shows(
        &out,
        &[
            "The move must be on board 9.",
            "\"abc\" is not a number.",
            "0 is not between 1 and 9.",
            "Your board (O): 2\nBoard 2 is closed. Open: 1, 3, 4, 5, 6, 7, 8, 9.",
            "25\nBoard 2 is closed.",
            "\"abc\" is not a number.",
            "10 is not between",
            "123 is not between",
            "-53 is not between",
            "12\nCell 2 is taken.",
            "Your board (O): 1\n",
            "Your move (O): 2\nCell 2 is taken. Free: 1, 3,",
            "You play on board 3.",
        ],
    );
}

#[test]
fn undo_goes_back_to_the_choice_of_a_board() {
    let home = Home::new();
    let out = home.play(TWO, &format!("5 u {O_WINS}"));
    assert_shows(&out, &["Your move (X): u\n", "Your board (X): 38"]);
    assert!(saved(&home).ends_with(&format!("Z,ultimate,human,X,{O_WINS},O,0\n")));

    let out = play("--rules ultimate --seed 1", "5 3 u");
    assert_shows(
        &out,
        &[
            " on board 3.",
            "Took back 3 on board 5 and ",
            "Your board (X): ",
        ],
    );
}

#[test]
fn a_game_ends_with_three_boards_in_a_line_or_with_all_closed() {
    assert_shows(
        &play(TWO, O_WINS),
        &[
            "│*O*│",
            "O has boards 2, 5 and 8 in a line.\nO wins!\nScore: X 0, O 1",
        ],
    );
    assert_shows(
        &play(TWO, DRAW),
        &["All nine boards are closed, with no line.\nDraw.\n"],
    );
}

#[test]
fn the_second_sample_opens_and_stats_count_only_results() {
    let home = Home::new();
    home.write("history.csv", include_str!("../samples/history-2.csv"));
    let out = home.play("stats --plain", "");
    assert_shows(
        &out,
        &[
            "Games: 4\n",
            "classic, level 2: won 0, drawn 1, lost 0",
            "ultimate, level 3: won 1, drawn 1, lost 0",
            "ultimate, human: won 0, drawn 0, lost 1",
        ],
    );
    assert_eq!(out.matches("without a mistake").count(), 1);
    assert!(!out.contains("ultimate play"));
}

#[test]
fn an_impossible_pair_is_named_with_its_place() {
    for (moves, fault) in [
        (
            "55 33",
            "Move 2 is impossible: The move must be on board 5.",
        ),
        (
            "55535",
            "Move 3 is impossible: \"5\" is not a board and a cell",
        ),
        (
            "21 12 24 42 27 72 21",
            "Move 7 is impossible: Board 2 is closed.",
        ),
    ] {
        let run = Home::new().pipe(&format!("review {moves} --rules ultimate"), "");
        assert_eq!(run.status, Some(2));
        assert_shows(&run.err, &[fault]);
    }
}

#[test]
fn a_game_can_be_finished_on_any_background() {
    let answers = "1 2 3 4 5 6 7 8 9 ".repeat(60);
    for (level, background) in [(1, "sea"), (2, "sunset"), (3, "none")] {
        let flags = format!(
            "--rules ultimate --level {level} --first o --seed 1 --background {background}"
        );
        assert_shows(
            &play(&flags, &answers),
            &["Computer plays ", " on board ", "\nScore: "],
        );
    }
}

#[test]
#[cfg(unix)]
fn it_fits_forty_columns_and_a_review_shows_progress() {
    let home = Home::new();
    let mut pty = crate::pty::Pty::start(&home, &format!("{TWO} --background aurora"), (40, 400));
    pty.exchange("", "Your board (X): ");
    for answer in ["21", "2", "4", "?", "r"] {
        pty.answer(answer);
    }
    assert!(
        (0..400).all(|row| !pty.screen().row_wrapped(row)),
        "{}",
        pty.received()
    );
    assert_shows(
        &pty.screen().contents(),
        &["Thinking....", "Hint: play ", "even"],
    );
}
