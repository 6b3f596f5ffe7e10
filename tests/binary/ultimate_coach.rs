//! Hints, reviews and practice in ultimate. The coach's moves and figures may change with its
//! weights, so these tests hold only what is proved, and the form of the rest.

use crate::home::{Home, assert_shows, play};
use crate::ultimate::{O_WINS, OPENING, TWO};

/// With `--rules ultimate --level 2 --seed 1`, X plays these and loses.
const LOSS: &str = "32 85 72 18 78 27 54 92 58 11 24 86 41 31 51 79 37 74 71 94 98";

fn after<'a>(text: &'a str, part: &str) -> &'a str {
    text.split_once(part)
        .unwrap_or_else(|| panic!("no {part:?} in:\n{text}"))
        .1
}

/// As it is typed, from words such as `9 on board 3`.
fn pair(words: &str) -> String {
    format!("{}{}", &words[11..12], &words[..1])
}

#[test]
fn a_hint_lists_the_best_three_and_draws_every_cells_chance() {
    let out = play(TWO, &format!("{OPENING} h"));
    let hint = after(&out, "h\nHint: play ");
    let (chances, grid) = after(hint, "\nChances: ").split_once('\n').unwrap();
    assert_eq!(pair(chances), pair(hint));
    assert_eq!(chances.matches(" on board 9 (").count(), 3);
    assert_eq!(grid.matches('%').count(), 9);
}

#[test]
fn a_proved_win_is_shown_to_its_end_and_not_apologised_for() {
    let out = play(TWO, &O_WINS.replace(" 54", " h"));
    assert_shows(
        &out,
        &[
            "Hint: play 4 on board 5. It wins the game, with boards 2, 5 and 8.\n",
            "Chances: 4 on board 5 (win)",
            " W ",
        ],
    );
    let flags = "practice 5 --rules ultimate --seed 1";
    assert_shows(
        &play(flags, "h"),
        &[
            "Hint: play ",
            "It wins in ",
            " moves, whatever O does.\n  you: ",
            "takes ",
            "boards\n",
            "(win)",
        ],
    );
    assert_shows(
        &play(&format!("{flags} --plain"), "h"),
        &[
            "whatever O does.\nYou play ",
            "Then O plays ",
            "Your boards ",
            "are in a line.\n",
        ],
    );
}

#[test]
fn a_hint_does_not_change_a_seeded_game() {
    for flags in ["--rules ultimate --level 3 --seed 1", "ladder 6 --seed 1"] {
        let replies = |answers| {
            play(flags, answers)
                .lines()
                .filter(|line| line.starts_with("Computer"))
                .collect::<String>()
        };
        assert_eq!(replies("h 55 1 2 3"), replies("55 1 2 3"));
    }
}

#[test]
fn a_review_explains_the_players_moves_and_t_goes_to_the_one_that_it_names() {
    let out = play(
        "--rules ultimate --level 2 --seed 1",
        &format!("{LOSS} r t"),
    );
    assert_shows(
        &out,
        &[
            "Computer wins.",
            "\n1. X plays 2 on board 3.\n",
            "  even   ───",
            "  Why: ",
            "  Better: ",
            "To remember: ",
        ],
    );
    let explained: Vec<_> = out
        .lines()
        .filter(|line| line.starts_with("Move "))
        .collect();
    assert!(explained.len() == 3 && explained.iter().all(|line| line.contains(": X played ")));
    let number = after(&out, "Type t to try move ")
        .split(' ')
        .next()
        .unwrap();
    assert!(explained[0].starts_with(&format!("Move {number}: ")));
    assert_shows(
        &out,
        &[
            &format!("t\nBack to move {number}, just before X played"),
            "This is practice",
        ],
    );
}

#[test]
#[cfg(unix)]
fn the_last_screen_of_a_review_holds_the_chart_and_the_moves_and_t_does_not_think_again() {
    let home = Home::new();
    let mut pty = crate::pty::Pty::start(&home, "--rules ultimate --level 2 --seed 1", (80, 24));
    pty.exchange(&crate::home::lines(LOSS), "(y/n) ");
    pty.answer("r");
    assert_shows(
        &pty.screen().contents(),
        &["X's chances", "X wins", "Move ", "Move ", "Move ", "Type t"],
    );
    pty.answer("t");
    assert_eq!(pty.received().matches("Thinking").count(), 1);
}

#[test]
fn b_and_a_number_show_that_board_alone() {
    let out = Home::new()
        .pipe(
            &format!("{TWO} --plain"),
            OPENING.replace(' ', "\n") + "\nb 1\nB2\nboard 0\n",
        )
        .out;
    assert_shows(
        &out,
        &[
            "b 1\nBoard 1:\nRow 1: 1, O, 3.\nRow 2: 4, 5, 6.\nRow 3: 7, 8, 9.\nYou play on board 9.",
            "B2\nBoard 2:\nRow 1: X, 2, 3.",
            "X has taken it.",
            "\"board 0\" is not a number.",
        ],
    );
    assert_shows(
        &play(TWO, &format!("{OPENING} b1")),
        &["Board 1:\n\n   1 │[O]│ 3\n"],
    );
}

#[test]
fn the_course_has_five_steps_and_the_rules_of_the_others() {
    let flags = "practice --rules ultimate --seed 1";
    let mut answers = Vec::new();
    for _ in 0..15 {
        // A puzzle that is skipped shows its answer. The seed then sets it again.
        let probe = play(flags, &format!("{} skip", answers.join(" ")));
        answers.push(pair(after(&probe, "The answer is ")));
    }
    let out = play(flags, &answers.join(" "));
    assert_shows(
        &out,
        &[
            "Step 1 of 5.",
            "boards\n",
            "Puzzle 1: win the game now.",
            "Puzzle 4: do not send O to a win.",
            "Puzzle 7: send O where every move loses.",
            "Puzzle 10: give up a board to win.",
            "Puzzle 13: win in three moves or more.",
            "Solved 15 of 15 at the first try.\nNow see how high",
        ],
    );
    assert_eq!(out.matches("\nRight. ").count(), 15);
}

#[test]
fn a_wrong_answer_is_shown_and_the_course_is_remembered_apart_from_the_others() {
    let out = play("practice 2 --rules ultimate --seed 1", "1 2 3 4 5 6 7 8 9");
    assert_shows(
        &out,
        &[
            "Not yet. It lets O force a win in 1 move.\nIt could go like this:\n  you: ",
            "O: ",
            "takes ",
        ],
    );

    let home = Home::new();
    assert_shows(
        &home.play(TWO, "55 practice skip q"),
        &["Puzzle 2: ", "Back to your game.", "You play on board 5."],
    );
    assert_shows(
        &home.play("stats", ""),
        &["Practice: 0 of 5 steps passed, under ultimate rules\n"],
    );
}
