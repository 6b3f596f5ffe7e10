//! Late moves of ultimate that the first search leaves at an estimate. A separate solver gave their
//! results.

use crate::fixtures::{HEADER, TWO};
use crate::home::{Home, assert_shows, play};

const A: &str = "55 51 11 13 37 77 73 39 99 92 22 24 44 46 66 64 47 78 86 68 84 43 31 15 52 21 17 79 \
                 98 83 33 38 88 81 14 48";
const B: &str = "53 34 44 43 33 35 59 93 36 66 62 29 91 14 41 18 88 82 21 12 22 26 65 56 68 87 78 81 \
                 11 15 58 84 45 55 52 23 39 94 49 92 57";
const C: &str = "55 59 95 58 88 82 22 28 89 99 96 63 33 36 62 27 77 71 16 64 41 19 94 43 32 23 31 14 \
                 42 24 44 47 78 84 46 68";
const D: &str = "66 61 14 48 89 94 45 53 34 44 46 63 37 75 52 25 58 83 31 11 19 91 12 22 21 15 54 43 \
                 51 16 67 73 74 49 98 85 57 77";
/// O opens this one.
const E: &str = "55 51 11 12 22 24 41 15 52 26 69 99 97 72 25 56 64 47 78 88 87 77 76 61 18 83 37 73 \
                 33 34 43 38 84 49 93 35 58 81 17";

/// What is said when `pair` is played after `moves`, and then tried again.
fn verdict(flags: &str, moves: &str, pair: &str) -> String {
    let number = moves.split_whitespace().count() + 1;
    let out = play(flags, &format!("{moves} {pair} t{number} {pair}"));
    out.rsplit_once(&format!(": {pair}\n"))
        .unwrap()
        .1
        .to_owned()
}

#[test]
fn a_review_does_not_blame_a_move_that_wins_and_its_chart_does_not_fall() {
    let out = play(&format!("{TWO} --plain"), &format!("{A} 85 r"));
    assert!(!out.contains("Move 37:"), "{out}");
    assert_shows(&out, &["Every move can be beaten.", "100% after 37."]);
}

fn with_b_in_the_history() -> Home {
    let home = Home::new();
    let row = format!("2025-01-01T00:00:00Z,ultimate,rung 3,X,{B},X,0");
    home.write("history.csv", format!("{HEADER}\n{row}\n"));
    home
}

#[test]
#[cfg(unix)]
fn a_hard_puzzle_shows_its_progress_once() {
    for key in ["9", "h", "skip"] {
        let home = with_b_in_the_history();
        let mut pty = crate::pty::Pty::start(&home, "practice --rules ultimate", (80, 24));
        pty.exchange("", "(X): ");
        let before = pty.received().matches("Thinking").count();
        pty.answer(key);
        assert_eq!(
            pty.received().matches("Thinking").count(),
            before + 1,
            "{key}"
        );
    }
}

#[test]
fn a_puzzle_accepts_every_answer_that_wins() {
    assert_shows(
        &with_b_in_the_history().play("practice --rules ultimate", "9"),
        &[
            "Puzzle 1: from your own game.",
            "9\nRight. ",
            "forces a win",
        ],
    );
}

#[test]
fn a_retry_proves_the_move_before_it_judges() {
    assert_shows(&verdict(TWO, C, "85"), &["Good move.", "forces a win"]);
    assert_shows(&verdict(TWO, D, "82"), &["Good move. X stands at a draw."]);
    assert_shows(
        &verdict(TWO, D, "41"),
        &["That is a mistake. X falls from a draw to a loss."],
    );
}

#[test]
fn in_a_lost_game_a_move_is_neither_blamed_nor_praised_and_the_retry_leads_on() {
    let ultimate = verdict(&format!("{TWO} --first o"), E, "71");
    for told in [ultimate, verdict("--two-players", "1 2 5", "9")] {
        assert_shows(
            &told,
            &[
                "That move loses, but so does every other.",
                " mistake was move ",
            ],
        );
        assert_eq!(told.matches("mistake").count(), 1, "{told}");
        assert!(!told.contains("Good move."));
    }
}
