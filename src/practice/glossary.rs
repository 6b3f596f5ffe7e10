//! The words of a course that a player may not know. A screen that uses one also explains it.

use super::subject::Subject;
use crate::console::{Console, Priority};
use crate::rules::{Rules, SmallRules};

struct Term {
    word: &'static str,
    /// A screen that has said this much has explained the word.
    explained_by: &'static str,
    meaning: &'static str,
}

const CROSSING: Term = Term {
    word: "crossing",
    explained_by: "crossing is a free cell",
    meaning: "Your crossing is a free cell on two lines, each with one X and nothing else. \
              O's\u{a0}is the same, with Os.",
};

const THREAT: Term = Term {
    word: "threat",
    explained_by: "a free cell that would finish a line",
    meaning: "A threat is a free cell that would finish a line.",
};

const SAFE_IN_MISERE: Term = Term {
    word: "safe",
    explained_by: "A cell is safe if",
    meaning: "A cell is safe if it finishes no line of yours.",
};

const CLOSED: Term = Term {
    word: "closed",
    explained_by: "A closed board is",
    meaning: "A closed board is taken or full.",
};

const FREE_CHOICE: Term = Term {
    word: "free choice",
    explained_by: "lets a side pick",
    meaning: "A free choice lets a side pick any board that is not closed.",
};

const COUNT: Term = Term {
    word: "The count is",
    explained_by: "The count is the",
    meaning: "The count is the points of each side.",
};

const OPEN_LINE: Term = Term {
    word: "open line",
    explained_by: "An open line can",
    meaning: "An open line can still be won.",
};

const SAFE_IN_ULTIMATE: Term = Term {
    word: "safe",
    explained_by: "A cell is safe if",
    meaning: "A safe cell lets O neither take a board nor pick one.",
};

const THREAT_IN_ULTIMATE: Term = Term {
    word: "threat",
    explained_by: "A threat is",
    meaning: "A threat is a win in one more move.",
};

fn terms(subject: Subject) -> &'static [Term] {
    match subject {
        Subject::Tactics(Rules::CLASSIC) => &[CROSSING, THREAT],
        Subject::Tactics(Rules::Small(SmallRules::Misere)) => &[SAFE_IN_MISERE],
        Subject::Tactics(Rules::Small(SmallRules::Vanishing)) => &[THREAT],
        Subject::Tactics(Rules::Ultimate) => &[CLOSED, FREE_CHOICE, THREAT_IN_ULTIMATE],
        Subject::Strategy => &[
            COUNT,
            OPEN_LINE,
            THREAT_IN_ULTIMATE,
            CLOSED,
            FREE_CHOICE,
            SAFE_IN_ULTIMATE,
        ],
    }
}

/// The meanings of the words that have been said and not explained, since this was last asked.
fn meanings_due(console: &mut Console, subject: Subject) -> Vec<&'static str> {
    let said = console.take_words_said();
    let is_due = |term: &&Term| said.contains(term.word) && !said.contains(term.explained_by);
    let due = terms(subject).iter().filter(is_due);
    due.map(|term| term.meaning).collect()
}

/// The meanings that are due, if they are to stand beside a board of ultimate. That board leaves a
/// screen no rows to spare, but a wide window has columns.
pub fn beside_the_board(console: &mut Console, subject: Subject) -> Vec<&'static str> {
    if console.look().is_wide() {
        meanings_due(console, subject)
    } else {
        Vec::new()
    }
}

/// Says the meanings that are due. They come last on a screen, so that none scrolls away before its
/// word does. In a narrow window they give way, as they would else push out every picture.
pub fn explain(console: &mut Console, subject: Subject) {
    let meanings = meanings_due(console, subject).join(" ");
    if meanings.is_empty() {
        return;
    }
    if console.look().is_wide() && subject.rules() != Rules::Ultimate {
        console.say_as_a_footnote(&meanings);
    } else {
        console.if_there_is_room(Priority::Lowest, |console| console.say(&meanings));
    }
    // The next screen must explain its words again.
    console.take_words_said();
}
