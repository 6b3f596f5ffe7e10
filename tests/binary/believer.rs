//! A reader who believes the screen, and types whatever it suggests.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::fixtures::{GAME, OPENING, TWO};
use crate::home::{Home, assert_shows, enter, play};
use crate::running::Running;

const REFUSALS: [&str; 8] = [
    "is not a number",
    "is not a board and a cell",
    "No valid option",
    "That key is for",
    "to go back to.",
    "own game already",
    "After t, type",
    "Your own game is over",
];

/// What `line` says to type here and now. A command counts, unless the line puts it off.
fn suggestions(line: &str) -> Vec<String> {
    let is_put_off = ["quit, then run", "Next time:", "Game kept."]
        .iter()
        .any(|words| line.contains(words));
    let words: Vec<_> = line.split(' ').collect();
    let mut found = Vec::new();
    for (place, &word) in words.iter().enumerate() {
        let rest = &words[place + 1..];
        let is_a_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
        let typed = match (word, rest) {
            ("tictactoe" | "--rules", _) if !is_put_off => words[place..].join(" "),
            ("t" | "b" | "level", [number, ..]) if place > 0 && is_a_number(number) => {
                let is_told = words[place - 1].ends_with(':') || words[place - 1].ends_with("ype");
                if !is_told {
                    continue;
                }
                format!("{word} {number}")
            }
            ("Type" | "type", [key, after @ ..])
                if !is_a_number(key)
                    && !["one", "the", "only", "a"].contains(key)
                    && !after.first().is_some_and(|word| is_a_number(word)) =>
            {
                (*key).to_owned()
            }
            _ => continue,
        };
        found.push(typed.trim_end_matches(['.', ',']).to_owned());
    }
    found
}

#[test]
fn whatever_a_screen_suggests_is_never_refused() {
    let keys = "1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 y h u t r ? stats practice skip new resume";
    let keys: Vec<_> = keys.split(' ').collect();
    let mut followed = 0;
    for (seed, flags) in (0..).zip([
        "--level 2",
        "--level 4",
        "--two-players",
        "--rules misere --level 3",
        "--rules vanishing --level 3",
        "--rules ultimate --level 2",
        "ladder",
        "practice",
        "practice --rules misere",
        "practice --rules vanishing",
        "practice --rules ultimate",
        "practice strategy",
    ]) {
        let home = Home::new();
        home.write("history.csv", include_str!("../samples/history-2.csv"));
        home.play(TWO, OPENING);
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = Running::start(&home, &format!("--seed {seed} {flags}"));
        let mut screen = game.out();
        for _ in 0..150 {
            if !screen.ends_with(' ') {
                // The course is over.
                break;
            }
            let mut suggested: Vec<_> = screen.lines().flat_map(suggestions).collect();
            let is_in_a_course_of_its_own = flags.starts_with("practice");
            suggested.retain(|key| key != "n" && !(key == "q" && is_in_a_course_of_its_own));
            match suggested.choose(rng) {
                Some(key) if rng.random_bool(0.7) => {
                    let reply = game.reply_to(key);
                    let first = reply.lines().nth(1).unwrap_or_default();
                    let is_refused = REFUSALS.iter().any(|refusal| first.contains(refusal));
                    assert!(!is_refused, "{flags}\n{screen}{reply}");
                    followed += 1;
                    screen = reply;
                }
                _ if screen.ends_with("selection: ") => screen = game.reply_to(""),
                _ => screen = game.reply_to(keys.choose(rng).unwrap()),
            }
        }
        game.kill();
    }
    assert!(followed > 200, "{followed}");
}

#[test]
fn in_a_game_the_way_to_practice_is_its_key_or_else_to_quit_first() {
    let home = Home::new();
    home.play("--two-players --rules misere", GAME);
    assert_shows(
        &home.play("--level 2 --seed 5", "2 6 8 1 stats practice q"),
        &[
            "To practise it: type practice\n",
            ": quit, then run tictactoe practice --rules misere\n",
            "For more puzzles: type practice\n",
        ],
    );
}

#[test]
fn a_retry_says_when_the_computer_misses_what_the_verdict_has_shown() {
    assert_shows(
        &enter(&Home::new(), "--level 2 --seed 5", "2,6,8,1,t,5,"),
        &["O can then win at 1.", "Computer plays 8.\nO missed 1.\n"],
    );
    let out = enter(
        &Home::new(),
        "--level 4 --first o --seed 1",
        "1,2,3,4,6,7,t,2,4,",
    );
    assert!(
        out.contains("That is a mistake.") && !out.contains("O missed"),
        "{out}"
    );
}

