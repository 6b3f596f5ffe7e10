//! The one judge. It asks three questions of a position, and each builds on the one before: what
//! every move is worth, what the hint is, and what one move was. So a verdict knows all that the hint
//! knows, whichever is asked for first.

use std::collections::HashMap;

use super::deed::{Deed, greatest_deed};
use super::judgement::{Judgement, RatedMove};
use super::proof::{examine, weigh_fully};
use super::standing::Standing;
use super::verdict::{Mistake, Verdict};
use crate::engine::Outcome;
use crate::rules::{Square, UltimatePosition};
use crate::threads;

/// Remembers its judgements, as judging is slow, and a review, a retry and a puzzle ask for the
/// same ones many times.
#[derive(Clone, Default)]
pub struct Judge {
    weighed: HashMap<UltimatePosition, Judgement>,
    examined: HashMap<(UltimatePosition, Square), Judgement>,
}

pub struct Hint {
    pub judgement: Judgement,
    /// The move that does most at once, if that is a mistake, and what it does.
    pub trap: Option<(Mistake, Deed)>,
}

impl Judge {
    /// The game must not be over, and no board must have been picked.
    pub fn weigh(&mut self, position: UltimatePosition) -> Judgement {
        let weigh = || weigh_fully(position);
        self.weighed.entry(position).or_insert_with(weigh).clone()
    }

    pub fn has_weighed(&self, position: UltimatePosition) -> bool {
        self.weighed.contains_key(&position)
    }

    pub fn hint(&mut self, position: UltimatePosition) -> Hint {
        let mut hint = Hint {
            judgement: self.weigh(position),
            trap: None,
        };
        if let Some((square, deed)) = most_tempting(&hint.judgement) {
            let examined = self.examine(position, square);
            // Another move may have come first. It is hinted only if it cannot turn out a mistake.
            let best = examined.best();
            let is_sure = examined.is_exact() || best.standing == Standing::Proved(Outcome::Win);
            if is_sure || best.square == hint.judgement.best().square {
                let mistake = Verdict::on(&examined, square).mistake();
                hint.trap = mistake.map(|mistake| (mistake, deed));
                hint.judgement = Judgement::new(examined.moves);
            }
        }
        hint
    }

    /// The judgement by which to give a verdict on `square`.
    pub fn examine(&mut self, position: UltimatePosition, square: Square) -> Judgement {
        if let Some(examined) = self.examined.get(&(position, square)) {
            return examined.clone();
        }
        let weighed = self.weigh(position);
        let known = match most_tempting(&weighed) {
            // The hint knows no more than this very search finds.
            Some((tempting, _)) if tempting == square => weighed,
            _ => self.hint(position).judgement,
        };
        let examined = examine(known, square);
        self.examined.insert((position, square), examined.clone());
        examined
    }

    pub fn verdict(&mut self, position: UltimatePosition, square: Square) -> Verdict {
        Verdict::on(&self.examine(position, square), square)
    }

    /// `judgement` must come from [`weigh_fully`].
    pub fn remember(&mut self, judgement: Judgement) {
        self.weighed.insert(judgement.best().start, judgement);
    }

    /// Examines moves two at a time, so that their verdicts then come at once. Calls `progress` with
    /// how many of the new ones are done, and of how many.
    pub fn prepare(
        &mut self,
        mut turns: Vec<(UltimatePosition, Square)>,
        mut progress: impl FnMut(usize, usize),
    ) {
        turns.retain(|turn| !self.examined.contains_key(turn));
        let known = self.clone();
        let work = |&(position, square)| {
            let mut judge = known.clone();
            judge.examine(position, square);
            judge
        };
        let mut done = 0;
        // The slow moves are late in a game. They are begun first, so that no thread ends up alone.
        threads::share(turns.iter().rev(), work, |judge| {
            self.weighed.extend(judge.weighed);
            self.examined.extend(judge.examined);
            done += 1;
            progress(done, turns.len());
        });
    }
}

fn most_tempting(judgement: &Judgement) -> Option<(Square, Deed)> {
    let with_deed =
        |rated: &RatedMove| Some((rated.square, greatest_deed(rated.start, rated.square)?));
    // `max_by_key` gives the last of equals, so the best move must come last.
    let from_the_worst = judgement.moves.iter().rev().filter_map(with_deed);
    from_the_worst.max_by_key(|(_, deed)| deed.kind)
}
