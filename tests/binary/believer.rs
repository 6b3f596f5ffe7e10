//! A reader who believes the screen, and types whatever it suggests.

use std::collections::BTreeSet;
use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::fixtures::{GAME, OPENING, TWO, waiting};
use crate::home::{Home, assert_shows, enter, play};
use crate::running::Running;

const REFUSALS: [&str; 8] = [
    "is not a number",
    "is not a board and a cell",
    "No valid option",
    "That key is for",
    "to go back to.",
    "No other game",
    "After t, type",
    "After practice, type",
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
            ("t" | "b" | "level" | "practice", [number, ..])
                if place > 0 && is_a_number(number) =>
            {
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

/// The arguments of each command that `screens` suggest.
fn commands(screens: &str) -> BTreeSet<&str> {
    let lines = screens.lines();
    lines
        .filter_map(|line| Some(line.split_once("tictactoe ")?.1))
        .collect()
}

/// `out` must open what these words name, whether they were a key or a command.
fn assert_arrives(words: &str, out: &str) {
    let words: Vec<_> = words.split(' ').collect();
    for (place, &word) in words.iter().enumerate() {
        let next = words.get(place + 1).copied().unwrap_or_default();
        let promised = match (word, next) {
            ("practice", _) if next.parse::<u8>().is_ok() => format!("Step {next} of 5."),
            ("practice", "strategy") => "The count is".to_owned(),
            ("practice", _) => "Puzzle 1: ".to_owned(),
            ("level" | "--level", _) => format!("Level {next} of 4"),
            ("ladder", _) => "Rung ".to_owned(),
            ("--rules", "misere") => "Three in a row loses.".to_owned(),
            ("--rules", "vanishing") => "Each side keeps three".to_owned(),
            ("--rules", "ultimate") => "takes a small board".to_owned(),
            _ => continue,
        };
        assert_shows(out, &[&promised]);
    }
}

/// Quits, and runs each command that was suggested on the way. Returns how many there were.
fn follow_the_commands(home: &Home, mut game: Running, is_plain: bool) -> usize {
    while game.out().ends_with(' ') {
        game.reply_to("q");
    }
    let screens = game.end("").out;
    let mut commands = commands(&screens);
    // Which game this one leads to is tested apart, as it changes with every game that is left.
    commands.retain(|command| !command.starts_with("resume"));
    for command in &commands {
        let out = home.play(command, "");
        assert_arrives(command, &out);
        assert_eq!(out.contains('│'), !is_plain, "{command}");
    }
    commands.len()
}

#[test]
fn whatever_a_screen_suggests_arrives_where_it_says() {
    let keys = "1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 y h u t r ? stats practice skip new resume";
    let keys: Vec<_> = keys.split(' ').collect();
    let (mut followed, mut commands) = (0, 0);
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
        "--rules misere --two-players",
        "--rules vanishing --level 2",
    ]) {
        let home = Home::new();
        home.write("history.csv", include_str!("../samples/history-2.csv"));
        home.play(TWO, OPENING);
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let look = ["", "--plain"][usize::from(seed % 3 == 1)];
        let mut game = Running::start(&home, &format!("--seed {seed} {flags} {look}"));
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
                    assert_arrives(key, &reply);
                    followed += 1;
                    screen = reply;
                }
                _ if screen.ends_with("selection: ") => screen = game.reply_to(""),
                _ => screen = game.reply_to(keys.choose(rng).unwrap()),
            }
        }
        commands += follow_the_commands(&home, game, !look.is_empty());
    }
    assert!(followed > 200 && commands > 10, "{followed} {commands}");
}

/// Each differs from the others in its length, opponent, opener and picture.
fn three_waiting_games() -> Home {
    let home = Home::new();
    home.play(&format!("{TWO} --first o --background sea"), "55 51 12");
    home.play("ladder 3 --seed 1", "55");
    home.play(&format!("{TWO} --background forest"), OPENING);
    home
}

/// What the waiting games hold, but for their times.
fn kept(home: &Home) -> BTreeSet<String> {
    let games = waiting(home, "waiting").into_iter();
    let texts = games.map(|path| fs::read_to_string(path).unwrap());
    texts
        .map(|text| text.split("played_at").next().unwrap().to_owned())
        .collect()
}