#[test]
fn in_ultimate_too_a_reply_that_is_not_the_one_shown_is_remarked_on() {
    let (mut missed, mut played) = (0, 0);
    for cell in 1..=9 {
        let flags = "--rules ultimate --level 1 --seed 3 --plain";
        let home = Home::new();
        let mut game = Running::start(&home, flags);
        game.answer(&"1 2 3 4 5 6 7 8 9 ".repeat(5));
        for number in (9..40).step_by(4) {
            game.reply_to(&format!("t {number}"));
            let reply = game.reply_to(&cell.to_string());
            let (Some((_, shown)), Some((_, made))) = (
                reply.split_once(" O plays "),
                reply.split_once("Computer plays "),
            ) else {
                continue;
            };
            let square = &shown[.."1 on board 1".len()];
            if !reply.contains("That is a mistake.") {
                assert!(!reply.contains("O missed"), "{reply}");
            } else if made.starts_with(square) {
                assert!(!made.contains("O missed"), "{reply}");
                played += 1;
            } else {
                missed += usize::from(made.contains(&format!("O missed {square}.")));
            }
        }
        game.kill();
    }
    assert!(missed > played, "{missed} {played}");
}

#[test]
fn a_game_that_another_program_has_open_is_said_to_be_there() {
    let home = Home::new();
    let mut other = Running::start(&home, "ladder 4 --seed 1");
    other.answer("55");
    let resumed = home.pipe("resume", "");
    assert_eq!(resumed.status, Some(1));
    let open = "is open in another program";
    assert_shows(&resumed.out, &["There is no game to resume.\n", open]);
    assert_shows(&home.play("ladder", ""), &["Rung 1 of 10", open]);
    other.kill();
    assert!(!home.play("ladder", "").contains(open));
}

#[test]
fn a_score_that_is_dropped_is_said_to_be() {
    let said = |keys| enter(&Home::new(), "--seed 1", keys).contains("The score starts again");
    assert!(said("5,1,9,level 2,") && !said("5,level 2,"));
}

#[test]
fn a_retry_between_two_players_calls_them_x_and_o() {
    let out = play("--two-players", "1 4 2 5 3 t 3");
    let (_, verdict) = out.split_once("Back to move").unwrap();
    assert_shows(verdict, &["X can then", "O could block only one."]);
    assert!(
        !verdict.contains("You ") && !verdict.contains("you"),
        "{verdict}"
    );
}

#[test]
fn a_retry_of_a_retry_crosses_off_no_mistake_of_the_real_game() {
    let out = enter(&Home::new(), "--two-players", "1,5,9,3,2,t 4,2,4,t,8,t,");
    assert_shows(&out, &["Back to move 4", "Back to move 5", "t 5."]);
}

#[test]
fn a_step_that_ends_unpassed_says_so_and_a_task_fits_its_lesson() {
    assert_shows(
        &play("practice --rules misere", "skip skip"),
        &["Step 1 is left for another time.", "Step 2 of 5."],
    );
    assert_shows(
        &play("practice --rules vanishing", ""),
        &["Puzzle 1: win with this move."],
    );
    assert_shows(
        &play("practice 4", ""),
        &["Puzzle 1: stop O before it makes two threats."],
    );
}

#[test]
fn a_flag_without_its_hyphens_is_shown_with_them() {
    for words in ["level 2", "rules misere", "two-players"] {
        let run = Home::new().pipe(words, "");
        assert_eq!(run.status, Some(2));
        assert_shows(&run.err, &[&format!("tictactoe --{words}\n")]);
    }
}

#[test]
#[cfg(unix)]
fn in_a_small_window_the_way_back_from_practice_stays_in_sight() {
    let home = Home::new();
    let mut pty = crate::pty::Pty::start(&home, "--seed 1", (40, 20));
    pty.exchange("", "(X): ");
    for key in ["5", "practice", "h"] {
        pty.answer(key);
    }
    assert_shows(
        &pty.screen().contents(),
        &["Type q to go back to your game."],
    );
    pty.answer("q");
    assert!(!pty.received().contains("Solved 0 of 0"));
    assert_shows(&play("practice", "q"), &["Solved 0 of 0"]);
}
