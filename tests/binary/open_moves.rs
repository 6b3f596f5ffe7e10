//! A move that the coach cannot work out is not blamed, and is not cleared either.

use std::fs;

use crate::fixtures::{HEADER, TWO};
use crate::home::{Home, assert_shows, play};

/// O opens, and a separate solver finds that move 30 throws a draw away.
const LOST: &str = "51 15 57 72 22 24 44 46 66 62 21 16 69 91 18 87 78 81 19 97 73 32 23 33 38 86 \
                    63 31 17 76 47 77 79 99 95 59 98 88 89 94 41 58 85 54 55 53 75 56 71";
/// X opens, and that solver finds that move 37 throws a win away.
const DRAWN: &str = "55 58 88 82 28 81 11 18 89 99 97 77 72 22 29 91 12 27 73 33 31 13 34 41 14 44 \
                     43 36 61 16 65 59 93 39 95 51 19 71 15 57 74 46 64 42 24 48 84 49 79 87 78 86 \
                     67 75 47 76 45 83 21 25 23 26";
/// O opens, and X goes wrong at move 32.
const PUZZLE: &str = "55 59 99 94 44 48 82 24 47 77 72 21 18 88 81 13 34 42 27 71 12 28 83 33 36 \
                      61 15 53 35 56 65 45 67 79 97 76 63 98 23 29 91 25 95";
/// O opens, and X loses though every move is near the hint.
const SLIDE: &str = "51 17 77 76 66 63 33 36 64 48 88 82 22 27 74 45 54 42 28 86 68 89 98 85 55 52 \
                     25 56 65 57 79 96 37 78 87 75 58 81 15 59 95 53 35 97 71 11 14 91 16";
/// O opens, and X loses though every move is the hint.
const HINTED: &str = "55 56 66 64 44 46 69 99 94 47 77 74 48 88 82 22 27 76 63 38 83 37 79 98 89 97 \
                      78 81 18 84 42 28 87 58 85 57 51 12 23 32 21 11 13 33 31 14 41 15 59 43 34 45 25";

fn with_the_game(first: char, moves: &str) -> Home {
    let home = Home::new();
    let row = format!("2025-01-01T00:00:00Z,ultimate,rung 8,{first},{moves},,0");
    home.write("history.csv", format!("{HEADER}\n{row}\n"));
    home
}

#[test]
fn a_review_names_the_move_in_doubt_with_what_is_known_and_without_blame() {
    for (first, moves, told) in [
        (
            'O',
            LOST,
            "\nMove 30 can be beaten. X played 6 on board 7. \
             O can then force a win, starting with 7 on board 4. \
             I cannot tell whether 9 on board 7 saves the game.\n",
        ),
        (
            'X',
            DRAWN,
            "\nMove 37 does not force a win. X played 9 on board 1. \
             I know that 5 on board 1 wins.\n",
        ),
    ] {
        let home = with_the_game(first, moves);
        let out = home.play("review", "");
        assert_shows(&out, &["The board before move 3", told]);
        for words in ["mistake", ": X played", "Better:", "I cannot work"] {
            assert!(!out.contains(words), "{out}");
        }
        let practice = home.play("practice --rules ultimate", "");
        assert!(!practice.contains("from your own game"));
    }
}

#[test]
fn a_loss_that_turned_at_the_hints_own_move_names_one_that_has_a_better() {
    assert_shows(
        &with_the_game('O', SLIDE).play("review --plain", ""),
        &[
            "% after 30, 0% after 35",
            "I found no mistake. The game turned at move 30. ",
            "I know no better move there. But at move 32, X played 6 on board 9. ",
            "O can then force a win, starting with 7 on board 3. ",
            "That stands at a loss, and the hint, 2 on board 9, at 7%.\n",
        ],
    );
}

#[test]
fn a_move_is_said_to_be_beaten_if_the_review_has_proved_the_loss_after_its_reply() {
    let out = play(
        "ladder 10 --seed 109 --first o --plain",
        "6 4 6 9 7 4 8 2 6 8 7 8 7 1 4 1 2 6 7 3 3 9 r t 1 t",
    );
    let told = "Move 32 can be beaten. X played 1 on board 2. \
                O can then force a win, starting with 1 on board 1.";
    assert_shows(
        &out,
        &[
            told,
            "Type t to try move 32 again.",
            "1\nI cannot work that move out",
            "the move that you tried. O can then force a win",
            "Type t to try move 32 again.",
            "t\nBack to move 32,",
        ],
    );
    assert!(
        !out.contains("in doubt") && !out.contains("Better:"),
        "{out}"
    );
}

/// The game waits just before X's last move, and is then played out against the rung.
fn play_out(moves: &str, keys: &str) -> String {
    let home = Home::new();
    let (earlier, _) = moves.rsplit_once(' ').unwrap();
    fs::create_dir(home.path().join("waiting")).unwrap();
    home.write(
        "waiting/a.txt",
        format!(
            "rules: ultimate\nopponent: rung 8\nfirst: O\nmoves: {earlier}\nassists: 0\nplayed_at:"
        ),
    );
    home.play("resume --seed 1", keys)
}

#[test]
fn a_loss_by_the_hints_own_moves_names_where_it_turned_and_offers_no_retry() {
    let out = play_out(HINTED, "r t");
    assert_shows(
        &out,
        &[
            "Computer wins.",
            "The board before move 36:",
            "I found no mistake, and no better move worth a retry. The game turned at move 36. ",
            "as the hint would have. O can then force a win, starting with 1 on board 5.",
            "t\nThere is no mistake to go back to.",
        ],
    );
    assert!(!out.contains("Type t"), "{out}");
}

