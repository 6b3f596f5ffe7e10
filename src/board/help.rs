//! The help: the keys, the rules, and the coach's words and signs.

use super::rule_sets::wording;
use crate::console::{Console, Priority};
use crate::keys::{Key, meaning};
use crate::rules::{Rules, SmallRules};

/// As in `h hint  u undo`.
pub fn in_brief(keys: &[Key]) -> String {
    let brief = |&key: &Key| match meaning(key).in_a_word {
        "" => key.name().to_owned(),
        word => format!("{} {word}", key.name()),
    };
    keys.iter().map(brief).collect::<Vec<_>>().join("  ")
}

/// What the player is being asked.
#[derive(Clone, Copy)]
pub enum Question {
    Move,
    PlayAgain,
}

/// A line for each key, or where a small window has no room for that, a word.
pub fn show_keys(console: &mut Console, question: Question, keys: &[Key]) {
    let (answers, in_a_word) = match question {
        Question::Move => ("1-9      play that cell", "1-9 move"),
        Question::PlayAgain => ("y        play again\nn        leave", "y again  n leave"),
    };
    let in_full = |console: &mut Console| {
        console.say_all(["Type one of these, then Enter:", answers]);
        for &key in keys {
            console.say(&format!("{:<8} {}", key.name(), meaning(key).in_full));
        }
    };
    let rows: Vec<_> = keys.chunks(4).map(in_brief).collect();
    console.show_or_say(
        Priority::Lowest,
        in_full,
        &format!("{in_a_word}\n{}", rows.join("\n")),
    );
}

/// The rules, and the coach's words and signs that a new player may not know.
pub fn rules_and_glossary(rules: Rules, is_plain: bool) -> Vec<&'static str> {
    let threat = if is_plain {
        "A threat is a free cell that would finish a line."
    } else {
        "A threat (!) is a free cell that would finish a line."
    };
    let mut lines = vec![wording(rules).rules];
    lines.extend(match rules {
        Rules::Small(SmallRules::Classic) => vec![threat],
        Rules::Small(SmallRules::Misere) => vec!["A cell is safe if it finishes no line of yours."],
        Rules::Small(SmallRules::Vanishing) => vec![
            threat,
            "A mark in lower case goes next, and counts for no threat.",
        ],
        Rules::Ultimate => vec![
            "Boards and cells are both numbered 1-9. A full board counts for nobody.",
            "53 is board 5 and cell 3 at once. Type b\u{a0}3 to see board 3 alone.",
            CHANCE,
        ],
    });
    if rules != Rules::Ultimate && !is_plain {
        lines.push("In a hint, W wins, D draws and L loses. W2 wins in two of your moves.");
    }
    lines
}

pub const CHANCE: &str = "A chance counts a draw as half a win.";
