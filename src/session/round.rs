//! The order in which the key `resume` goes round the waiting games.
//!
//! The run remembers that order, by the names of the games' files. The files alone could not give
//! it: a look leaves their times as they are, and a write may have failed.

use crate::saved::waiting::Waiting;

#[derive(Default)]
pub struct Round {
    /// The games that `resume` has just led away from, the earliest first.
    passed: Vec<String>,
    /// The game that was last left in any other way.
    left_last: Option<String>,
    /// The games that have ended in this run.
    ended: Vec<String>,
}

/// A game's place in the round, from the first to the last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    LeftLast,
    NotYetSeen,
    Passed { when: usize },
}

impl Round {
    /// `resume` leads away from this game, which goes to the back.
    pub fn pass(&mut self, name: Option<String>) {
        self.passed.extend(name);
    }

    /// The round starts again, and this game comes first if it has a file.
    pub fn start_again_from(&mut self, name: Option<String>) {
        self.passed.clear();
        if name.is_some() {
            self.left_last = name;
        }
    }

    pub fn end(&mut self, name: Option<String>) {
        self.ended.extend(name);
    }

    pub fn has_ended(&self, name: &str) -> bool {
        self.ended.iter().any(|ended| ended == name)
    }

    /// Games that are not yet seen keep their order.
    pub fn sort(&self, games: &mut [Waiting]) {
        games.sort_by_key(|waiting| self.place(waiting.file.name()));
    }

    fn place(&self, name: &str) -> Place {
        if let Some(when) = self.passed.iter().rposition(|passed| passed == name) {
            Place::Passed { when }
        } else if self.left_last.as_deref() == Some(name) {
            Place::LeftLast
        } else {
            Place::NotYetSeen
        }
    }
}
