//! What is said of each rule set: in the menu, in the help and at the end of a game.

use crate::rules::{Rules, SmallRules};

pub struct Wording {
    pub in_the_menu: &'static str,
    pub rules: &'static str,
    /// Stands below the first board, where no picture and no small window can push it out of sight.
    pub before_the_first_move: Option<&'static str>,
    /// Follows the name of the side that lost, where the board alone would puzzle.
    pub how_it_was_lost: Option<&'static str>,
    /// For a player who keeps drawing with the strongest level.
    pub next_challenge: &'static str,
}

pub fn wording(rules: impl Into<Rules>) -> &'static Wording {
    match rules.into() {
        Rules::Small(SmallRules::Classic) => &CLASSIC,
        Rules::Small(SmallRules::Misere) => &MISERE,
        Rules::Small(SmallRules::Vanishing) => &VANISHING,
        Rules::Ultimate => &ULTIMATE,
    }
}

const UNBEATABLE: &str =
    "Nobody beats level 4 here. For a game that you can win, type m and choose ultimate.";

const CLASSIC: Wording = Wording {
    in_the_menu: "classic, a line wins",
    rules: "Three in a row wins. A full board with no line is a draw.",
    before_the_first_move: None,
    how_it_was_lost: None,
    next_challenge: UNBEATABLE,
};

const MISERE_RULES: &str = "Three in a row loses. A full board with no line is a draw.";
const MISERE: Wording = Wording {
    in_the_menu: "misere, a line loses",
    rules: MISERE_RULES,
    before_the_first_move: Some(MISERE_RULES),
    how_it_was_lost: Some("made a line, and a line loses."),
    next_challenge: UNBEATABLE,
};

const VANISHING_RULES: &str = "Each side keeps three marks: a fourth lifts your oldest, then a \
                               line wins. No line in 60 moves is a draw.";
const VANISHING: Wording = Wording {
    in_the_menu: "vanishing, 3 marks each",
    rules: VANISHING_RULES,
    before_the_first_move: Some(VANISHING_RULES),
    how_it_was_lost: None,
    next_challenge: "Level 4 can be beaten here: open on a side.",
};

const ULTIMATE: Wording = Wording {
    in_the_menu: "ultimate, 9 boards in one",
    rules: "Three in a row takes a small board, and three boards in a row win. \
            The cell that you play names the board where the other side must play. \
            Whoever is sent to a won or full board picks any open one.",
    before_the_first_move: Some(
        "Three in a row takes a small board. Three boards in a row win. Type\u{a0}?\u{a0}for\u{a0}more.",
    ),
    how_it_was_lost: None,
    next_challenge: "Type r to see where you had the best chance to win.",
};
