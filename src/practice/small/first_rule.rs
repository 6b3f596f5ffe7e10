//! What the classic lessons say to play. Followed to the letter, they make no mistake: a test tries
//! them in every position.

use crate::coach::small::skill::{Fork, forks};
use crate::rules::{Cell, Cells, Mark, SmallPosition};

/// In the order in which a pupil tries them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Rule {
    Win,
    Block,
    /// Play where two of your own lines cross.
    Cross,
    /// Make O block, and have a crossing then.
    PrepareACrossing,
    /// O has one crossing.
    TakeTheCrossing,
    /// O has several crossings, and one of the threats that keep O busy takes the one in the centre.
    KeepOBusyFromTheCentre,
    /// O has several crossings, so make a threat that O must block elsewhere.
    KeepOBusy,
    /// O has several crossings, and there is no such threat.
    TakeAnyCrossing,
    /// The centre, or else a corner.
    Open,
}

impl Rule {
    /// The side whose threats its strip marks.
    pub fn threatening(self) -> Mark {
        match self {
            Self::Block | Self::TakeTheCrossing | Self::TakeAnyCrossing | Self::Open => Mark::O,
            Self::Win
            | Self::Cross
            | Self::PrepareACrossing
            | Self::KeepOBusyFromTheCentre
            | Self::KeepOBusy => Mark::X,
        }
    }

    /// Whether its words speak of crossings without saying what one is. [`Rule::Cross`] does say.
    pub fn assumes_crossings(self) -> bool {
        match self {
            Self::Win | Self::Block | Self::Cross => false,
            Self::PrepareACrossing
            | Self::TakeTheCrossing
            | Self::KeepOBusyFromTheCentre
            | Self::KeepOBusy
            | Self::TakeAnyCrossing
            | Self::Open => true,
        }
    }
}

/// A rule, and the cells that it allows in some position.
pub struct Advice {
    pub rule: Rule,
    pub allowed: Cells,
}

/// The first rule that fits X's turn.
pub fn first_rule(position: SmallPosition) -> Rule {
    advice(position).rule
}

/// The first rule that fits X's turn, with its cells. A rule fits if it allows any.
pub fn advice(position: SmallPosition) -> Advice {
    let free = position.free();
    let preparing = free.filter(|cell| prepares_a_crossing(position, cell));
    // Once nothing is left to win or block, a crossing is just a fork.
    let mut rules = vec![
        (Rule::Win, position.wins()),
        (Rule::Block, position.threats()),
        (Rule::Cross, forks(position)),
        (Rule::PrepareACrossing, preparing),
    ];
    let theirs = forks(position.after_a_pass());
    if theirs.len() > 1 {
        let keeping_o_busy = free.filter(|cell| keeps_o_busy(position, cell, theirs));
        if keeping_o_busy.len() > 1 {
            let centre = keeping_o_busy & theirs & Cells::CENTRE;
            rules.push((Rule::KeepOBusyFromTheCentre, centre));
        }
        rules.push((Rule::KeepOBusy, keeping_o_busy));
        rules.push((Rule::TakeAnyCrossing, theirs));
    } else {
        rules.push((Rule::TakeTheCrossing, theirs));
    }

    for (rule, allowed) in rules {
        if !allowed.is_empty() {
            return Advice { rule, allowed };
        }
    }
    Advice {
        rule: Rule::Open,
        allowed: (free & Cells::CENTRE).or(free & Cells::CORNERS),
    }
}

/// The position once X has played `cell` and O has blocked, if `cell` makes exactly one threat.
pub fn after_the_forced_block(position: SmallPosition, cell: Cell) -> Option<SmallPosition> {
    let next = position.after_unchecked(cell);
    let block = next.threats().only()?;
    Some(next.after_unchecked(block))
}

fn prepares_a_crossing(position: SmallPosition, cell: Cell) -> bool {
    after_the_forced_block(position, cell).is_some_and(|blocked| !forks(blocked).is_empty())
}

/// Whether `cell` makes O block somewhere other than on O's own `crossings`.
fn keeps_o_busy(position: SmallPosition, cell: Cell, crossings: Cells) -> bool {
    let threats = position.after_unchecked(cell).threats();
    !threats.is_empty() && (threats & crossings).is_empty()
}

/// The crossings that a strip about `rule` points out.
pub fn crossings_to_show(rule: Rule, position: SmallPosition) -> Vec<Fork> {
    match rule {
        Rule::Win | Rule::Block | Rule::PrepareACrossing | Rule::Open => Vec::new(),
        Rule::Cross => Fork::all(position).collect(),
        Rule::TakeTheCrossing
        | Rule::KeepOBusyFromTheCentre
        | Rule::KeepOBusy
        | Rule::TakeAnyCrossing => Fork::all(position.after_a_pass()).collect(),
    }
}
