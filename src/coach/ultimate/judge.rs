//! The one judge. It asks three questions of a position, and each builds on the one before: what
//! every move is worth, what the hint is, and what one move was. So a verdict knows all that the hint
//! knows, whichever is asked for first.

use std::collections::HashMap;

use super::deed::{Deed, greatest_deed};
use super::judgement::Judgement;
use super::proof::{self, weigh_fully};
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

impl Hint {
    fn without_a_trap(judgement: Judgement) -> Self {
        Self {
            judgement,
            trap: None,
        }
    }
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

    /// Examines the most tempting move, to see whether it is a trap.
    pub fn hint(&mut self, position: UltimatePosition) -> Hint {
        let weighed = self.weigh(position);
        let Some((tempting, deed)) = most_tempting(&weighed) else {
            return Hint::without_a_trap(weighed);
        };
        let examined = self.examine_from(&weighed, position, tempting);

        // That search may have put another move on top. Such a move is hinted only if it cannot
        // turn out a mistake.
        let best = examined.best();
        let is_another_move = best.square != weighed.best().square;
        let is_sure = examined.is_exact() || best.standing == Standing::Proved(Outcome::Win);
        if is_another_move && !is_sure {
            return Hint::without_a_trap(weighed);
        }
        let mistake = Verdict::on(&examined, tempting).mistake();
        Hint {
            judgement: Judgement::new(examined.moves),
            trap: mistake.map(|mistake| (mistake, deed)),
        }
    }

    /// The judgement by which to give a verdict on `square`.
    pub fn examine(&mut self, position: UltimatePosition, square: Square) -> Judgement {
        if let Some(examined) = self.examined.get(&(position, square)) {
            return examined.clone();
        }
        let weighed = self.weigh(position);
        let is_most_tempting = most_tempting(&weighed).is_some_and(|(one, _)| one == square);
        let known = if is_most_tempting {
            // The hint would only examine this same move, so it has nothing to add.
            weighed
        } else {
            self.hint(position).judgement
        };
        self.examine_from(&known, position, square)
    }

    /// Searches on from what is `known`, unless `square` has been examined before.
    fn examine_from(
        &mut self,
        known: &Judgement,
        position: UltimatePosition,
        square: Square,
    ) -> Judgement {
        let search = || proof::examine(known.clone(), square);
        let entry = self.examined.entry((position, square));
        entry.or_insert_with(search).clone()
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

/// The move with the greatest deed, and of equals the best.
fn most_tempting(judgement: &Judgement) -> Option<(Square, Deed)> {
    let mut greatest: Option<(Square, Deed)> = None;
    for rated in &judgement.moves {
        if let Some(deed) = greatest_deed(rated.start, rated.square)
            && greatest.is_none_or(|(_, so_far)| deed.kind > so_far.kind)
        {
            greatest = Some((rated.square, deed));
        }
    }
    greatest
}
