//! Who opens a new game. A resumed game has its own opener.

use clap::ValueEnum;

use super::kind::Kind;
use crate::game::Record;
use crate::rules::Mark;

/// A rule for who opens, as `--first` gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum First {
    X,
    O,
    Alternate,
}

pub struct Opener {
    /// The rule that `--first` gave, if it was passed. It holds for the whole run.
    chosen: Option<First>,
    /// Who opens the first game of a kind off the ladder, if no rule was chosen. It is X, or whoever
    /// opened the last such game that was resumed and played.
    usual: Mark,
    /// Who had the last turn at opening, which matters only where the sides take turns. A new game
    /// counts as a turn even if nobody moves in it. `Setup` says when a resumed game counts.
    last: Option<Mark>,
}

impl Opener {
    pub fn new(chosen: Option<First>) -> Self {
        Self {
            chosen,
            usual: Mark::X,
            last: None,
        }
    }

    pub fn is_chosen(&self) -> bool {
        self.chosen.is_some()
    }

    /// The rule for the first game of a `kind` that the player has chosen.
    pub fn rule_for(&self, kind: Kind) -> First {
        self.rule(kind, self.usual)
    }

    /// The rule for another game like `last`. Off the ladder and without `--first`, the same side
    /// opens again.
    pub fn rule_after(&self, last: &Record) -> First {
        self.rule(Kind::of(last), last.game.first())
    }

    /// The chosen rule comes first. Without one, the sides take turns on the ladder.
    fn rule(&self, kind: Kind, opener_off_the_ladder: Mark) -> First {
        match (self.chosen, kind, opener_off_the_ladder) {
            (Some(chosen), _, _) => chosen,
            (None, Kind::Ladder, _) => First::Alternate,
            (None, _, Mark::X) => First::X,
            (None, _, Mark::O) => First::O,
        }
    }

    /// Decides who opens a new game. If nobody has had a turn yet, `last_on_the_ladder` counts, so
    /// that the ladder's turns go on from run to run. If that is `None` too, X has the first turn.
    pub fn open(&mut self, rule: First, last_on_the_ladder: Option<Mark>) -> Mark {
        let last = self.last.or(last_on_the_ladder);
        let opener = match rule {
            First::X => Mark::X,
            First::O => Mark::O,
            First::Alternate => last.map_or(Mark::X, Mark::other),
        };
        self.last = Some(opener);
        opener
    }

    /// `opener` goes on opening off the ladder, unless a rule was chosen.
    pub fn make_usual(&mut self, opener: Mark) {
        self.usual = opener;
    }

    /// Where the sides take turns, `opener` has just had one.
    pub fn count_a_turn(&mut self, opener: Mark) {
        self.last = Some(opener);
    }

    /// A kind of game that has just been chosen starts its turns afresh.
    pub fn forget_the_turns(&mut self) {
        self.last = None;
    }
}