#[test]
fn resume_goes_round_three_waiting_games_and_leaves_them_whole() {
    let lengths = [8, 2, 3];
    for (flags, times) in ["", "--plain", "--no-history"]
        .into_iter()
        .flat_map(|flags| (1..=7).map(move |times| (flags, times)))
    {
        let home = three_waiting_games();
        let before = kept(&home);
        let out = home.play(flags, &"resume ".repeat(times));
        let reached: Vec<_> = out
            .split("Resumed after move ")
            .skip(1)
            .map(|rest| rest[..1].parse::<u8>().unwrap())
            .collect();
        assert!(
            reached.iter().eq(lengths.iter().cycle().take(times)),
            "{out}"
        );
        assert_eq!(out.matches("2 more games are waiting.").count(), times);
        assert_eq!(
            out.matches("Your unfinished game waits.").count()
                + out.matches("as it was last kept.").count(),
            times - 1
        );
        assert_eq!(kept(&home), before);

        if flags != "--no-history" {
            let back = home.play(commands(&out).pop_last().unwrap(), "");
            assert!(back.starts_with(&format!("Resumed after move {}.", reached[times - 1])));
            assert_eq!(back.contains('│'), flags.is_empty());
        }
    }
}

#[test]
fn moves_that_are_made_on_the_way_round_are_kept_and_hide_no_game() {
    let home = three_waiting_games();
    let resumed = |moves| format!("Resumed after move {moves}.");
    let out = home.play(TWO, "11 resume 99 resume resume 23 resume resume");
    assert_shows(
        &out,
        &[8, 2, 3, 1, 9].map(resumed).each_ref().map(String::as_str),
    );
    assert_eq!(kept(&home).len(), 4);
}

#[test]
fn a_game_that_is_left_for_another_is_the_one_that_resume_finds() {
    let home = three_waiting_games();
    assert_shows(
        &enter(&home, "ladder", "level 2,resume,"),
        &["after move 2.", "Here, just type resume.", "after move 2."],
    );
    assert_shows(
        &home.play("--two-players", &format!("{GAME} resume")),
        &["The score starts again", "Resumed after move 2."],
    );
}

#[test]
fn a_screen_reader_keeps_its_look_and_hears_the_last_move() {
    assert_shows(
        &play("--plain --rules ultimate --seed 1", "55 b q"),
        &["Last move: O played ", "tictactoe resume --plain\n"],
    );
    assert_shows(&play("--plain --seed 1", "5 b"), &["Last move: O played "]);
    for words in [
        "practice",
        "backgrounds",
        "--background none-such",
        "level 2",
    ] {
        let run = Home::new().pipe(&format!("{words} --plain"), "q\n");
        let said = run.out + &run.err;
        let commands = commands(&said);
        assert!(!commands.is_empty(), "{said}");
        assert!(said.contains(" --plain\n"), "{said}");
    }
}

#[test]
fn stats_lead_to_the_step_that_teaches_the_commonest_mistake() {
    for (moves, lesson) in [
        ("1 4 2 5 9 6", "win with this move"),
        ("1 5 9 2 3 8", "block O's line"),
        ("2 5 8 1 9 7 4 3", "stop O before"),
    ] {
        let home = Home::new();
        home.play("--two-players", moves);
        let stats = home.play("stats", "");
        assert_shows(
            &home.play(commands(&stats).pop_last().unwrap(), ""),
            &[lesson],
        );
    }
}

#[test]
fn a_step_can_be_named_at_any_prompt_of_a_game() {
    assert_shows(
        &enter(
            &Home::new(),
            "--seed 1",
            "5,practice 6,practice 4,q,1,9,PRACTISE5,",
        ),
        &[
            "a step from 1 to 5.",
            "Step 4 of 5.",
            "Back to your game.",
            "You win!",
            "Step 5 of 5.",
        ],
    );
}

#[test]
fn advice_on_the_command_line_works_when_it_is_followed() {
    let home = Home::new();
    assert_shows(
        &home.pipe("review 55 53 39", "").err,
        &["add --rules ultimate."],
    );
    home.play("review 55 53 39 --rules ultimate", "");
    assert!(!home.pipe("review 1 2 2", "").err.contains("ultimate"));

    let elsewhere = format!(
        "backgrounds TICTACTOE_HOME={}",
        home.path().join("new").display()
    );
    assert_shows(&home.play(&elsewhere, ""), &["first make the folder"]);
    assert!(!home.play("backgrounds", "").contains("make the folder"));

    home.play(&format!("{TWO} --first o"), "55");
    assert!(
        home.pipe("--first x resume", "new\n")
            .out
            .ends_with("Your board (X): \nGoodbye!\n")
    );
}

#[test]
fn in_a_game_the_way_to_practice_is_its_key_or_else_to_quit_first() {
    let home = Home::new();
    home.play("--two-players --rules misere", GAME);
    assert_shows(
        &home.play("--level 2 --seed 5", "2 6 8 1 stats practice q"),
        &[
            "To practise it: type practice 2\n",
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
    assert_shows(&home.play("", "resume"), &[open]);
    assert_shows(&other.reply_to("resume"), &["No other game is waiting."]);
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
