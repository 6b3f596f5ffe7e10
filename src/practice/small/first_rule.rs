//! What the classic lessons say to play. Followed to the letter, they never lose: a test plays them
//! against every game.

use crate::coach::small::skill::Fork;
use crate::rules::{Cells, LINES, Mark, SmallPosition};

/// In the order in which a pupil tries them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Win,
    Block,
    /// Play where two of your own lines cross.
    Cross,
    /// O has one crossing.
    TakeTheCrossing,
    /// O has several, so make a threat that O must block elsewhere.
    KeepOBusy,
    /// O has several, and there is no such threat.
    TakeAnyCrossing,
    Centre,
    Corner,
    Side,
}

/// The first rule that fits X's turn, and the cells that it allows.
pub fn first_rule(position: SmallPosition) -> (Rule, Cells) {
    let free = position.free();
    let cells = |forks: Vec<Fork>| forks.iter().map(|fork| fork.at).collect::<Cells>();
    let theirs = cells(crossings(position, Mark::O));
    let keeps_o_busy = |cell| {
        let threats = position.after_unchecked(cell).threats();
        !threats.is_empty() && (threats & theirs).is_empty()
    };
    let mut rules = vec![
        (Rule::Win, position.wins()),
        (Rule::Block, position.threats()),
        (Rule::Cross, cells(crossings(position, Mark::X))),
    ];
    if theirs.len() > 1 {
        rules.push((Rule::KeepOBusy, free.filter(keeps_o_busy)));
        rules.push((Rule::TakeAnyCrossing, theirs));
    } else {
        rules.push((Rule::TakeTheCrossing, theirs));
    }
    rules.push((Rule::Centre, free & Cells::CENTRE));
    rules.push((Rule::Corner, free & Cells::CORNERS));
    let fitting = rules.into_iter().find(|(_, cells)| !cells.is_empty());
    fitting.unwrap_or((Rule::Side, free))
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
        Rule::TakeTheCrossing | Rule::KeepOBusy | Rule::TakeAnyCrossing => {
            crossings(position, Mark::O)
        }
        Rule::Win | Rule::Block | Rule::Centre | Rule::Corner | Rule::Side => Vec::new(),
    }
}
