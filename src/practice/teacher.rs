//! Says what a player must know before a puzzle: its rules, and how to pass the step.

use std::collections::HashSet;

use super::course::Streak;
use super::puzzle::{Puzzle, Topic};
use super::small::first_rule::Rule;
use super::small::lessons::WHAT_A_CROSSING_IS;
use super::step::Step;
use super::subject::Subject;
use super::ultimate::strategy;
use crate::board::help;
use crate::console::{Console, Priority};
use crate::keys::Key;
use crate::rules::Rules;

/// Tells one rule from another: by its step, and in the classic course by its case too.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RuleId {
    step: Step,
    case: Option<Rule>,
}

impl RuleId {
    fn of(step: Step, puzzle: &Puzzle) -> Self {
        Self {
            step,
            case: puzzle.classic_rule(),
        }
    }

    /// Whether the rule goes further than what the puzzles of its step need.
    fn is_beyond_its_step(self) -> bool {
        matches!(
            self.case,
            Some(Rule::PrepareACrossing | Rule::KeepOBusyFromTheCentre)
        )
    }
}

/// Remembers what the player has been told in this run.
#[derive(Default)]
pub struct Teacher {
    rules_given: HashSet<RuleId>,
    /// The rule that was last given within a step.
    rule_at_hand: Option<RuleId>,
    /// How many puzzles in a row the player was last told to get right.
    pass_mark: Option<usize>,
}

impl Teacher {
    /// Gives each rule that `puzzle` needs and that the player has not had yet. There is a `streak`
    /// only if the puzzle's topic is a step.
    pub fn prepare(&mut self, console: &mut Console, puzzle: &Puzzle, streak: Option<Streak>) {
        let Some(step) = puzzle.step else {
            return;
        };
        if puzzle.assumes_crossings() && !self.has_explained_crossings() {
            console.keep_in_sight();
            console.say(WHAT_A_CROSSING_IS);
        }
        for other in puzzle.subject.groundwork(step, &puzzle.game) {
            self.give_once(console, puzzle, other);
        }
        match streak {
            Some(streak) => {
                self.teach(console, puzzle, streak);
                self.tell_the_pass_mark(console, puzzle.subject, streak);
            }
            None => self.give_once(console, puzzle, step),
        }
    }

    /// The first rule of step 3 says what a crossing is, and no later one is given without that.
    fn has_explained_crossings(&self) -> bool {
        self.rules_given
            .iter()
            .any(|given| given.step >= Step::Third)
    }

    fn give_once(&mut self, console: &mut Console, puzzle: &Puzzle, step: Step) {
        let id = RuleId::of(step, puzzle);
        let is_new = self.rules_given.insert(id);
        if is_new || puzzle.topic == Topic::OwnGame {
            let from = if id.is_beyond_its_step() {
                "Beyond"
            } else {
                "From"
            };
            let rule = puzzle.subject.rule(step, &puzzle.game);
            console.keep_in_sight();
            console.say(&format!("{from} step {}: {rule}", step.number()));
        }
    }

    /// Gives the puzzle's rule with its example. If the puzzle before had the same rule, it gives only
    /// a reminder, and only after a miss.
    fn teach(&mut self, console: &mut Console, puzzle: &Puzzle, streak: Streak) {
        let subject = puzzle.subject;
        let rule = subject.rule(streak.step, &puzzle.game);
        let taught = RuleId::of(streak.step, puzzle);
        if self.rule_at_hand == Some(taught) {
            if streak.length == 0 {
                let reminder = match puzzle.lesson() {
                    Some(lesson) => strategy::reminder(lesson),
                    None => rule,
                };
                console.say(&format!("Once more: {reminder}"));
            }
            return;
        }
        console.keep_in_sight();
        if puzzle.is_first_of_topic {
            let number = streak.step.number();
            let steps = subject.steps().len();
            console.say(&format!("Step {number} of {steps}. {rule}"));
        } else {
            console.say(&format!("Another case. {rule}"));
        }
        subject.show_example(console, streak.step, &puzzle.game);
        self.rule_at_hand = Some(taught);
        self.rules_given.insert(taught);
    }

    /// Says how many puzzles in a row pass the step: once, and again whenever that number changes.
    pub fn tell_the_pass_mark(&mut self, console: &mut Console, subject: Subject, streak: Streak) {
        let needed = streak.needed;
        if self.pass_mark.is_none() {
            say_at_the_start(
                console,
                subject,
                &format!("To pass, get {needed} right in a row."),
            );
        } else if self.pass_mark != Some(needed) {
            console.say(&format!("To pass, now get {needed} right in a row."));
        }
        self.pass_mark = Some(needed);
    }
}

pub fn tell_the_keys(console: &mut Console, subject: Subject) {
    let keys = help::in_brief(&[Key::Hint, Key::Skip, Key::Help, Key::Quit]);
    console.keep_in_sight();
    say_at_the_start(console, subject, &format!("1-9 move  {keys}"));
}

/// A picture gives way to these `words`. Only in a wide window of ultimate do they give way instead,
/// as the example and the board just fill that.
fn say_at_the_start(console: &mut Console, subject: Subject, words: &str) {
    if subject.rules() == Rules::Ultimate && console.look().is_wide() {
        console.if_there_is_room(Priority::Lowest, |console| console.say(words));
    } else {
        console.say(words);
    }
}
