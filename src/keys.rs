//! The keys that work beside the moves. `words/help.rs` says what each one does.

use crate::board::rule_sets::wording;
use crate::console::phrases::{list, practice_command};
use crate::game::Game;
use crate::game::notation::parse_whole;
use crate::rules::{Cell, Rules};
use crate::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Hint,
    Undo,
    Try,
    /// As `t 20`. `None` if what follows the `t` is no whole number.
    TryMove(Option<usize>),
    Resume,
    Review,
    Board,
    /// As `b 3`: one small board of ultimate.
    OneBoard(Cell),
    New,
    Menu,
    Practice,
    Stats,
    Skip,
    Help,
    Quit,
}

impl Key {
    /// In the order of the help.
    pub const IN_A_GAME: [Self; 12] = [
        Self::Hint,
        Self::Undo,
        Self::Try,
        Self::Resume,
        Self::Review,
        Self::Board,
        Self::New,
        Self::Menu,
        Self::Practice,
        Self::Stats,
        Self::Help,
        Self::Quit,
    ];

    pub const IN_PRACTICE: [Self; 5] =
        [Self::Hint, Self::Skip, Self::Board, Self::Help, Self::Quit];

    /// Takes any of the key's spellings, in any case.
    pub fn parse(text: &str) -> Option<Self> {
        let typed = fold(text);
        Self::IN_A_GAME
            .into_iter()
            .chain(Self::IN_PRACTICE)
            .find(|key| key.spellings().contains(&typed.as_str()))
            .or_else(|| Self::one_board(&typed))
            .or_else(|| Self::try_move(&typed))
    }

    fn try_move(typed: &str) -> Option<Self> {
        let mut spellings = Self::Try.spellings().iter().rev();
        let rest = spellings.find_map(|name| typed.strip_prefix(name))?;
        // Else it is another word, such as "two".
        let is_apart = rest.starts_with(|c: char| c.is_ascii_digit() || " +-".contains(c));
        is_apart.then(|| Self::TryMove(parse_whole(rest).map(|number| number as usize)))
    }

    fn one_board(typed: &str) -> Option<Self> {
        let mut spellings = Self::Board.spellings().iter();
        let number = spellings.find_map(|name| typed.strip_prefix(name)?.trim().parse().ok())?;
        Cell::new(number).map(Self::OneBoard)
    }

    /// The spelling that is shown.
    pub fn name(self) -> &'static str {
        self.spellings()[0]
    }

    fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Hint => &["h", "hint"],
            Self::Undo => &["u", "undo"],
            Self::Try | Self::TryMove(_) => &["t", "try", "try again"],
            Self::Resume => &["resume"],
            Self::Review => &["r", "review"],
            Self::Board | Self::OneBoard(_) => &["b", "board"],
            Self::New => &["new", "restart"],
            Self::Menu => &["m", "menu"],
            Self::Practice => &["practice", "practise"],
            Self::Stats => &["stats"],
            Self::Skip => &["skip"],
            Self::Help => &["?", "help"],
            Self::Quit => &["q", "quit", "exit"],
        }
    }
}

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
