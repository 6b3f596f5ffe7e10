//! How a lesson on one board answers its puzzle: with its own move, for its own reason.

use super::first_rule::{Rule, crossings_to_show, first_rule};
use crate::coach::passage::{Passage, Voice};
use crate::coach::small::explain::{Explanation, explain};
use crate::coach::small::hint::advised_move;
use crate::coach::small::plan::plan;
use crate::coach::small::reason::Reason;
use crate::coach::small::skill::forks;
use crate::coach::small::strip::Strip;
use crate::coach::small::wording::{rule_of_kind, supposed};
use crate::console::phrases::{all_of, any_of, threats_name};
use crate::engine::Outcome;
use crate::engine::solver::value_of_move;
use crate::game::SmallGame;
use crate::rules::{Cell, Cells, SmallPosition, SmallRules};

/// The coach's move, unless the lesson gives another.
pub fn lessons_move(position: SmallPosition) -> Cell {
    let advised = advised_move(position);
    if position.rules() != SmallRules::Classic {
        return advised;
    }
    let (_, allowed) = first_rule(position);
    let choices = (allowed & advised.into()).or(allowed);
    choices.first().unwrap_or(advised)
}

/// Why `cell` is right. `None` if the lesson has nothing to add to the coach's reason.
pub fn reason(puzzle: &SmallGame, cell: Cell, voice: Voice) -> Option<Passage> {
    let position = puzzle.position();
    let mut explanation = explain(position, cell);
    let lesson = match (position.rules(), &explanation.reason) {
        (SmallRules::Classic, _) => return classic_reason(puzzle, &explanation, voice),
        (SmallRules::Misere, Reason::Decides(plan)) if plan.plays.is_empty() => {
            "It leaves O no safe cell."
        }
        (SmallRules::Misere, Reason::Decides(_)) => "O runs out of safe cells first.",
        (SmallRules::Misere, Reason::Mirrors { .. }) => "It leaves you a safe cell for every turn.",
        // These puzzles are about looking ahead, past the block.
        (SmallRules::Vanishing, Reason::Blocks(_)) if explanation.outcome == Outcome::Win => {
            explanation.reason = Reason::Decides(plan(position.after_unchecked(cell)));
            "It blocks O's line."
        }
        _ => return None,
    };
    Some(supposed(&explanation, voice).headed(lesson))
}

fn classic_reason(puzzle: &SmallGame, explanation: &Explanation, voice: Voice) -> Option<Passage> {
    let Explanation { position, cell, .. } = *explanation;
    let (rule, allowed) = first_rule(position);
    if !allowed.contains(cell) {
        return None;
    }
    let next = position.after_unchecked(cell);
    let threats = next.threats();
    let crossings = crossings_to_show(rule, position);
    let mut moves = vec![cell];
    let (mut lead, intro) = match rule {
        Rule::Win | Rule::Block => return None,
        Rule::PrepareACrossing => {
            let there = any_of(forks(next.after_unchecked(threats.first()?)));
            let mut shown = supposed(explanation, voice);
            shown.lead = format!("O must block at {threats}. Then your crossing at {there} wins.");
            return Some(shown);
        }
        Rule::Open => {
            let centre = if cell == Cell::Centre { "free" } else { "gone" };
            let lesson = format!("There is no crossing yet, and the centre is {centre}.");
            return Some(supposed(explanation, voice).headed(&lesson));
        }
        Rule::Cross => {
            let (two_threats, there) = (threats_name(threats), voice.pointing_at(threats));
            (
                format!("Your lines cross there, so it makes {two_threats} at once."),
                format!("If you play the crossing (+), you have {two_threats} {there}:"),
            )
        }
        Rule::TakeTheCrossing | Rule::TakeAnyCrossing => {
            let theirs = all_of(crossings.iter().find(|fork| fork.at == cell)?.threats);
            (
                format!("O's lines cross there. From that cell, O could threaten {theirs}."),
                "If you take O's crossing (+):".to_owned(),
            )
        }
        Rule::KeepOBusy | Rule::KeepOBusyFromTheCentre => {
            moves.push(threats.first()?);
            (
                format!("It makes O block at {threats}, which is no crossing."),
                format!("If you play {cell}, your threat (!) keeps O from its crossings (+):"),
            )
        }
    };
    if let Some(only) = rule_of_kind(explanation) {
        lead = format!("{lead} {only}");
    }
    if !voice.has_pictures {
        return Some(Passage::words(lead));
    }

    // Like the lesson's example, the strip starts with O's last move, to show the crossings.
    let (before, last) = puzzle.turns().last()?;
    moves.insert(0, last);
    let mut strip = Strip::new(before, moves, rule.threatening());
    strip.moments[0].forks = crossings;
    Some(Passage::picture(strip.illustration(intro, String::new(), voice)).headed(&lead))
}

/// How the wrong answer `cell` breaks the lesson. `None` if the coach says just that.
pub fn fault(position: SmallPosition, cell: Cell) -> Option<String> {
    const MISSED_WIN: &str = "That misses a win, as you have two Xs in a line.";
    let next = position.after_unchecked(cell);
    let block = next.threats();
    let fault = match position.rules() {
        SmallRules::Classic => match first_rule(position).0 {
            Rule::Win => MISSED_WIN,
            Rule::Block => "That does not block the two Os in a line.",
            Rule::Cross => "Your lines do not cross there.",
            Rule::TakeTheCrossing | Rule::TakeAnyCrossing => "That is no crossing of O's.",
            Rule::PrepareACrossing => match next.after_unchecked(block.only()?).threats() {
                Cells::NONE => "After O blocks, you have no crossing.",
                threats => &format!(
                    "After O blocks, you must block at {}. That is no crossing of yours.",
                    threats.only()?
                ),
            },
            Rule::KeepOBusy if block.is_empty() => "That does not make O block.",
            Rule::KeepOBusy => return Some(format!("That makes O block at {block}, a crossing.")),
            Rule::Open if position.taken().contains(Cell::Centre) => {
                "The centre is gone, and that is no corner."
            }
            Rule::Open | Rule::KeepOBusyFromTheCentre => "That is not the centre.",
        },
        SmallRules::Misere if !position.safe().contains(cell) => "That cell is not safe.",
        SmallRules::Misere => match value_of_move(position, cell).outcome() {
            Outcome::Loss => "You would run out of safe cells first.",
            Outcome::Draw | Outcome::Win => "O would not run out of safe cells.",
        },
        SmallRules::Vanishing if position.wins().is_empty() => return None,
        SmallRules::Vanishing => MISSED_WIN,
    };
    Some(fault.to_owned())
}
