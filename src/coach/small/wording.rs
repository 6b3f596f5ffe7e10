//! Puts the explanation of a move on one board into words.

use super::explain::Explanation;
use super::plan::{End, Need, Plan, Play};
use super::reason::{Lack, Reason};
use super::strip::Strip;
use crate::coach::passage::{Passage, Voice};
use crate::console::phrases::{all_of, capitalised, line_name, threats_name};
use crate::engine::Outcome;
use crate::rules::{CellKind, Cells, SmallRules};

/// Explains a move that has not been played, so the strip begins with that move.
pub fn supposed(explanation: &Explanation, voice: Voice) -> Passage {
    supposed_with(&explanation.strip(), explanation, voice)
}

/// The same, with a `strip` to which a lesson has added.
pub fn supposed_with(strip: &Strip, explanation: &Explanation, voice: Voice) -> Passage {
    let intro = if voice.you.is_some() && voice.has_pictures {
        format!("If you play {}:", explanation.cell)
    } else {
        voice.it_could_go().to_owned()
    };
    Passage {
        lead: reason(explanation, voice),
        illustration: close(explanation, voice)
            .map(|close| strip.illustration(intro, close, voice)),
    }
}

/// Explains a move that was played, so the strip holds only what could follow.
pub fn played(explanation: &Explanation, voice: Voice) -> Passage {
    let mut strip = explanation.strip();
    strip.moments.remove(0);
    // The reason itself names a move that wins at once.
    let next = explanation.position.after_unchecked(explanation.cell);
    let is_worth_showing = !strip.moments.is_empty() && next.wins().is_empty();
    if !is_worth_showing {
        return Passage::words(reason(explanation, voice));
    }
    Passage {
        lead: reason(explanation, voice),
        illustration: close(explanation, voice)
            .map(|close| strip.illustration(voice.it_could_go().to_owned(), close, voice)),
    }
}

/// The words that need no strip.
pub fn reason(explanation: &Explanation, voice: Voice) -> String {
    let effect = effect(explanation, voice);
    match rule_of_kind(explanation) {
        Some(rule) => format!("{rule} {effect}"),
        None => effect,
    }
}

/// What a child can remember, where just the cells of one kind are sound.
pub fn rule_of_kind(explanation: &Explanation) -> Option<String> {
    let kind = match explanation.only? {
        CellKind::Centre => "the centre",
        CellKind::Corner => "a corner",
        CellKind::Side => "a side cell",
    };
    Some(match (explanation.outcome, explanation.position.rules()) {
        (Outcome::Win, _) => format!("Only {kind} wins here."),
        (_, SmallRules::Classic | SmallRules::Vanishing) => format!("Only {kind} is safe here."),
        (_, SmallRules::Misere) => format!("Only {kind} holds the draw here."),
    })
}

fn effect(explanation: &Explanation, voice: Voice) -> String {
    let mover = explanation.position.turn();
    let you = voice.who(mover);
    let your = voice.whose(mover);
    let they = voice.who(mover.other());
    let their = voice.whose(mover.other());
    match explanation.reason {
        Reason::Finishes(line) if explanation.outcome == Outcome::Loss => {
            let line = line_name(line);
            format!("It finishes {your} line {line}, and a line loses.")
        }
        Reason::Finishes(line) => format!("It finishes {your} line {}.", line_name(line)),
        Reason::Blocks(line) => format!("It blocks {their} line {}.", line_name(line)),
        Reason::FacesTwoThreats(cells) => {
            let cells = all_of(cells);
            format!("There are threats at {cells}, and {you} can block only one.")
        }
        Reason::Decides(ref plan) if plan.winner == mover => how_it_wins(plan),
        Reason::Decides(ref plan) => how_it_loses(plan, voice),
        Reason::StopsTwoThreats { at, threats } if at == explanation.cell => {
            let threats = all_of(threats);
            format!("It takes the cell from which {they} could threaten {threats}.")
        }
        Reason::StopsTwoThreats { at, .. } => {
            format!("It spoils {their} plan to make two threats from {at}.")
        }
        Reason::Diverts { block, .. } => {
            format!("It makes {they} block at {block}, which leaves no time for two threats.")
        }
        Reason::Avoids { cell, line } => {
            let line = line_name(line);
            format!("It is safe, but {cell} would finish {your} line {line}.")
        }
        Reason::Mirrors { .. } => capitalised(&format!(
            "{you} can answer each move across the centre, and never make a line."
        )),
        Reason::Holds(_) => match explanation.position.rules() {
            SmallRules::Classic => format!("After it, {they} cannot force two threats."),
            SmallRules::Vanishing => format!("After it, {they} cannot force a line."),
            SmallRules::Misere => format!("It leaves {you} a safe cell for every turn."),
        },
        Reason::LetsEscape { lack, .. } => match lack {
            Some(Lack::Line) => "That finishes no line.".to_owned(),
            Some(Lack::SecondThreat) => "That makes only one threat.".to_owned(),
            Some(Lack::Threat) => "That makes no threat.".to_owned(),
            None => format!("That lets {they} escape."),
        },
        Reason::AsGoodAsAny if explanation.position.free().len() == 1 => {
            "It is the only free cell.".to_owned()
        }
        Reason::AsGoodAsAny => "Every move is as good here.".to_owned(),
    }
}

