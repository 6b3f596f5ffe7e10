//! Says what a player must know before a puzzle: its rules, and how to pass the step.

use std::collections::HashSet;

use super::course::Streak;
use super::puzzle::{Puzzle, Topic};
use super::small::first_rule::Rule;
use super::small::lessons::WHAT_A_CROSSING_IS;
use super::step::Step;
use super::ultimate::strategy;
use crate::console::{Console, Priority};

/// Remembers what the player has been told in this run.
#[derive(Default)]
pub struct Teacher {
    /// A rule is known by its step, and in the classic course by its case too.
    rules_given: HashSet<(Step, Option<Rule>)>,
    /// The rule that was last given within a step.
    rule_at_hand: Option<(Step, Option<Rule>)>,
    pass_mark: Option<usize>,
}

impl Teacher {
    /// No puzzle needs a rule that has not been given. Only a step has a `streak`.
    pub fn prepare(&mut self, console: &mut Console, puzzle: &Puzzle, streak: Option<Streak>) {
        let Some(step) = puzzle.step else {
            return;
        };
        // The first rule of step 3 says what a crossing is, and every later one needs that.
        let has_met_crossings = self.rules_given.iter().any(|given| given.0 >= Step::Third);
        if puzzle.classic_rule() > Some(Rule::Cross) && !has_met_crossings {
            console.keep_in_sight();
            console.say(WHAT_A_CROSSING_IS);
        }
        for other in puzzle.subject.groundwork(step, &puzzle.game) {
            self.give_once(console, puzzle, other);
        }
        match streak {
            Some(streak) => {
                self.teach(console, puzzle, streak);
                self.tell_the_pass_mark(console, streak);
            }
            None => self.give_once(console, puzzle, step),
        }
    }

    fn give_once(&mut self, console: &mut Console, puzzle: &Puzzle, step: Step) {
        let is_new = self.rules_given.insert((step, puzzle.classic_rule()));
        if is_new || puzzle.topic == Topic::OwnGame {
            let from = match puzzle.classic_rule() {
                Some(Rule::PrepareACrossing | Rule::KeepOBusyFromTheCentre) => "Beyond",
                _ => "From",
            };
            let rule = puzzle.subject.rule(step, &puzzle.game);
            console.keep_in_sight();
            console.say(&format!("{from} step {}: {rule}", step.number()));
        }
    }

    /// Gives the rule with its example, unless it is the one at hand. That is repeated after a miss.
    fn teach(&mut self, console: &mut Console, puzzle: &Puzzle, streak: Streak) {
        let subject = puzzle.subject;
        let rule = subject.rule(streak.step, &puzzle.game);
        let taught = (streak.step, puzzle.classic_rule());
        if self.rule_at_hand == Some(taught) {
            if streak.length == 0 {
                let reminder = puzzle.lesson().map_or(rule, strategy::reminder);
                console.say(&format!("Once more: {reminder}"));
            }
            return;
        }
        console.keep_in_sight();
        let (number, steps) = (streak.step.number(), subject.steps().len());
        console.say(&if puzzle.is_first_of_topic {
            format!("Step {number} of {steps}. {rule}")
        } else {
            format!("Another case. {rule}")
        });
        subject.show_example(console, streak.step, &puzzle.game);
        self.rule_at_hand = Some(taught);
        self.rules_given.insert(taught);
    }

    /// Speaks at first, and whenever the mark changes.
    pub fn tell_the_pass_mark(&mut self, console: &mut Console, streak: Streak) {
        let needed = streak.needed;
        match self.pass_mark {
            None => console.if_there_is_room(Priority::Low, |console| {
                console.say(&format!("To pass, get {needed} right in a row."));
            }),
            Some(told) if told == needed => {}
            Some(_) => console.say(&format!("To pass, now get {needed} right in a row.")),
        }
        self.pass_mark = Some(needed);
    }
}
