//! Misère and vanishing rules.

use crate::home::{Home, assert_shows, play};

/// After these moves each side has three marks, and X's on 1 goes next.
const SIX_MOVES: &str = "1 4 2 7 9 5";

#[test]
fn the_opening_and_help_explain_the_rules_in_force() {
    for (rules, sentence) in [
        ("misère", "Three in a row loses."),
        ("Vanishing", "lifts your oldest"),
    ] {
        let out = play(&format!("--rules {rules}"), "?");
        assert_shows(&out, &[sentence, "Your move (X): ?", sentence]);
    }
}

#[test]
fn under_misere_a_line_loses() {
    let home = Home::new();
    assert_shows(
        &home.play("--two-players --rules misere", "1 4 2 5 3"),
        &["*X*", "X made a line, and a line loses.\nO wins!"],
    );
    assert_shows(
        &home.play("stats", ""),
        &["misere, human: won 0, drawn 0, lost 1"],
    );
    let review = play("review 1 --rules misere", "");
    assert_shows(
        &review,
        &["1. X plays 1. Mistake: a draw became a loss. Better: 5."],
    );
}

#[test]
fn the_mark_that_goes_next_always_shows_and_is_still_taken() {
    for (flags, mark) in [
        ("", "[x]│[X]"),
        ("--color always", " x "),
        ("--plain", "Row 1: x, X, 3."),
    ] {
        let out = play(
            &format!("--two-players --rules vanishing {flags}"),
            &format!("{SIX_MOVES} 1"),
        );
        let warning = "Your mark on 1 goes after this move.\nYour move (X): 1\n";
        assert_shows(
            &out,
            &[mark, warning, "Cell 1 is taken. Its mark goes only after"],
        );
    }
}

#[test]
fn undo_brings_a_lifted_mark_back() {
    let out = play(
        "--two-players --rules vanishing --plain",
        &format!("{SIX_MOVES} 3 u"),
    );
    assert_shows(
        &out,
        &["Row 1: 1, X, X.", "Took back 3.", "Row 1: x, X, 3."],
    );
    assert!(!out.contains("wins!"));
}

#[test]
fn move_sixty_draws_and_the_hints_know_it() {
    let aimless: String = "1 2 3 4 6 8 7 ".chars().cycle().take(2 * 59).collect();
    let home = Home::new();
    let out = home.play(
        "--two-players --rules vanishing --plain",
        &format!("{aimless} h 4"),
    );
    assert_shows(
        &out,
        &[
            "Every move is as good here.\nDraws: 4, 5, 9\n",
            "No line after 60 moves.\nDraw.\n",
        ],
    );
    assert_shows(
        &home.play("review", ""),
        &["60. O plays 4. O's mark on 6 goes.\n", "Draw.\n"],
    );
}

#[test]
fn following_the_hints_from_an_edge_beats_level_four_in_seven_moves() {
    for seed in 0..3 {
        let home = Home::new();
        let flags = format!("--rules vanishing --level 4 --seed {seed}");
        let mut moves = "2".to_owned();
        for _ in 2..=7 {
            let out = home.play(&flags, &format!("{moves} h"));
            moves += &out.split_once("Hint: play").unwrap().1[..2];
        }
        assert_shows(&home.play(&flags, &moves), &["You win!\nScore"]);
        let review = home.play("review", "");
        assert_shows(&review, &["13. X plays"]);
        assert!(!review.contains("Mistake"));
    }
}

#[test]
fn a_game_that_the_opening_decided_is_not_blamed_on_the_player() {
    let flags = "--rules vanishing --level 4 --first o --seed 1 --no-history";
    let mut moves = String::new();
    for _ in 0..6 {
        moves += &play(flags, &format!("{moves} h"))
            .split_once("Hint: play")
            .unwrap()
            .1[..2];
    }
    assert_shows(
        &play(flags, &moves),
        &["Computer wins.\n", "opening had already decided the game."],
    );
}

#[test]
fn both_oldest_marks_show_and_each_lift_is_named() {
    let out = play("--two-players --rules vanishing", &format!("{SIX_MOVES} 3"));
    assert_shows(
        &out,
        &[
            "[x]│[X]│ 3",
            "[o]│(O)│",
            "O's mark on 4 goes after O's move.",
            "3\nX's mark on 1 is gone.\n",
        ],
    );
    let out = play("--rules vanishing --level 2 --seed 6", "1 2 3 4 5 6 7 8 9");
    let lift = |line: &str| line.starts_with("Computer plays ") && line.ends_with(" is gone.");
    assert!(out.lines().any(lift), "{out}");
}
