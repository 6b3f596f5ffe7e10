//! Puts an explanation into short sentences. Whatever takes more than one move goes in a strip.

use super::strip::{Telling, then};
use super::voice::Voice;
use super::{all_of, capitalised, line_name};
use crate::coach::explain::Explanation;
use crate::coach::plan::{End, Need, Plan, Play};
use crate::coach::reason::{Lack, Reason};
use crate::engine::Outcome;
use crate::rules::{Cells, Place, SmallRules};

pub fn explain(explanation: &Explanation, voice: Voice) -> Telling {
    let lead = Telling::words(voice, lead(explanation, voice));
    let telling = match close(explanation, voice) {
        Some(close) => lead.showing(explanation.strip(), close),
        None => lead,
    };
    match explanation.only {
        Some(place) => telling.headed(&rule_of_place(place, explanation)),
        None => telling,
    }
}

fn rule_of_place(place: Place, explanation: &Explanation) -> String {
    let place = match place {
        Place::Centre => "the centre",
        Place::Corner => "a corner",
        Place::Side => "a side cell",
    };
    match (explanation.outcome, explanation.position.rules()) {
        (Outcome::Win, _) => format!("Only {place} wins here."),
        (_, SmallRules::Classic | SmallRules::Vanishing) => format!("Only {place} is safe here."),
        (_, SmallRules::Misere) => format!("Only {place} holds the draw here."),
    }
}

/// What is said before any strip.
fn lead(explanation: &Explanation, voice: Voice) -> String {
    let mover = explanation.position.turn();
    let you = voice.who(mover);
    let your = voice.whose(mover);
    let they = voice.who(mover.other());
    let their = voice.whose(mover.other());
    match explanation.reason {
        Reason::Finishes(line) if explanation.outcome == Outcome::Loss => {
            format!(
                "It finishes {your} line {}, and a line loses.",
                line_name(line)
            )
        }
        Reason::Finishes(line) => format!("It finishes {your} line {}.", line_name(line)),
        Reason::Blocks(line) => format!("It blocks {their} line {}.", line_name(line)),
        Reason::FacesTwoThreats(cells) => {
            format!(
                "There are threats at {}, and {you} can block only one.",
                all_of(cells)
            )
        }
        Reason::Decides(ref plan) => match plan.plays.first() {
            // Without pictures, every move is told anyway.
            Some(&reply) if voice.has_pictures && plan.winner != mover => then(reply, voice),
            _ => String::new(),
        },
        Reason::StopsTwoThreats { at, threats } if at == explanation.cell => {
            format!(
                "It takes the cell from which {they} could threaten {}.",
                all_of(threats)
            )
        }
        Reason::StopsTwoThreats { at, .. } => {
            format!("It spoils {their} plan to make two threats from {at}.")
        }
        Reason::Diverts { block, .. } => {
            format!("It makes {they} block at {block}, which leaves no time for two threats.")
        }
        Reason::Avoids { cell, line } => {
            format!(
                "It is safe, but {cell} would finish {your} line {}.",
                line_name(line)
            )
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

/// What is said after the strip, if the reason has one.
fn close(explanation: &Explanation, voice: Voice) -> Option<String> {
    let you = voice.who(explanation.position.turn());
    match &explanation.reason {
        Reason::Decides(plan) => Some(end_of_plan(plan, voice)),
        Reason::Holds(plays) => Some(after_the_hardest_test(explanation, *plays.get(1)?, voice)),
        Reason::LetsEscape { .. } => Some(format!("Now {you} can no longer force a win.")),
        Reason::Diverts { .. } | Reason::Mirrors { .. } => Some(String::new()),
        _ => None,
    }
}

fn end_of_plan(plan: &Plan, voice: Voice) -> String {
    let winner = voice.who(plan.winner);
    let winners = voice.whose(plan.winner);
    let loser = voice.who(plan.winner.other());
    let losers = voice.whose(plan.winner.other());
    let end = match plan.end {
        End::Line(line) => format!("That finishes {winners} line {}.", line_name(line)),
        End::TwoThreats(cells) => {
            let threats = format!("{} {}", so_many_threats(cells), voice.pointing_at(cells));
            if voice.is_you(plan.winner) {
                format!("Now you have {threats}, and {loser} can block only one.")
            } else {
                format!("Now {winner} has {threats}, and {loser} can block only one.")
            }
        }
        End::Lift { cell, line } => {
            format!(
                "Now {losers} mark on {cell} must go, and {winner} can finish {} there.",
                line_name(line)
            )
        }
        End::NoSafeCell { cells, line } if cells.len() == 1 => {
            format!(
                "Now only {cells} is left, and it finishes {losers} line {}.",
                line_name(line)
            )
        }
        End::NoSafeCell { .. } => format!("Now every free cell finishes a line for {loser}."),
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

fn so_many_threats(cells: Cells) -> &'static str {
    match cells.len() {
        2 => "two threats",
        _ => "three threats",
    }
}

/// Why `answer` meets the other side's most testing reply.
fn after_the_hardest_test(explanation: &Explanation, answer: Play, voice: Voice) -> String {
    let you = voice.who(answer.mark);
    let they = voice.who(answer.mark.other());
    let last = explanation.strip().frames.pop();
    let threats = last.map_or(Cells::NONE, |frame| frame.threats(answer.mark));
    match explanation.position.rules() {
        SmallRules::Misere => format!("Even then, {you} will not run out of safe cells."),
        SmallRules::Classic | SmallRules::Vanishing if threats.is_empty() => {
            format!("Even then, {they} cannot make two threats.")
        }
        SmallRules::Classic | SmallRules::Vanishing => {
            format!(
                "Now {they} must block {}, and cannot make two threats.",
                voice.pointing_at(threats)
            )
        }
    }
}
