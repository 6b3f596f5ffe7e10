//! Puts an explanation into words that a child can follow with a finger on the board.

use super::voice::Voice;
use super::{any_of, line_name, plan};
use crate::coach::explain::{Explanation, Reason};
use crate::coach::plan::{Need, Play};
use crate::engine::Outcome;
use crate::rules::{Cells, Mark, Place, SmallRules};

/// One or two clauses, for [`sentences`] or [`one_sentence`]. The side `you` is spoken to.
pub fn clauses(explanation: &Explanation, you: Option<Mark>) -> Vec<String> {
    let voice = Voice::new(explanation, you);
    let mut clauses = reason(explanation, voice);
    if let Some(place) = explanation.only {
        let place = match place {
            Place::Centre => "the centre",
            Place::Corner => "a corner",
            Place::Side => "a side cell",
        };
        let does = match (explanation.outcome, voice.rules) {
            (Outcome::Win, _) => "wins",
            (_, SmallRules::Classic | SmallRules::Vanishing) => "is safe",
            (_, SmallRules::Misere) => "holds the draw",
        };
        clauses[0] = format!("only {place} {does} here: {}", clauses[0]);
    }
    clauses
}

pub fn sentences(clauses: &[String]) -> String {
    let sentences: Vec<_> = clauses
        .iter()
        .map(|clause| one_sentence(std::slice::from_ref(clause)))
        .collect();
    sentences.join(" ")
}

pub fn one_sentence(clauses: &[String]) -> String {
    let mut sentence = clauses.join("; ") + ".";
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

fn reason(explanation: &Explanation, voice: Voice) -> Vec<String> {
    let Explanation { position, cell, .. } = *explanation;
    let mover = position.turn();
    let other = position.turn().other();
    let your = voice.whose(mover);
    let they = voice.who(other);
    let clause = match &explanation.reason {
        Reason::Decides(way) => return plan::clauses(way, voice),
        Reason::Holds {
            plays,
            unsafe_cells,
        } => return holds(plays, *unsafe_cells, voice, mover),
        Reason::LetsEscape(reply) => lets_escape(explanation, *reply, voice),
        Reason::Finishes(line) if explanation.outcome == Outcome::Loss => {
            format!(
                "it finishes {your} line {}, and a line loses",
                line_name(*line)
            )
        }
        Reason::Finishes(line) => format!("it finishes {your} line {}", line_name(*line)),
        Reason::FacesTwoThreats(cells) => {
            format!("{} {}", voice.does(other, "threaten"), voice.both(*cells))
        }
        Reason::Blocks(line) => {
            format!("it blocks {} line {}", voice.whose(other), line_name(*line))
        }
        Reason::StopsTwoThreats { at, threats } if *at == cell => {
            format!(
                "it takes the cell from which {they} could threaten {}",
                voice.both(*threats)
            )
        }
        Reason::StopsTwoThreats { at, threats } => format!(
            "it spoils {} plan to play {} and threaten {}",
            voice.whose(other),
            voice.cell(*at),
            voice.both(*threats)
        ),
        Reason::Diverts { block, from } => format!(
            "it makes {they} block at {}, so {} no time to make two threats from {}",
            voice.cell(*block),
            voice.does(other, "have"),
            any_of(*from)
        ),
        Reason::Avoids { cell, line } => format!(
            "it is safe, but {cell} would finish {your} line {}",
            line_name(*line)
        ),
        Reason::Mirrors { example } => format!(
            "{} can answer each move with the cell across the centre, such as {example} with {}, and never make a line",
            voice.who(mover),
            example.opposite()
        ),
        Reason::AsGoodAsAny if position.free().len() == 1 => "it is the only free cell".to_owned(),
        Reason::AsGoodAsAny => "every move is as good here".to_owned(),
    };
    vec![clause]
}

fn holds(plays: &[Play], unsafe_cells: Cells, voice: Voice, mover: Mark) -> Vec<String> {
    let you = voice.who(mover);
    let they = voice.who(mover.other());
    let claim = match voice.rules {
        SmallRules::Classic => format!("after it, {they} cannot force two threats"),
        SmallRules::Vanishing => format!("after it, {they} cannot force a line"),
        SmallRules::Misere if unsafe_cells.is_empty() => {
            format!("it leaves {you} a safe cell for every turn")
        }
        SmallRules::Misere => format!(
            "it leaves {you} a safe cell for every turn, though not {}",
            any_of(unsafe_cells)
        ),
    };
    let example = match plays {
        [reply, answer] => {
            let verb = if answer.need == Need::Block {
                "block"
            } else {
                "answer"
            };
            Some(format!(
                "{}{} at {}",
                plan::lead_in(*reply, voice),
                voice.does(mover, verb),
                voice.cell(answer.cell)
            ))
        }
        _ => None,
    };
    [claim].into_iter().chain(example).collect()
}

fn lets_escape(explanation: &Explanation, reply: Option<Play>, voice: Voice) -> String {
    let position = explanation.position;
    let Some(Play { mark, cell, need }) = reply else {
        return "that finishes no line, and it is the last move".to_owned();
    };
    let blocks = voice.does(mark, "block");
    let cell = voice.cell(cell);
    let plays = voice.does(mark, "play");
    match (position.wins().is_empty(), need, position.rules()) {
        (false, Need::Block, _) => format!("that finishes no line, and {blocks} at {cell}"),
        (false, ..) => format!("that finishes no line, and {plays} {cell} and holds the draw"),
        (true, Need::Block, _) => format!("that makes only one threat, and {blocks} it at {cell}"),
        (true, _, SmallRules::Misere) => {
            format!("{plays} {cell}, and then has a safe cell for every turn")
        }
        (true, _, SmallRules::Classic | SmallRules::Vanishing) => {
            format!("that makes no threat, so {plays} {cell} and holds the draw")
        }
    }
}
