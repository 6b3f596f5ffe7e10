//! Hints, reviews and practice in ultimate. The coach's moves and figures may change with its
//! weights, so these tests hold only what is proved, and the form of the rest.

use crate::fixtures::{O_WINS, OPENING, TWO};
use crate::home::{Home, assert_shows, play};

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
            "It forces a win in 3 moves. ",
            "It could go like this:\n  you: ",
            "takes ",
            "boards\n",
            "(win)",
        ],
    );
    assert_shows(
        &play(&format!("{flags} --plain"), "h"),
        &[
            "It could go like this: You play ",
            "O plays ",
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
            "  Better: ",
        ],
    );
    let explained: Vec<_> = out
        .lines()
        .filter(|line| line.starts_with("Move "))
        .collect();
    assert!(
        (2..=3).contains(&explained.len())
            && explained.iter().all(|line| line.contains(": X played "))
    );
    let number = after(&out, "Type t to try move ")
        .split(' ')
        .next()
        .unwrap();
    assert!(
        explained
            .last()
            .unwrap()
            .starts_with(&format!("Move {number}: "))
    );
    assert_shows(
        &out,
        &[
            &format!("t\nBack to move {number}, just before X played"),
            "not scored",
        ],
    );
}

#[test]
#[cfg(unix)]
fn the_last_screen_of_a_review_holds_the_board_and_its_sentences_and_t_does_not_think_again() {
    let home = Home::new();
    let mut pty = crate::pty::Pty::start(&home, "--rules ultimate --level 2 --seed 1", (80, 24));
    pty.exchange(&crate::home::lines(LOSS), "(y/n) ");
    pty.answer("r");
    assert_shows(
        &pty.screen().contents(),
        &["The boards:", "Move ", "  Better: ", "Type t"],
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
    for _step in 0..5 {
        // A puzzle that is skipped shows its answer. The seed then sets it again.
        let probe = play(flags, &format!("{} skip skip skip", answers.join(" ")));
        answers.extend(probe.split("The answer is ").skip(1).map(pair));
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
            "Puzzle 13: win in three moves.",
            "Solved 15 of 15 at the first try.\nNext comes the middle game: tictactoe practice strategy",
        ],
    );
    assert_eq!(out.matches("\nRight.").count(), 15);
}

