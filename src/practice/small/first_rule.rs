//! What the classic lessons say to play. Followed to the letter, they make no mistake: a test tries
//! them in every position.

use crate::coach::small::skill::{Fork, forks};
use crate::rules::{Cells, Mark, SmallPosition};

/// In the order in which a pupil tries them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Hash)]
pub enum Rule {
    Win,
    Block,
    /// Play where two of your own lines cross.
    Cross,
    /// Make O block, and have a crossing then.
    PrepareACrossing,
    /// O has one crossing.
    TakeTheCrossing,
    /// O has several, so make a threat that O must block elsewhere.
    KeepOBusy,
    /// Of several such threats, one takes O's crossing in the centre.
    KeepOBusyFromTheCentre,
    /// O has several, and there is no such threat.
    TakeAnyCrossing,
    /// The centre, or else a corner.
    Open,
}

impl Rule {
    /// The side whose threats its strip marks.
    pub fn threatening(self) -> Mark {
        match self {
            Self::Block | Self::TakeTheCrossing | Self::TakeAnyCrossing | Self::Open => Mark::O,
            _ => Mark::X,
        }
    }
}

/// The first rule that fits X's turn, and the cells that it allows.
pub fn first_rule(position: SmallPosition) -> (Rule, Cells) {
    let free = position.free();
    // Once nothing is left to win or block, a crossing is just a fork.
    let theirs = forks(position.after_a_pass());
    let keeping_o_busy = free.filter(|cell| {
        let threats = position.after_unchecked(cell).threats();
        !threats.is_empty() && (threats & theirs).is_empty()
    });
    let preparing = free.filter(|cell| {
        let next = position.after_unchecked(cell);
        let block = next.threats().only();
        block.is_some_and(|block| !forks(next.after_unchecked(block)).is_empty())
    });
    let mut rules = vec![
        (Rule::Win, position.wins()),
        (Rule::Block, position.threats()),
        (Rule::Cross, forks(position)),
        (Rule::PrepareACrossing, preparing),
    ];
    if theirs.len() > 1 {
        if keeping_o_busy.len() > 1 {
            let centre = keeping_o_busy & theirs & Cells::CENTRE;
            rules.push((Rule::KeepOBusyFromTheCentre, centre));
        }
        rules.push((Rule::KeepOBusy, keeping_o_busy));
        rules.push((Rule::TakeAnyCrossing, theirs));
    } else {
        rules.push((Rule::TakeTheCrossing, theirs));
    }
    let fitting = rules.into_iter().find(|(_, cells)| !cells.is_empty());
    fitting.unwrap_or((Rule::Open, (free & Cells::CENTRE).or(free & Cells::CORNERS)))
}

/// The crossings that a strip about `rule` points out.
pub fn crossings_to_show(rule: Rule, position: SmallPosition) -> Vec<Fork> {
    match rule {
        Rule::Cross => Fork::all(position).collect(),
        Rule::Win | Rule::Block | Rule::PrepareACrossing | Rule::Open => Vec::new(),
        _ => Fork::all(position.after_a_pass()).collect(),
    }
}
