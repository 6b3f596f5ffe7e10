//! All the rules that it takes never to lose. A course ends with them, because its puzzles are drawn
//! by chance, and may have left a rule out.

use super::first_rule::Rule;
use super::lessons::WHAT_A_CROSSING_IS;
use crate::rules::SmallRules;

/// The classic rules in the order in which they apply, each with its words. [`Rule`] has two more,
/// which a player who follows these from the first move never needs in order not to lose.
pub const CLASSIC: [(Rule, &str); 7] = [
    (Rule::Win, "Can you finish a line now? Do it."),
    (
        Rule::Block,
        "Does O have a threat, a free cell that would finish a line? Block it.",
    ),
    (Rule::Cross, "Do you have a crossing? Play there."),
    (
        Rule::TakeTheCrossing,
        "Does O have just one crossing? Play there.",
    ),
    (
        Rule::KeepOBusy,
        "Does O have more than one crossing? Get two Xs in a line, so O must block.\n   \
         But O's block must not land on one of O's crossings.",
    ),
    (
        Rule::TakeAnyCrossing,
        "Can't make O block like that? Play on one of O's crossings.",
    ),
    (
        Rule::Open,
        "Take the centre. Is it gone? Take a corner. No corner left? Take any cell.",
    ),
];

/// The rules of misère, for a player who opens.
const MISERE: [&str; 2] = [
    "Is the board empty? Take the centre.",
    "After each move of O's, play the cell straight across the centre from it.\n   \
     So answer 1 with 9. Answer 6 with 4.",
];

/// The lines to end a course with. Vanishing has none, as no short rules keep a player from losing.
pub fn summary(rules: SmallRules) -> Vec<String> {
    match rules {
        SmallRules::Classic => {
            let mut lines = vec![
                format!("Here are all your rules. {WHAT_A_CROSSING_IS}"),
                "At each turn, use the first rule that fits:".to_owned(),
            ];
            lines.extend(numbered(CLASSIC.map(|(_, words)| words)));
            lines
        }
        SmallRules::Misere => {
            let mut lines = vec!["If you open, two rules keep you from losing:".to_owned()];
            lines.extend(numbered(MISERE));
            lines
        }
        SmallRules::Vanishing => Vec::new(),
    }
}

fn numbered<const N: usize>(rules: [&str; N]) -> impl Iterator<Item = String> {
    (1..)
        .zip(rules)
        .map(|(number, words)| format!("{number}. {words}"))
}