#[test]
fn a_wrong_answer_is_shown_and_the_course_is_remembered_apart_from_the_others() {
    let out = play("practice 2 --rules ultimate --seed 1", "1 2 3 4 5 6 7 8 9");
    assert_shows(
        &out,
        &[
            "Not yet. You fall from a draw to a loss. O can then win the game, with ",
            "\nIt could go like this:\n  you: ",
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

#[test]
fn t_and_any_number_judges_the_move_as_the_review_did_even_during_a_retry() {
    let flags = "--rules ultimate --level 2 --seed 1";
    let moves = (1..).step_by(2).zip(LOSS.split(' '));
    let again: Vec<_> = moves
        .map(|(number, pair)| format!("t{number} {pair}"))
        .collect();
    let out = play(flags, &format!("{LOSS} r {}", again.join(" ")));
    let retries = out.split("\nBack to move ").skip(1);
    let mut numbers = Vec::new();
    for retry in retries {
        let (number, _) = retry.split_once(',').unwrap();
        numbers.push(number.parse::<usize>().unwrap());
        if let Some((_, told)) = out.split_once(&format!("\nMove {number}: X played ")) {
            let fall = after(told, "and fell ").lines().next().unwrap();
            assert_shows(retry, &[&format!("That is a mistake. You fall {fall}")]);
        }
        let verdicts = [
            "Good move.",
            "That is a mistake.",
            "That move ",
            "I cannot work ",
        ];
        assert!(verdicts.iter().any(|verdict| retry.contains(verdict)));
    }
    assert!(numbers.into_iter().eq((1..=41).step_by(2)));
}

#[test]
fn the_better_move_is_good_and_leads_on_to_the_next_mistake() {
    let flags = "--rules ultimate --level 2 --seed 1";
    let review = play(flags, &format!("{LOSS} r"));
    let (_, better) = review.rsplit_once("  Better: ").unwrap();
    assert_shows(
        &play(flags, &format!("{LOSS} t {}", pair(better))),
        &["Back to move ", "Good move. ", " mistake was move "],
    );
}

#[test]
#[cfg(unix)]
fn the_real_game_survives_a_retry_and_a_kill() {
    let home = Home::new();
    let mut pty = crate::pty::Pty::start(&home, TWO, (80, 24));
    pty.exchange(
        &crate::home::lines(&format!("{OPENING} t3 25")),
        "Good move.",
    );
    drop(pty); // That kills the program.
    assert_shows(
        &home.play("resume", "r"),
        &["Resumed after move 8.", "3. X plays 4 on board 2."],
    );
}

#[test]
fn a_hint_weighs_the_whole_position_after_a_board_was_picked() {
    let moves = "73 38 87 78 81 18 85 51 12 25 58 84 46 62 21 13 32 26 61 16 68 88 83 37 71 17 72 24 \
                 47 35 57 44 49 91 14 48 42 98 45 54 43 39 93";
    assert_shows(
        &play(TWO, &format!("{moves} 6 h u 15")),
        &[
            "Hint: play 5 on board 1. It wins the game",
            "Type u to take that back.",
            "O wins!",
        ],
    );
}

#[test]
fn a_slow_slide_is_named_and_t_leads_to_it() {
    let out = play(
        "ladder 7 --seed 21 --first o",
        "9 5 8 2 9 6 3 6 4 7 1 4 7 1 2 4 7 2 4 1 r t",
    );
    assert_shows(
        &out,
        &[
            "Computer wins.\nType r to review the game.\n",
            "\nMove ",
            "Back to move ",
        ],
    );
}

#[test]
fn a_loss_by_force_is_shown_but_not_blamed_where_no_move_had_a_real_chance() {
    let moves = O_WINS.replace(" 62 17 75 54", " 69");
    assert_shows(
        &play(TWO, &format!("{moves} t29 62")),
        &[
            "62\nI cannot work out whether ",
            "O can then win the game, with ",
        ],
    );
}

#[test]
fn a_weak_first_move_gets_a_tip_and_is_no_mistake() {
    let out = play(TWO, "12 r t t1 12");
    assert_shows(
        &out,
        &[
            "Tip: the best first move is 5 on board 5.\nNo move of yours",
            "no mistake to go back to",
            "Good move.",
            "Tip: ",
        ],
    );
    assert!(!out.contains("Type t") && !out.contains("Move 1:"));
}

#[test]
#[cfg(target_os = "linux")]
fn where_no_thread_can_be_made_the_results_are_the_same() {
    for (flags, answers) in [(TWO, "55 51 12 r"), ("practice strategy --seed 1", "skip")] {
        // No system has room for such a stack.
        let alone = play(&format!("{flags} RUST_MIN_STACK={}", 1_u64 << 60), answers);
        assert_eq!(alone, play(flags, answers));
    }
}

#[test]
fn a_review_shows_how_a_long_loss_begins_and_what_the_better_move_does() {
    let slow_loss = "47 79 94 42 28 88 87 73 34 48 81 12 26 63 39 99 92 22 21 13 38 86 68 82 25 52 \
                     29 93 37 76 66 65 55";
    assert_shows(
        &play(TWO, &format!("{slow_loss} r")),
        &[
            "Move 33: X played 5 on board 5, and fell from a draw to a loss.\n",
            "  Why: O can then force a win, starting with 6 on board 5.\n",
        ],
    );
    assert_shows(
        &play(TWO, "55 58 88 81 11 15 57 78 87 72 22 24 44 46 67 73 r"),
        &["Move 16: ", "  Better: 5 on board 7. It takes board 7.\n"],
    );
}
