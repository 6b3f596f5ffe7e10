//! The lessons on one board, and the worked example of each classic one.

use super::first_rule::{Rule, crossings_to_show, first_rule};
use crate::coach::passage::{Illustration, Voice};
use crate::coach::small::skill::Skill;
use crate::coach::small::strip::Strip;
use crate::console::phrases::all_of;
use crate::practice::step::Step;
use crate::rules::{Cell, Mark, SmallPosition, SmallRules};

/// A classic rule and its example, in words for a child of seven. Each must make sense alone, as it
/// may be the first that a run shows.
struct Case {
    rule: &'static str,
    /// The moves that set the board up for the example.
    earlier: &'static [usize],
    /// The moves of the example. O makes the first, and the rule gives the second.
    shown: &'static [usize],
    /// Stands above the example's strip.
    drawn: &'static str,
    /// Follows the example's moves, for a screen reader.
    told: &'static str,
}

/// This is said before a rule that speaks of crossings, unless [`Rule::Cross`] has explained them.
pub const WHAT_A_CROSSING_IS: &str = "Your crossing is a free cell on two lines, each with one X and nothing else. \
                                      O's crossing is the same, with Os.";

pub const HOW_TO_LOOK_AHEAD: &str = "No crossing of yours yet? Make O block your line, so that you can then take a \
                                     crossing. Will O's block make two Os in a line? Then your crossing must block it.";

const MISERE: [&str; 5] = [
    "A cell is safe if it finishes no line of yours. Leave O no safe cell.",
    "Look two turns ahead. Keep a safe cell for your next turn, whatever O takes.",
    "Count the safe cells of each side. Do not be the first to run out.",
    "Look three turns ahead. Each mark of yours can make more cells unsafe for you.",
    "Look up to four turns ahead. Try each cell in your head, and count the safe ones.",
];

const VANISHING: [&str; 5] = [
    "Finish a line now. A mark that is about to go does not count.",
    "Block O's line, or set up a win that O cannot block.",
    "Look two turns ahead. A mark that goes can open a line for the other side.",
    "Look three turns ahead. A threat forces O to block, so you know its move.",
    "Look up to four turns ahead. Keep track of which marks go next.",
];

fn case(rule: Rule) -> Case {
    match rule {
        Rule::Win => Case {
            rule: "Find two Xs in a line. Play the free cell in it, and you win.",
            earlier: &[1, 5, 2],
            shown: &[9, 3],
            drawn: "you fill the gap (!)",
            told: "That fills the gap in your line, and you win.",
        },
        Rule::Block => Case {
            rule: "Can't win yet? Find two Os in a line. Its free cell is a threat. Play there to block it.",
            earlier: &[1, 8],
            shown: &[2, 3],
            drawn: "you block O's threat (!)",
            told: "Now O's line is spoilt.",
        },
        Rule::Cross => Case {
            rule: "Nothing to win or block? Find two lines with just one X and nothing else. \
                   The free cell where they cross is a crossing. Play it.",
            earlier: &[1, 2, 3],
            shown: &[9, 7, 4, 5],
            drawn: "the crossing (+) makes two threats (!), and O blocks only one",
            told: "The crossing made two threats, and O could block only one.",
        },
        Rule::PrepareACrossing => Case {
            rule: HOW_TO_LOOK_AHEAD,
            earlier: &[1],
            shown: &[3, 9, 5, 7],
            drawn: "O's block makes two Os in a line, and your crossing (+) blocks it",
            told: "That block is on your crossing, so it makes two threats.",
        },
        Rule::TakeTheCrossing => Case {
            rule: "Do lines with one O and no X cross in just one free cell? Take that crossing.",
            earlier: &[2, 5],
            shown: &[4, 1],
            drawn: "you take O's crossing (+)",
            told: "That was O's crossing.",
        },
        Rule::KeepOBusy => Case {
            rule: "Do lines with one O and no X cross in several free cells? \
                   Make O block a cell that is no crossing.",
            earlier: &[1, 5],
            shown: &[9, 2, 8, 7],
            drawn: "O has crossings (+), but your threat (!) keeps O busy",
            told: "Your threat kept O too busy to use a crossing.",
        },
        Rule::KeepOBusyFromTheCentre => Case {
            rule: "Does O have several crossings, and one in the centre? \
                   Take the centre, but only if O must then block a cell that is no crossing.",
            earlier: &[1, 6],
            shown: &[8, 5, 4, 7],
            ..case(Rule::KeepOBusy)
        },
        Rule::TakeAnyCrossing => Case {
            rule: "Do lines with one O and no X cross in several free cells? \
                   Can't make O block elsewhere? Take one.",
            earlier: &[1, 4],
            shown: &[6, 3],
            drawn: "you take one of O's crossings (+)",
            told: "That spoils both of O's crossings.",
        },
        Rule::Open => Case {
            rule: "Take the centre. Is it gone? Take a corner. \
                   But steps 1 to 4 come first: win, block, your crossing, O's crossing.",
            earlier: &[],
            shown: &[4, 5],
            drawn: "you take the centre",
            told: "The centre is on four lines, more than any other cell.",
        },
    }
}