#[test]
fn t_goes_to_the_move_that_is_named_without_blame() {
    assert_shows(
        &play_out(SLIDE, "r t"),
        &["Type t to try move 32 again.\n", "Back to move 32,"],
    );
    let out = play_out(LOST, "t2 15 t 76");
    assert_shows(
        &out,
        &[
            "Take another look at move 30: type t 30.",
            "t\nBack to move 30,",
            "76\nI cannot work out whether any move saves the game.",
        ],
    );
    assert_shows(
        &play_out(LOST, "t"),
        &["Computer wins.", "Back to move 30,"],
    );
}

#[test]
fn a_bare_t_keeps_a_good_retry_and_goes_only_where_the_screen_has_said() {
    let flags = "ladder 8 --seed 112 --first x --plain";
    let game = "55 9 2 6 3 2 1 4 4 6 8 8 5 4 5 7 7 7 72 6 3 3 5 2 8 9 7 3";
    let out = play(flags, &format!("{game} r t 5 t r t"));
    assert_shows(
        &out,
        &[
            "Type t to try move 41 again. Move 43 cost you too: t 43. See also move 37: t 37.\n",
            "t\nBack to move 41,",
            "The next mistake was move 43: type t 43.",
            "t\nThis retry has no mistake. Your own game has one: t 43.",
            "Type t to try move 37 again.\n",
            "t\nBack to move 37,",
        ],
    );
    assert_eq!(out.matches("Back to move").count(), 2);
}

#[test]
fn a_new_mistake_in_a_retry_is_named_before_t_goes_there() {
    let game =
        "56 67 71 15 36 38 85 28 98 79 38 33 98 91 39 34 34 34 31 25 52 54 59 55 53 58 51 32 27";
    assert_shows(
        &play(
            "ladder 8 --first x --seed 201",
            &format!("{game} t 73 31 t t"),
        ),
        &[
            "t\nIn this retry, move 21 was a mistake.",
            "t\nBack to move 21,",
        ],
    );
}

#[test]
fn an_opening_move_that_is_a_point_below_the_hint_is_not_worth_a_retry() {
    let game = "57 78 84 46 68 72 24 37 31 19 92 16 91 34 79 86 52 97 59 58 28 94 25 26";
    let out = play("ladder 10 --first o --seed 506", &format!("{game} r"));
    assert_shows(
        &out,
        &["move 34 can be beaten.", "The board before move 28:"],
    );
    assert!(!out.contains("Type t"), "{out}");
}

#[test]
fn an_answer_that_is_proved_to_lose_solves_no_puzzle_and_the_puzzle_returns() {
    let home = with_the_game('O', PUZZLE);
    for _run in 0..2 {
        let out = home.play("practice --rules ultimate", "25");
        assert_shows(
            &out,
            &[
                "Puzzle 1: from your own game.",
                "25\nI cannot work out whether ",
                "O can then force a win",
                "The best move that I know is ",
                "Puzzle 2: ",
                "Solved 0 of 1",
            ],
        );
        assert!(!out.contains("Not yet.") && !out.contains("Right."));
    }
}

#[test]
fn an_answer_that_is_proved_to_draw_solves_it_where_no_more_is_known_of_any() {
    assert_shows(
        &with_the_game('O', PUZZLE).play("practice --rules ultimate", "22"),
        &["22\nThat move draws. I cannot work out", "Solved 1 of 1"],
    );
}

#[test]
fn an_answer_that_is_not_known_to_win_is_told_the_sure_win_and_the_puzzle_returns() {
    let home = Home::new();
    let game = "55 2 6 8 9 2 4 7 8 2 3 5 9 9 8 5 3 7 3 1 9 7 6 1 32 n";
    home.play("ladder 8 --seed 104 --first x", game);
    let puzzle = "Puzzle 1: from your own game. Find a move that wins";
    assert_shows(
        &home.play("practice --rules ultimate", "7"),
        &[
            puzzle,
            "But 1 on board 8 wins for sure.",
            "left unsolved",
            "Solved 0 of 1",
        ],
    );
    assert_shows(
        &home.play("practice --rules ultimate", "1"),
        &[puzzle, "Right.", "Solved 1 of 1"],
    );
    assert!(!home.play("practice --rules ultimate", "").contains(puzzle));
}

#[test]
fn a_verdict_knows_that_the_hint_has_found_every_move_lost() {
    let game = "55 57 77 71 16 62 26 61 17 75 58 85 52 25 79 95 78 86 66 68 81 15 36 67 98 87 96 69 \
                99 97 39 92";
    let (hint, verdict) = ("Every move can be beaten.", "That move loses,");
    assert_shows(&play(TWO, &format!("{game} t32 h 92")), &[hint, verdict]);
    assert_shows(&play(TWO, &format!("{game} t32 92 u h")), &[verdict, hint]);
}

#[test]
fn a_retry_in_a_lost_game_points_back_and_not_to_a_later_mistake() {
    let moves = "55 53 39 99 92 29 91 11 15 56 68 81 16 61 14 43 33 36 66 67 77 79 93 35 59 51 34 \
                 44 45 52 23 38 85 64 42 22 25 32 27 78 88 84 48 87 75 73 76 74 72 71";
    assert_shows(
        &play(TWO, &format!("{moves} t35 42")),
        &["42\nThat move loses, but so does every other.\nAn earlier mistake was move "],
    );
}
