//! What is said of each rule set: in the menu, the help and the course.

use crate::rules::{Rules, SmallRules};

pub struct Wording {
    pub in_the_menu: &'static str,
    pub rules: &'static str,
    /// Stands below the first board, where no picture and no small window can push it out of sight.
    pub before_the_first_move: Option<&'static str>,
    /// The coach's words and signs that a new player may not know.
    pub glossary: &'static [&'static str],
    /// Follows the name of the side that lost, where the board alone would puzzle.
    pub how_it_was_lost: Option<&'static str>,
    /// For a player who keeps drawing with the strongest level.
    pub next_challenge: &'static str,
    /// What each step of the course teaches.
    pub lessons: [&'static str; 5],
    /// What to do once the course is passed, and the arguments for that.
    pub after_the_course: (&'static str, &'static str),
}

pub fn wording(rules: impl Into<Rules>) -> &'static Wording {
    match rules.into() {
        Rules::Small(SmallRules::Classic) => &CLASSIC,
        Rules::Small(SmallRules::Misere) => &MISERE,
        Rules::Small(SmallRules::Vanishing) => &VANISHING,
        Rules::Ultimate => &ULTIMATE,
    }
}

const THREAT: &str = "A threat (!) is a free cell that would finish a line.";
const VERDICTS: &str = "In a hint, W wins, D draws and L loses. W2 wins in two of your moves.";
const UNBEATABLE: &str =
    "Nobody beats level 4 here. For a game that you can win, try --rules ultimate.";
pub const CHANCE: &str = "A chance counts a draw as half a win.";

const CLASSIC: Wording = Wording {
    in_the_menu: "classic, a line wins",
    rules: "Three in a row wins. A full board with no line is a draw.",
    before_the_first_move: None,
    glossary: &[THREAT, VERDICTS],
    how_it_was_lost: None,
    next_challenge: UNBEATABLE,
    // These are for a child of seven. Followed to the letter, and in their order, they never lose:
    // `coach/tests/lessons.rs` plays them against every game.
    lessons: [
        "Find two Xs in a line. Play the free cell in it, and you win.",
        "Can't win yet? Find two Os in a line. Its free cell is a threat. Play there to block it.",
        "Nothing to win or block? Find two lines with just one X and nothing else. \
         Play the free cell where they cross.",
        "Find O's crossings. Is there one? Take it. \
         Are there more? Make O block a cell that is no crossing. If you can't, take one.",
        "First try to win, then to block. Next look for crossings: yours, then O's. \
         None? Take the centre. Is it gone? Take a corner.",
    ],
    after_the_course: ("Now try never to lose", "--level 4 --first o"),
};

const MISERE_RULES: &str = "Three in a row loses. A full board with no line is a draw.";
const MISERE: Wording = Wording {
    in_the_menu: "misere, a line loses",
    rules: MISERE_RULES,
    before_the_first_move: Some(MISERE_RULES),
    glossary: &["A cell is safe if it finishes no line of yours.", VERDICTS],
    how_it_was_lost: Some("made a line, and a line loses."),
    next_challenge: UNBEATABLE,
    lessons: [
        "A cell is safe if it finishes no line of yours. Leave O no safe cell.",
        "Look two turns ahead. Keep a safe cell for your next turn, whatever O takes.",
        "Count the safe cells of each side. Do not be the first to run out.",
        "Look three turns ahead. Each mark of yours can make more cells unsafe for you.",
        "Look up to four turns ahead. Try each cell in your head, and count the safe ones.",
    ],
    after_the_course: ("Now try never to lose", "--rules misere --level 4"),
};

const VANISHING_RULES: &str = "Each side keeps three marks: a fourth lifts your oldest, then a \
                               line wins. No line in 60 moves is a draw.";
const VANISHING: Wording = Wording {
    in_the_menu: "vanishing, 3 marks each",
    rules: VANISHING_RULES,
    before_the_first_move: Some(VANISHING_RULES),
    glossary: &[
        THREAT,
        "A mark in lower case goes next, and counts for no threat.",
        VERDICTS,
    ],
    how_it_was_lost: None,
    next_challenge: "Level 4 can be beaten here: open on a side.",
    lessons: [
        "Finish a line now. A mark that is about to go does not count.",
        "Block O's line, or set up a win that O cannot block.",
        "Look two turns ahead. A mark that goes can open a line for the other side.",
        "Look three turns ahead. A threat forces O to block, so you know its move.",
        "Look up to four turns ahead. Keep track of which marks go next.",
    ],
    after_the_course: (
        "Now open on a side, and try to win",
        "--rules vanishing --level 4",
    ),
};

const ULTIMATE: Wording = Wording {
    in_the_menu: "ultimate, 9 boards in one",
    rules: "Three in a row takes a small board, and three boards in a row win. \
            The cell that you play names the board where the other side must play. \
            Whoever is sent to a won or full board picks any open one.",
    before_the_first_move: Some(
        "Three in a row takes a small board. Three boards in a row win. Type\u{a0}?\u{a0}for\u{a0}more.",
    ),
    glossary: &[
        "Boards and cells are both numbered 1-9. A full board counts for nobody.",
        "53 is board 5 and cell 3 at once. Type b 3 to see board 3 alone.",
        CHANCE,
    ],
    how_it_was_lost: None,
    next_challenge: "Type r to see where you had the best chance to win.",
    // The workshop's pupil plays by each of these.
    lessons: [
        "Know which board would finish your line of boards. \
         Whenever you may play there, see if you can take it.",
        "Before you play a cell, look at the board that it sends O to. \
         Can O win the game there? If that board is closed, look at them all.",
        "Look for a board where every free cell sends you to a win, and send O there. \
         Check that O's answer cannot do the same to you.",
        "A board that O takes does not matter, if you then win the game. \
         So try the moves that give one away, too.",
        "Near the end, look one move further. \
         A move wins if, after each answer, you can win or send O where every move loses.",
    ],
    after_the_course: ("Next comes the middle game", "practice strategy"),
};