/// For a move after which its own player has the `plan`.
fn how_it_wins(plan: &Plan) -> String {
    if let End::TwoThreats(cells) = plan.end
        && plan.plays.is_empty()
    {
        format!("It makes {} at once.", threats_name(cells))
    } else {
        format!("It wins, whatever {} does.", plan.winner.other())
    }
}

/// For a move after which the other side has the `plan`.
fn how_it_loses(plan: &Plan, voice: Voice) -> String {
    let they = voice.who(plan.winner);
    let can = voice.can();
    match plan.end {
        End::Line(_) if plan.plays.len() == 1 => {
            format!("{they} {can} then win at {}.", plan.plays[0].cell)
        }
        End::TwoThreats(cells) => {
            format!("{they} {can} then make {}, and win.", threats_name(cells))
        }
        End::Line(_) | End::Lift { .. } | End::NoSafeCell { .. } | End::Later { .. } => {
            format!("{they} {can} then force a win.")
        }
    }
}

/// What is said after the strip. `None` means that the reason gets no strip at all.
fn close(explanation: &Explanation, voice: Voice) -> Option<String> {
    let you = voice.who(explanation.position.turn());
    match &explanation.reason {
        Reason::Decides(plan) => Some(end_of_plan(plan, voice)),
        Reason::Holds(plays) => {
            // The first play is the other side's reply.
            let answer = *plays.get(1)?;
            Some(after_the_hardest_test(explanation, answer, voice))
        }
        Reason::LetsEscape { .. } => Some(format!("Then {you} could no longer force a win.")),
        Reason::Diverts { .. } | Reason::Mirrors { .. } => Some(String::new()),
        Reason::Finishes(_)
        | Reason::FacesTwoThreats(_)
        | Reason::Blocks(_)
        | Reason::StopsTwoThreats { .. }
        | Reason::Avoids { .. }
        | Reason::AsGoodAsAny => None,
    }
}

fn end_of_plan(plan: &Plan, voice: Voice) -> String {
    let winner = voice.who(plan.winner);
    let winners = voice.whose(plan.winner);
    let loser = voice.who(plan.winner.other());
    let losers = voice.whose(plan.winner.other());
    let end = match plan.end {
        End::Line(line) => format!("That would finish {winners} line {}.", line_name(line)),
        End::TwoThreats(cells) => format!(
            "Then {winner} would have {} {}. {} could block only one.",
            threats_name(cells),
            voice.pointing_at(cells),
            capitalised(&loser)
        ),
        End::Lift { cell, line } => format!(
            "Then {losers} mark on {cell} would go, and {winner} could finish {} there.",
            line_name(line)
        ),
        End::NoSafeCell { cells, line } if cells.len() == 1 => format!(
            "Then only {cells} would be left, and it finishes {losers} line {}.",
            line_name(line)
        ),
        End::NoSafeCell { .. } => format!("Then every free cell would finish a line for {loser}."),
        End::Later { moves } => {
            format!(
                "The rest is too long to show. In {moves} more moves, {winner} can force a line."
            )
        }
    };
    let had_a_choice = |play: &Play| play.mark != plan.winner && play.need == Need::Choice;
    if plan.plays.iter().any(had_a_choice) {
        format!("{end} No other answer saves {loser}.")
    } else {
        end
    }
}

/// Why `answer` meets the other side's most testing reply.
fn after_the_hardest_test(explanation: &Explanation, answer: Play, voice: Voice) -> String {
    let you = voice.who(answer.mark);
    let they = voice.who(answer.mark.other());
    let last = explanation.strip().moments.pop();
    let threats = last.map_or(Cells::NONE, |moment| moment.threats);
    match explanation.position.rules() {
        SmallRules::Misere => format!("Even then, {you} will not run out of safe cells."),
        SmallRules::Classic | SmallRules::Vanishing if threats.is_empty() => {
            format!("Even then, {they} cannot make two threats.")
        }
        SmallRules::Classic | SmallRules::Vanishing => {
            let there = voice.pointing_at(threats);
            format!("Then {they} would have to block {there}, with no time for two threats.")
        }
    }
}
