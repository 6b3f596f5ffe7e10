//! The keys that work beside the moves: how each is spelt, and its line in the help.

use crate::game::Level;
use crate::game::notation::parse_whole;
use crate::rules::Cell;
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
    /// As `level 2`. `None` if what follows the word is no level.
    Level(Option<Level>),
    Practice,
    /// As `practice 4`. `None` if what follows the word is no whole number.
    PracticeStep(Option<u32>),
    Stats,
    Skip,
    Help,
    Quit,
}

impl Key {
    /// In the order of the help.
    pub const IN_A_GAME: [Self; 13] = [
        Self::Hint,
        Self::Undo,
        Self::Try,
        Self::Resume,
        Self::Review,
        Self::Board,
        Self::New,
        Self::Level(None),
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
        let typed = &fold(text);
        let mut all = Self::IN_A_GAME.into_iter().chain(Self::IN_PRACTICE);
        if let Some(key) = all.find(|key| key.spellings().contains(&typed.as_str())) {
            Some(key)
        } else if let Some(number) = Self::Try.argument(typed) {
            let number = parse_whole(number).map(|number| number as usize);
            Some(Self::TryMove(number))
        } else if let Some(number) = Self::Level(None).argument(typed) {
            Some(Self::Level(number.parse().ok()))
        } else if let Some(number) = Self::Practice.argument(typed) {
            Some(Self::PracticeStep(parse_whole(number)))
        } else {
            let number = Self::Board.argument(typed)?.trim().parse().ok()?;
            Cell::new(number).map(Self::OneBoard)
        }
    }

    /// What follows this key in `typed`, unless that is another word, such as "two".
    fn argument(self, typed: &str) -> Option<&str> {
        let mut longest_first = self.spellings().iter().rev();
        let rest = longest_first.find_map(|name| typed.strip_prefix(name))?;
        let may_be_a_number = rest.starts_with(|c: char| c.is_ascii_digit() || " +-".contains(c));
        may_be_a_number.then_some(rest)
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
            Self::Level(_) => &["level"],
            Self::Practice | Self::PracticeStep(_) => &["practice", "practise"],
            Self::Stats => &["stats"],
            Self::Skip => &["skip"],
            Self::Help => &["?", "help"],
            Self::Quit => &["q", "quit", "exit"],
        }
    }
}

/// What a key does.
pub struct Meaning {
    /// This is empty where the key's own name says enough.
    pub in_a_word: &'static str,
    pub in_full: &'static str,
}

pub fn meaning(key: Key) -> Meaning {
    let (in_a_word, in_full) = match key {
        Key::Hint => ("hint", "hint: the best move, and why"),
        Key::Undo => ("undo", "undo your last move"),
        Key::Try | Key::TryMove(_) => ("try again", "try again; t 3 goes to move 3"),
        Key::Resume => ("", "leave a retry; open a kept game"),
        Key::Review => ("review", "review the game, move by move"),
        Key::Board | Key::OneBoard(_) => ("board", "show the board again"),
        Key::New => ("game", "begin another game"),
        Key::Level(_) => ("1-4", "level 1 (easy) to 4 (hardest)"),
        Key::Menu => ("menu", "menus: picture, level, rules"),
        Key::Practice | Key::PracticeStep(_) => ("", "puzzles; practice 4 is step 4"),
        Key::Stats => ("", "your results so far"),
        Key::Skip => ("", "show the answer, and go on"),
        Key::Help => ("help", "this help"),
        Key::Quit => ("quit", "quit"),
    };
    Meaning { in_a_word, in_full }
}
