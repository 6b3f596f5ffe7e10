//! Says what a player must know before a puzzle: its rules, and how to pass the step.

use std::collections::HashSet;

use super::course::Streak;
use super::puzzle::Puzzle;
use super::small::first_rule::{Rule, first_rule};
use super::small::lessons::WHAT_A_CROSSING_IS;
use super::step::Step;
use super::ultimate::strategy;
use crate::console::{Console, Priority};
use crate::rules::SmallRules;

/// A classic step has several rules, and any other step has one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Taught {
    Classic(Rule),
    Step(Step),
}

impl Taught {
    fn before(puzzle: &Puzzle, step: Step) -> Self {
        match puzzle.game.under(SmallRules::Classic) {
            Some(game) => Self::Classic(first_rule(game.position()).0),
            None => Self::Step(step),
        }
    }
}

/// Remembers what the player has been told in this run.
#[derive(Default)]
pub struct Teacher {
    rules_given: HashSet<Taught>,
    /// The rule that was last given within a step.
    rule_at_hand: Option<Taught>,
    has_explained_crossings: bool,
    pass_mark: Option<usize>,
}

impl Teacher {
    /// No puzzle needs a rule that has not been given. Only a step has a `streak`.
    pub fn prepare(&mut self, console: &mut Console, puzzle: &Puzzle, streak: Option<Streak>) {
        let Some(step) = puzzle.step else {
            return;
        };
        if let Taught::Classic(rule) = Taught::before(puzzle, step)
            && !matches!(rule, Rule::Win | Rule::Block)
        {
            if !self.has_explained_crossings && rule != Rule::Cross {
                console.say(WHAT_A_CROSSING_IS);
            }
            self.has_explained_crossings = true;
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
        let is_new = self.rules_given.insert(Taught::before(puzzle, step));
        if is_new {
            let rule = puzzle.subject.rule(step, &puzzle.game);
            console.keep_in_sight();
            console.say(&format!("From step {}: {rule}", step.number()));
        }
    }

    /// Gives the rule with its example, unless it is the one at hand. That is repeated after a miss.
    fn teach(&mut self, console: &mut Console, puzzle: &Puzzle, streak: Streak) {
        let subject = puzzle.subject;
        let rule = subject.rule(streak.step, &puzzle.game);
        let taught = Taught::before(puzzle, streak.step);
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
