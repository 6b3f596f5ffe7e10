//! Random keys, against a player who believes only what the screen has said.

use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::fixtures::{O_WINS, waiting};
use crate::home::{Home, assert_shows, enter, play};
use crate::running::Running;

const KEYS: [&str; 13] = [
    "t", "t 1", "t 3", "u", "u", "new", "m", "level 1", "level 2", "level 9", "resume", "resume",
    "y",
];

#[derive(Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a belief of its own")]
struct Believer {
    /// What was printed before the last prompt, and that prompt.
    screen: String,
    is_ultimate: bool,
    is_unscored: bool,
    is_a_retry: bool,
    may_resume: bool,
    /// Its moves in its own game, while that is unfinished.
    own_moves: usize,
    own_game_is_over: bool,
    score: usize,
    saved: usize,
    left_waiting: usize,
}

impl Believer {
    fn expects_a_file(&self) -> bool {
        self.is_ultimate && self.own_moves > 0 && !self.own_game_is_over
    }

    fn read(&mut self, key: &str, screen: String) {
        let says = |words| screen.contains(words);
        let was_asked_to_move = self.screen.contains("Your move (");
        if key == "resume" {
            let would_end_it = self.own_moves > 0 && !self.own_game_is_over && !self.is_ultimate;
            let takes_one_up = !self.is_a_retry && self.left_waiting > 0 && !would_end_it;
            assert_eq!(says("Resumed after"), takes_one_up, "{screen}{self:?}");
            assert_eq!(
                says("Back to your own game."),
                self.is_a_retry,
                "{screen}{self:?}"
            );
        }
        let is_a_new_game =
            says(" rules.") || key == "new" || (key == "y" && self.screen.contains("(y/n)"));
        if is_a_new_game {
            self.leave(&screen);
        } else if !self.is_a_retry {
            let is_a_move =
                key.starts_with(char::is_numeric) && was_asked_to_move && !says(" is taken.");
            self.own_moves += usize::from(is_a_move);
            self.own_moves -= usize::from(says("Took back"));
            self.own_game_is_over &= !says("Took back");
        }

        if let Some((_, score)) = screen.split_once("Score: ") {
            assert_eq!(says("not scored"), self.is_unscored, "{screen}{self:?}");
            self.score += usize::from(!self.is_unscored);
            self.saved += usize::from(!self.is_unscored);
            self.own_game_is_over |= !self.is_a_retry;
            let numbers = score.lines().next().unwrap().split([' ', ',']);
            let total: usize = numbers.filter_map(|word| word.parse::<usize>().ok()).sum();
            assert_eq!(total, self.score, "{screen}{self:?}");
        }
        // A refusal repeats only the prompt.
        if !says("Type 1-9") && !says("No valid") && !says(" is taken.") && !says(" is closed.") {
            let kind = screen.lines().rfind(|line| line.contains("not scored"));
            self.is_unscored = kind.is_some();
            self.is_a_retry = kind.is_some_and(|line| line.contains("etry"));
            self.may_resume = says("resume to leave") || says("is unfinished. Type resume");
            assert_eq!(
                self.may_resume,
                self.is_a_retry && !self.own_game_is_over,
                "{screen}{self:?}"
            );
        }
        self.screen = screen;
    }

    fn leave(&mut self, screen: &str) {
        let waits = screen.contains("Game kept.") || screen.contains("game waits");
        let is_gone = screen.contains("game is gone.");
        if self.own_game_is_over || self.own_moves > 0 {
            assert_eq!(waits || is_gone, !self.own_game_is_over, "{screen}{self:?}");
        }
        self.left_waiting += usize::from(waits);
        (self.own_moves, self.own_game_is_over) = (0, false);
        if let Some((_, rest)) = screen.split_once("Resumed after move ") {
            self.left_waiting -= 1;
            let moves: usize = rest.split('.').next().unwrap().parse().unwrap();
            // Against the computer, it is X's turn.
            self.own_moves = if screen.contains("Two players") {
                moves
            } else {
                moves / 2
            };
        }
        if screen.contains("The score starts again") {
            self.score = 0;
        }
        if screen.contains(" rules.") {
            self.is_ultimate = screen.contains("ultimate rules.");
        }
    }

    fn check(&self, home: &Home) {
        let history = fs::read_to_string(home.path().join("history.csv")).unwrap_or_default();
        assert_eq!(history.lines().skip(1).count(), self.saved, "{self:?}");
        assert_eq!(
            waiting(home, "waiting").len(),
            self.left_waiting + usize::from(self.expects_a_file()),
            "{self:?}"
        );
    }
}

/// Types `opening`, and then random keys.
fn run(flags: &str, opening: &str, seed: u64, keys: usize) -> Believer {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let home = Home::new();
    let mut program = Running::start(&home, &format!("{flags} --seed {seed}"));
    let mut player = Believer::default();
    player.read("", program.out());
    for pair in opening.split_whitespace() {
        // A pair is a whole move, even where a board is to be picked.
        "Your move (".clone_into(&mut player.screen);
        player.read(pair, program.reply_to(pair));
    }
    for _ in 0..keys {
        let digit = rng.random_range(1..=9).to_string();
        let key = if rng.random_bool(0.25) {
            KEYS.choose(rng).unwrap()
        } else {
            digit.as_str()
        };
        let mut screen = program.reply_to(key);
        while screen.ends_with("selection: ") {
            screen = program.reply_to(["", "", "1", "2"].choose(rng).unwrap());
        }
        player.read(key, screen);
        player.check(&home);
    }
    assert_eq!(
        program.reply_to("q").contains("Game kept."),
        player.expects_a_file()
    );
    program.end("");
    let waiting = player.left_waiting + usize::from(player.expects_a_file());
    let found = home.pipe("resume", "");
    assert_eq!(found.status == Some(0), waiting > 0);
    assert_eq!(found.out.contains(" more game"), waiting > 1);
    player
}

