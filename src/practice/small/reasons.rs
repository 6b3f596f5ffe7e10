//! How a lesson on one board answers its puzzle: with its own move, for its own reason.

use super::first_rule::{Rule, after_the_forced_block, crossings_to_show, first_rule};
use crate::coach::passage::{Passage, Voice};
use crate::coach::small::explain::{Explanation, explain};
use crate::coach::small::hint::advised_move;
use crate::coach::small::plan::plan;
use crate::coach::small::reason::Reason;
use crate::coach::small::skill::{Fork, forks};
use crate::coach::small::strip::Strip;
use crate::coach::small::wording::{rule_of_kind, supposed, supposed_with};
use crate::console::phrases::{all_of, any_of, threats_name};
use crate::engine::Outcome;
use crate::game::SmallGame;
use crate::rules::{Cell, Mark, SmallPosition, SmallRules};

/// The coach's move, unless the lesson gives another.
pub fn lessons_move(position: SmallPosition) -> Cell {
    let advised = advised_move(position);
    if position.rules() != SmallRules::Classic {
        return advised;
    }
    let allowed = first_rule(position).allows(position);
    if allowed.contains(advised) {
        advised
    } else {
        allowed.first().unwrap_or(advised)
    }
}

/// Why `cell` is right. `None` if the lesson has nothing to add to the coach's reason.
pub fn reason(puzzle: &SmallGame, cell: Cell, voice: Voice) -> Option<Passage> {
    let position = puzzle.position();
    let explanation = explain(position, cell);
    match position.rules() {
        SmallRules::Classic => classic_reason(puzzle, &explanation, voice),
        SmallRules::Misere => misere_reason(&explanation, voice),
        SmallRules::Vanishing => vanishing_reason(explanation, voice),
    }
}

fn misere_reason(explanation: &Explanation, voice: Voice) -> Option<Passage> {
    let lesson = if let Reason::Decides(plan) = &explanation.reason {
        if plan.plays.is_empty() {
            "It leaves O no safe cell."
        } else {
            "O runs out of safe cells first."
        }
    } else if matches!(explanation.reason, Reason::Mirrors { .. }) {
        "It leaves you a safe cell for every turn."
    } else {
        return None;
    };
    Some(supposed(explanation, voice).headed(lesson))
}

/// These puzzles are about looking ahead, so a block that wins is followed to the win.
fn vanishing_reason(mut explanation: Explanation, voice: Voice) -> Option<Passage> {
    let is_a_block = matches!(explanation.reason, Reason::Blocks(_));
    if !is_a_block || explanation.outcome != Outcome::Win {
        return None;
    }
    let next = explanation.position.after_unchecked(explanation.cell);
    explanation.reason = Reason::Decides(plan(next));
    Some(supposed(&explanation, voice).headed("It blocks O's line."))
}

fn classic_reason(puzzle: &SmallGame, explanation: &Explanation, voice: Voice) -> Option<Passage> {
    let Explanation { position, cell, .. } = *explanation;
    let rule = first_rule(position);
    if !rule.allows(position).contains(cell) {
        return None;
    }
    match rule {
        Rule::Win | Rule::Block => None,
        Rule::Cross => {
            let reason = CrossingReason::for_crossing(position, cell, voice);
            reason.passage(puzzle, explanation, voice)
        }
        Rule::PrepareACrossing => reason_to_prepare(explanation, voice),
        Rule::TakeTheCrossing | Rule::TakeAnyCrossing => {
            let reason = CrossingReason::for_taking(rule, position, cell)?;
            reason.passage(puzzle, explanation, voice)
        }
        Rule::KeepOBusyFromTheCentre | Rule::KeepOBusy => {
            let reason = CrossingReason::for_keeping_o_busy(rule, position, cell)?;
            reason.passage(puzzle, explanation, voice)
        }
        Rule::Open => Some(reason_to_open(explanation, voice)),
    }
}

fn reason_to_prepare(explanation: &Explanation, voice: Voice) -> Option<Passage> {
    let Explanation { position, cell, .. } = *explanation;
    let threat = position.after_unchecked(cell).threats();
    let blocked = after_the_forced_block(position, cell)?;
    let block = threat.only()?;
    let crossings = forks(blocked);
    let crossing = crossings.first()?;
    let mut strip = Strip::new(position, [cell, block, crossing], Mark::X);
    strip.moments[1].forks = Fork::all(blocked).collect();
    let mut passage = supposed_with(&strip, explanation, voice);
    let there = any_of(crossings);
    passage.lead = format!("O must block at {threat}. Then your crossing at {there} wins.");
    Some(passage)
}

fn reason_to_open(explanation: &Explanation, voice: Voice) -> Passage {
    let lesson = if explanation.cell == Cell::Centre {
        "There is no crossing yet, and the centre is free."
    } else {
        "There is no crossing yet, and the centre is gone."
    };
    supposed(explanation, voice).headed(lesson)
}

/// A reason with a strip of its own, which points out the crossings.
struct CrossingReason {
    lead: String,
    /// Stands above the strip.
    intro: String,
    /// The answer, and O's block if the reason speaks of one.
    moves: Vec<Cell>,
    crossings: Vec<Fork>,
    threatening: Mark,
}

impl CrossingReason {
    fn for_crossing(position: SmallPosition, cell: Cell, voice: Voice) -> Self {
        let threats = position.after_unchecked(cell).threats();
        let two_threats = threats_name(threats);
        let there = voice.pointing_at(threats);
        Self {
            lead: format!("Your lines cross there, so it makes {two_threats} at once."),
            intro: format!("If you play the crossing (+), you have {two_threats} {there}:"),
            moves: vec![cell],
            crossings: crossings_to_show(Rule::Cross, position),
            threatening: Rule::Cross.threatening(),
        }
    }

    fn for_taking(rule: Rule, position: SmallPosition, cell: Cell) -> Option<Self> {
        let crossings = crossings_to_show(rule, position);
        let taken = crossings.iter().find(|fork| fork.at == cell)?;
        let threats = all_of(taken.threats);
        Some(Self {
            lead: format!("O's lines cross there. From that cell, O could threaten {threats}."),
            intro: "If you take O's crossing (+):".to_owned(),
            moves: vec![cell],
            crossings,
            threatening: rule.threatening(),
        })
    }

    fn for_keeping_o_busy(rule: Rule, position: SmallPosition, cell: Cell) -> Option<Self> {
        let threats = position.after_unchecked(cell).threats();
        let block = threats.first()?;
        Some(Self {
            lead: format!("It makes O block at {threats}, which is no crossing."),
            intro: format!("If you play {cell}, your threat (!) keeps O from its crossings (+):"),
            moves: vec![cell, block],
            crossings: crossings_to_show(rule, position),
            threatening: rule.threatening(),
        })
    }

    fn passage(
        self,
        puzzle: &SmallGame,
        explanation: &Explanation,
        voice: Voice,
    ) -> Option<Passage> {
        let mut lead = self.lead;
        if let Some(only) = rule_of_kind(explanation) {
            lead = format!("{lead} {only}");
        }
        if !voice.has_pictures {
            return Some(Passage::words(lead));
        }

        // Like the lesson's example, the strip starts with O's last move, to show the crossings.
        let (before, last_move) = puzzle.turns().last()?;
        let mut moves = vec![last_move];
        moves.extend(self.moves);
        let mut strip = Strip::new(before, moves, self.threatening);
        strip.moments[0].forks = self.crossings;
        let picture = strip.illustration(self.intro, String::new(), voice);
        Some(Passage::picture(picture).headed(&lead))
    }
}
