//! What the classic lessons say to play. Followed to the letter, they make no mistake: a test tries
//! them in every position.

use crate::coach::small::skill::{Fork, forks};
use crate::rules::{Cell, Cells, LINES, Mark, SmallPosition};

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
    /// The centre, or else a corner, or else any cell.
    Open,
}

impl Rule {
    const ALL: [Self; 9] = [
        Self::Win,
        Self::Block,
        Self::Cross,
        Self::PrepareACrossing,
        Self::TakeTheCrossing,
        Self::KeepOBusyFromTheCentre,
        Self::KeepOBusy,
        Self::TakeAnyCrossing,
        Self::Open,
    ];

    /// The cells that the rule allows X, once no earlier rule has fitted. A rule fits if it allows any.
    pub fn allows(self, position: SmallPosition) -> Cells {
        let free = position.free();
        let theirs = || cells_of(&crossings(position, Mark::O));
        match self {
            Self::Win => position.wins(),
            Self::Block => position.threats(),
            Self::Cross => cells_of(&crossings(position, Mark::X)),
            Self::PrepareACrossing => free.filter(|cell| prepares_a_crossing(position, cell)),
            Self::TakeTheCrossing => theirs().only().map_or(Cells::NONE, Cells::from),
            Self::KeepOBusyFromTheCentre => {
                let keeping_o_busy = Self::KeepOBusy.allows(position);
                if keeping_o_busy.len() > 1 {
                    keeping_o_busy & theirs() & Cells::CENTRE
                } else {
                    Cells::NONE
                }
            }
            Self::KeepOBusy => {
                let several = Self::TakeAnyCrossing.allows(position);
                if several.is_empty() {
                    Cells::NONE
                } else {
                    free.filter(|cell| keeps_o_busy(position, cell, several))
                }
            }
            Self::TakeAnyCrossing => {
                let theirs = theirs();
                if theirs.len() > 1 {
                    theirs
                } else {
                    Cells::NONE
                }
            }
            Self::Open => (free & Cells::CENTRE).or(free & Cells::CORNERS).or(free),
        }
    }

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

/// The first rule that fits X's turn.
pub fn first_rule(position: SmallPosition) -> Rule {
    let fits = |rule: &Rule| !rule.allows(position).is_empty();
    Rule::ALL.into_iter().find(fits).unwrap_or(Rule::Open)
}

/// The free cells that lie on two lines, each with one `mark` and nothing else.
pub fn crossings(position: SmallPosition, mark: Mark) -> Vec<Fork> {
    let (own, free) = (position.board().cells(mark), position.free());
    let holds_just_one = |line: Cells| (line & own).len() == 1 && (line & free).len() == 2;
    let mut crossings = Vec::new();
    for at in free {
        let mut threats = Cells::NONE;
        for line in LINES {
            if line.contains(at) && holds_just_one(line) {
                threats = threats | ((line & free) - at.into());
            }
        }
        if threats.len() > 1 {
            crossings.push(Fork { at, threats });
        }
    }
    crossings
}

fn cells_of(crossings: &[Fork]) -> Cells {
    crossings.iter().map(|crossing| crossing.at).collect()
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
        Rule::Win | Rule::Block | Rule::Open => Vec::new(),
        Rule::Cross | Rule::PrepareACrossing => crossings(position, Mark::X),
        Rule::TakeTheCrossing
        | Rule::KeepOBusyFromTheCentre
        | Rule::KeepOBusy
        | Rule::TakeAnyCrossing => crossings(position, Mark::O),
    }
}