#[test]
fn on_one_board_the_screen_always_tells_which_game_counts() {
    let mut saved = 0;
    for rules in ["classic", "misere", "vanishing"] {
        for (seed, mode) in (0..12).zip(
            ["--level 2", "--two-players --plain", "--first alternate"]
                .iter()
                .cycle(),
        ) {
            saved += run(&format!("--rules {rules} {mode}"), "", seed, 150).saved;
        }
    }
    assert!(saved > 50, "{saved}");
}

#[test]
fn in_ultimate_the_screen_also_tells_what_waits_on_disk() {
    let (mut saved, mut left) = (0, 0);
    for seed in 0..10 {
        let player = match seed {
            0 => run("--rules ultimate --two-players", O_WINS, seed, 25),
            _ => run("--rules ultimate --first alternate", "", seed, 45),
        };
        saved += player.saved;
        left += player.left_waiting;
    }
    assert!(saved > 0 && left > 5, "{saved} {left}");
}

#[test]
fn a_retry_that_is_won_says_so_and_so_does_leaving_the_game_behind_it() {
    let out = play("--level 2 --seed 5", "2 6 t 1 5 9 y");
    assert_shows(
        &out,
        &[
            "Retry, not scored. Type resume to leave.\nYour move",
            "You win! This was a retry, and is not scored.\nScore: you 0, computer 0, draws 0\n\
         Your own game is unfinished. Type resume to go back to it.\nPlay again? (y/n) y\n\
         Your unfinished game is gone.\n",
        ],
    );
    assert!(!out.contains("(| X |)"));
}

#[test]
fn a_ladder_game_behind_a_retry_is_said_to_wait_and_to_climb_no_more() {
    let home = Home::new();
    let out = home.play("ladder 4 --seed 1", "55 t1 new q");
    assert_shows(
        &out,
        &["new\nThe retry is gone.\nYour unfinished game waits. Type resume to go back to it.\n"],
    );
    assert!(!out.contains("Game kept."));
    let out = home.play("ladder", "b");
    assert_shows(
        &out,
        &["Resumed after move 2.", "this game no longer climbs"],
    );
    assert_eq!(
        (out.matches("climb").count(), out.contains("To climb")),
        (1, false)
    );

    let out = play("ladder 4 --seed 1", "55 t");
    assert_shows(
        &out,
        &["no mistake to go back to.\nYou have had help, so this game no longer climbs."],
    );
}

#[test]
fn menus_that_are_left_change_nothing() {
    let home = Home::new();
    home.play("--rules ultimate --first o --level 3", "m 0 2 q");
    assert_eq!(home.pipe("resume", "").status, Some(1));
}

#[test]
fn a_retry_names_the_other_mistakes_truly() {
    let flags = "--level 2 --seed 5";
    assert_shows(
        &play(flags, "2 6 8 1 t 1"),
        &["Back to move 5", "An earlier mistake was move 3: type t 3."],
    );
    assert_shows(
        &play(flags, "2 6 8 1 t3 5 t"),
        &["t\nThis retry has no mistake. Your own game has one: t 5."],
    );
}

#[test]
fn without_a_history_a_game_that_is_abandoned_is_said_to_wait_as_it_was() {
    let home = Home::new();
    home.play("--rules ultimate", "55");
    assert_shows(
        &home.play("--no-history resume", "new"),
        &["waits, as it was last kept"],
    );
}

#[test]
fn level_does_what_the_menus_do_at_a_move_and_after_a_game() {
    let home = Home::new();
    let replies = |keys: &str| -> Vec<String> {
        let out = enter(&home, "--seed 1", keys);
        let is_of_the_game = |line: &&str| {
            line.starts_with("Computer") || line.starts_with("Score") || line.contains(" of 4, ")
        };
        out.lines()
            .filter(is_of_the_game)
            .map(str::to_owned)
            .collect()
    };
    for before in ["5,", "5,1,9,"] {
        let by_menus = replies(&format!("{before}m,,,2,,5,1,2,4,3,6,"));
        assert!(by_menus.contains(&"Level 2 of 4, classic rules. You are X.".to_owned()));
        for key in ["level 2", "LEVEL2", "level ２"] {
            assert_eq!(replies(&format!("{before}{key},5,1,2,4,3,6,")), by_menus);
        }
    }
}

#[test]
fn a_wrong_level_lists_the_levels_and_changes_nothing() {
    for key in [
        "level",
        "level 0",
        "level 5",
        "level -1",
        "level 2.5",
        "level two",
    ] {
        let out = enter(&Home::new(), "--seed 1", &format!("5,1,{key},level 1,9,"));
        assert_shows(
            &out,
            &[
                "from 1 to 4:\n  Level 1, ",
                "Level 4, ",
                "level 1 already",
                "Score: you 1",
            ],
        );
    }
}
