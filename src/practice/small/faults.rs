//! How a lesson on one board says that an answer is wrong.

use super::first_rule::{Rule, after_the_forced_block, crossings, first_rule};
use crate::coach::small::explain::Explanation;
use crate::coach::small::strip::Strip;
use crate::engine::Outcome;
use crate::engine::solver::value_of_move;
use crate::rules::{Cell, Mark, SmallPosition, SmallRules};

const MISSED_WIN: &str = "That misses a win, as you have two Xs in a line.";
const NOT_THE_CENTRE: &str = "That is not the centre.";

/// How the wrong answer `cell` breaks the lesson. `None` if the coach says just that.
pub fn fault(position: SmallPosition, cell: Cell) -> Option<String> {
    match position.rules() {
        SmallRules::Classic => classic_fault(position, cell),
        SmallRules::Misere => Some(misere_fault(position, cell).to_owned()),
        SmallRules::Vanishing => vanishing_fault(position),
    }
}

/// The coach's strip for a wrong answer, with all that its [`fault`] speaks of.
pub fn strip(explanation: &Explanation) -> Strip {
    let Explanation { position, cell, .. } = *explanation;
    let mut strip = explanation.strip();
    if position.rules() != SmallRules::Classic {
        return strip;
    }
    match first_rule(position) {
        Rule::Win | Rule::Block | Rule::Cross | Rule::Open => {}
        Rule::PrepareACrossing => {
            if let Some(with_both_blocks) = strip_of_both_blocks(position, cell) {
                strip = with_both_blocks;
            }
        }
        Rule::TakeTheCrossing
        | Rule::KeepOBusyFromTheCentre
        | Rule::KeepOBusy
        | Rule::TakeAnyCrossing => {
            let answered = &mut strip.moments[0];
            answered.forks = crossings(answered.position, Mark::O);
        }
    }
    strip
}

/// X's threat at `cell`, O's block, and the block that X must then make. `None` if X need not, or if
/// the coach's own strip goes on from there to a loss.
fn strip_of_both_blocks(position: SmallPosition, cell: Cell) -> Option<Strip> {
    if value_of_move(position, cell).outcome() == Outcome::Loss {
        return None;
    }
    let blocked = after_the_forced_block(position, cell)?;
    let os_block = position.after_unchecked(cell).threats().only()?;
    let xs_block = blocked.threats().only()?;
    let mut strip = Strip::new(position, [cell, os_block, xs_block], Mark::X);
    strip.moments[1].threats = xs_block.into();
    strip.moments[1].forks = crossings(blocked, Mark::X);
    Some(strip)
}

fn classic_fault(position: SmallPosition, cell: Cell) -> Option<String> {
    match first_rule(position) {
        Rule::Win => Some(MISSED_WIN.to_owned()),
        Rule::Block => Some("That does not block the two Os in a line.".to_owned()),
        Rule::Cross => Some("Your lines do not cross there.".to_owned()),
        Rule::PrepareACrossing => why_no_crossing_follows(position, cell),
        Rule::TakeTheCrossing | Rule::TakeAnyCrossing => {
            Some("That is no crossing of O's.".to_owned())
        }
        Rule::KeepOBusyFromTheCentre => Some(NOT_THE_CENTRE.to_owned()),
        Rule::KeepOBusy => Some(why_o_is_not_kept_busy(position, cell)),
        Rule::Open => Some(opening_fault(position).to_owned()),
    }
}

fn why_no_crossing_follows(position: SmallPosition, cell: Cell) -> Option<String> {
    let threats = after_the_forced_block(position, cell)?.threats();
    if threats.is_empty() {
        return Some("After O blocks, you have no crossing.".to_owned());
    }
    let block = threats.only()?;
    Some(format!(
        "After O blocks, you must block at {block}. That is no crossing of yours."
    ))
}

fn why_o_is_not_kept_busy(position: SmallPosition, cell: Cell) -> String {
    let threats = position.after_unchecked(cell).threats();
    if threats.is_empty() {
        "That does not make O block.".to_owned()
    } else {
        format!("That makes O block at {threats}, a crossing.")
    }
}

fn opening_fault(position: SmallPosition) -> &'static str {
    if position.taken().contains(Cell::Centre) {
        "The centre is gone, and that is no corner."
    } else {
        NOT_THE_CENTRE
    }
}

fn misere_fault(position: SmallPosition, cell: Cell) -> &'static str {
    if !position.safe().contains(cell) {
        return "That cell is not safe.";
    }
    match value_of_move(position, cell).outcome() {
        Outcome::Loss => "You would run out of safe cells first.",
        Outcome::Draw | Outcome::Win => "O would not run out of safe cells.",
    }
}

fn vanishing_fault(position: SmallPosition) -> Option<String> {
    if position.wins().is_empty() {
        None
    } else {
        Some(MISSED_WIN.to_owned())
    }
}