/// The classic step whose rule solves `puzzle`.
pub fn step_that_solves(puzzle: SmallPosition) -> Step {
    match first_rule(puzzle) {
        Rule::Win => Step::First,
        Rule::Block => Step::Second,
        Rule::Cross | Rule::PrepareACrossing => Step::Third,
        Rule::TakeTheCrossing
        | Rule::KeepOBusyFromTheCentre
        | Rule::KeepOBusy
        | Rule::TakeAnyCrossing => Step::Fourth,
        Rule::Open => Step::Fifth,
    }
}

/// The step that teaches `skill`, if any does.
pub fn step_for(skill: Skill, rules: SmallRules) -> Option<Step> {
    match rules {
        SmallRules::Classic => match skill {
            Skill::Win | Skill::AvoidALine => Some(Step::First),
            Skill::Block => Some(Step::Second),
            Skill::MakeTwoThreats => Some(Step::Third),
            Skill::StopTwoThreats => Some(Step::Fourth),
            Skill::FirstMoves => Some(Step::Fifth),
            Skill::LookAhead => None,
        },
        SmallRules::Misere => match skill {
            Skill::Win | Skill::AvoidALine => Some(Step::First),
            Skill::Block | Skill::LookAhead => Some(Step::Second),
            Skill::MakeTwoThreats | Skill::StopTwoThreats | Skill::FirstMoves => None,
        },
        SmallRules::Vanishing => match skill {
            Skill::Win | Skill::AvoidALine => Some(Step::First),
            Skill::Block | Skill::MakeTwoThreats => Some(Step::Second),
            Skill::StopTwoThreats | Skill::LookAhead => Some(Step::Third),
            Skill::FirstMoves => None,
        },
    }
}

pub fn rule(step: Step, puzzle: SmallPosition) -> &'static str {
    match puzzle.rules() {
        SmallRules::Classic => case(first_rule(puzzle)).rule,
        SmallRules::Misere => MISERE[step.index()],
        SmallRules::Vanishing => VANISHING[step.index()],
    }
}

/// What each puzzle of a classic step asks.
pub fn task(step: Step) -> &'static str {
    match step {
        Step::First => "win with this move",
        Step::Second => "block O's line",
        Step::Third => "make two threats at once",
        Step::Fourth => "stop O before it makes two threats",
        Step::Fifth => "answer O's opening safely",
    }
}

/// Where each of the cells 1 to 9 of a case goes on the board.
type Layout = [u32; 9];

const AS_WRITTEN: Layout = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const MIRRORED: Layout = [3, 2, 1, 6, 5, 4, 9, 8, 7];

/// The example for a classic `puzzle`. It is mirrored if it would else be that very puzzle.
pub fn example(puzzle: SmallPosition) -> Strip {
    let rule = first_rule(puzzle);
    let mut strip = example_of(rule, AS_WRITTEN);
    if strip.moments[0].position.board() == puzzle.board() {
        strip = example_of(rule, MIRRORED);
    }
    mark_the_crossings(&mut strip, rule);
    strip
}

fn example_of(rule: Rule, layout: Layout) -> Strip {
    let Case { earlier, shown, .. } = case(rule);
    let cell_for = |number: &usize| Cell::new(layout[number - 1]);

    // The opener is chosen so that O is to move after the earlier moves.
    let opener = if earlier.len().is_multiple_of(2) {
        Mark::O
    } else {
        Mark::X
    };
    let mut position = SmallPosition::start(SmallRules::Classic, opener);
    for cell in earlier.iter().filter_map(cell_for) {
        position = position.after_unchecked(cell);
    }
    let moves = shown.iter().filter_map(cell_for);
    Strip::new(position, moves, rule.threatening())
}

/// Marks the crossings that `rule` speaks of, in a `strip` that begins with O's last move.
fn mark_the_crossings(strip: &mut Strip, rule: Rule) {
    // A crossing that is prepared is there only after X's move and O's block.
    let frame = if rule == Rule::PrepareACrossing { 2 } else { 0 };
    let moment = &mut strip.moments[frame];
    moment.forks = crossings_to_show(rule, moment.position);
}

pub fn illustration(puzzle: SmallPosition, voice: Voice) -> Illustration {
    let Case { drawn, told, .. } = case(first_rule(puzzle));
    let strip = example(puzzle);
    if voice.has_pictures {
        strip.illustration(format!("For example, {drawn}:"), String::new(), voice)
    } else {
        strip.illustration(setting(&strip), told.to_owned(), voice)
    }
}

/// The board before an example's first move, which is O's.
fn setting(example: &Strip) -> String {
    let first = &example.moments[0];
    let yours = all_of(first.position.board().cells(Mark::X));
    let theirs = all_of(first.position.board().cells(Mark::O) - first.play.cell.into());
    if yours.is_empty() {
        return "For example, the board is empty.".to_owned();
    }
    if theirs.is_empty() {
        return format!("For example, you have {yours}.");
    }
    format!("For example, you have {yours}. O has {theirs}.")
}
