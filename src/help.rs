//! The rules and the keys, explained.

use crate::board::rule_sets::wording;
use crate::console::phrases::{list, practice_command};
use crate::game::Game;
use crate::keys::Key;
use crate::rules::Rules;

const HOW_TO_TYPE: &str = "Type one of these, then Enter:";
const HOW_TO_PASS: &str = "To pass a step, get puzzles right in a row, at the first try.";
const MOVE_KEYS: &str = "1-9      play that cell";
const REPLAY_KEYS: &str = "y        play again\nn        leave";

/// What a key does: in a word or so, and in full.
fn meaning(key: Key) -> (&'static str, &'static str) {
    match key {
        Key::Hint => ("hint", "hint: the best move, and why"),
        Key::Undo => ("undo", "undo your last move"),
        Key::Try | Key::TryMove(_) => ("try again", "try again; t 3 goes to move 3"),
        Key::Resume => ("", "leave a retry for the real game"),
        Key::Review => ("review", "review the game, move by move"),
        Key::Board | Key::OneBoard(_) => ("board", "show the board again"),
        Key::New => ("game", "begin another game"),
        Key::Menu => ("levels", "menus: picture, level, rules"),
        Key::Practice => ("", "puzzles, then back here"),
        Key::Stats => ("", "your results so far"),
        Key::Skip => ("", "show the answer, and go on"),
        Key::Help => ("help", "this help"),
        Key::Quit => ("quit", "quit"),
    }
}

fn in_brief(keys: &[Key]) -> String {
    let brief = |&key: &Key| {
        format!("{} {}", key.name(), meaning(key).0)
            .trim_end()
            .to_owned()
    };
    keys.iter().map(brief).collect::<Vec<_>>().join("  ")
}

fn in_full(keys: impl IntoIterator<Item = Key>) -> String {
    let line = |key: Key| format!("{:<8} {}", key.name(), meaning(key).1);
    keys.into_iter().map(line).collect::<Vec<_>>().join("\n")
}

pub fn keys_of_a_game() -> String {
    let playing = in_brief(&[Key::Hint, Key::Undo, Key::Review]);
    let others = in_brief(&[Key::Menu, Key::Practice, Key::Help, Key::Quit]);
    format!("1-9 move  {playing}\n{others}")
}

pub fn keys_of_practice() -> String {
    format!(
        "1-9 move  {}",
        in_brief(&[Key::Hint, Key::Skip, Key::Help, Key::Quit])
    )
}

pub const NOT_IN_A_GAME: &str = "That key is for practice. Type 1-9, or ? for help.";

pub fn not_in_practice() -> String {
    let names = Key::IN_PRACTICE.map(|key| key.name().to_owned());
    format!("That key is for games. Here: 1-9, {}.", list(&names, "or"))
}

pub fn in_a_game(game: &Game, is_a_retry: bool) -> String {
    let is_over = game.ending().is_some();
    let answers = if is_over { REPLAY_KEYS } else { MOVE_KEYS };
    let works_now = |key: &Key| match key {
        Key::Hint => !is_over,
        Key::Resume => is_a_retry,
        _ => true,
    };
    let keys = in_full(Key::IN_A_GAME.into_iter().filter(works_now));
    let puzzles = format!("For puzzles: {}", practice_command(game.rules()));
    let rules = rules_and_glossary(game.rules());
    [HOW_TO_TYPE, answers, &keys, &puzzles, &rules].join("\n")
}

pub fn in_practice(rules: Rules) -> String {
    let keys = in_full(Key::IN_PRACTICE);
    let rules = rules_and_glossary(rules);
    [HOW_TO_TYPE, MOVE_KEYS, &keys, HOW_TO_PASS, &rules].join("\n")
}

/// They come last, where a small window keeps them in sight.
fn rules_and_glossary(rules: Rules) -> String {
    let wording = wording(rules);
    format!("{}\n{}", wording.rules, wording.glossary.join("\n"))
}
