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
    /// O has several, so make a threat that O must block elsewhere.
    KeepOBusy,
    /// Of several such threats, one takes O's crossing in the centre.
    KeepOBusyFromTheCentre,
    /// O has several, and there is no such threat.
    TakeAnyCrossing,
    /// The centre, or else a corner.
    Open,
}

/// The first rule that fits X's turn, and the cells that it allows.
pub fn first_rule(position: SmallPosition) -> (Rule, Cells) {
    let free = position.free();
    let cells = |forks: Vec<Fork>| forks.iter().map(|fork| fork.at).collect::<Cells>();
    let theirs = cells(crossings(position, Mark::O));
    let keeping_o_busy = free.filter(|cell| {
        let threats = position.after_unchecked(cell).threats();
        !threats.is_empty() && (threats & theirs).is_empty()
    });
    let preparing = free.filter(|cell| prepares_a_crossing(position, cell));
    let mut rules = vec![
        (Rule::Win, position.wins()),
        (Rule::Block, position.threats()),
        (Rule::Cross, cells(crossings(position, Mark::X))),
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

/// Whether O must block after `cell`, and X is then free to take a crossing.
fn prepares_a_crossing(position: SmallPosition, cell: Cell) -> bool {
    let next = position.after_unchecked(cell);
    let block = next.threats().only();
    block.is_some_and(|block| !forks(next.after_unchecked(block)).is_empty())
}

/// The free cells where lines cross that hold one `mark` and nothing else.
fn crossings(position: SmallPosition, mark: Mark) -> Vec<Fork> {
    let has_just_one = |line: Cells| {
        let marks = line & position.taken();
        marks.len() == 1 && marks == line & position.board().cells(mark)
    };
    let mut crossings = Vec::new();
    for at in position.free() {
        let lines = LINES
            .into_iter()
            .filter(|&line| line.contains(at) && has_just_one(line));
        let threats = (lines.flatten().collect::<Cells>() & position.free()) - at.into();
        if threats.len() > 1 {
            crossings.push(Fork { at, threats });
        }
    }
    crossings
}

/// The crossings that a strip about `rule` points out.
pub fn crossings_to_show(rule: Rule, position: SmallPosition) -> Vec<Fork> {
    match rule {
        Rule::Cross => crossings(position, Mark::X),
        Rule::Win | Rule::Block | Rule::PrepareACrossing | Rule::Open => Vec::new(),
        _ => crossings(position, Mark::O),
    }
}
