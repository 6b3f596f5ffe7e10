//! Explains any move, good or bad. Hints, reviews and practice all come here.

use super::plan::{End, Play, hopeless, most_tempting, plan};
use super::reason::{Lack, Reason};
use super::skill::{Fork, dangers, forks};
use super::strip::Strip;
use crate::engine::Outcome;
use crate::engine::solver::{sound_moves, value, value_of_move};
use crate::rules::{Cell, CellKind, Cells, Mark, SmallPosition, SmallRules};

/// A rule such as "Only a corner is safe here" is worth remembering only up to this many marks.
const FEW_MARKS: u32 = 3;

#[derive(Clone, Debug)]
pub struct Explanation {
    /// As it was before the move.
    pub position: SmallPosition,
    pub cell: Cell,
    /// What the move leads to, for its player.
    pub outcome: Outcome,
    /// The kind of the cell, if the sound moves are exactly the free cells of that kind.
    pub only: Option<CellKind>,
    pub reason: Reason,
}

impl Explanation {
    /// The move, and those that its reason goes on with. It marks the threats of the side that the
    /// reason is about.
    pub fn strip(&self) -> Strip {
        let mut moves = vec![self.cell];
        moves.extend(self.sequel());
        Strip::new(self.position, moves, self.threatening_side())
    }

    fn sequel(&self) -> Vec<Cell> {
        let cells = |plays: &[Play]| plays.iter().map(|play| play.cell).collect();
        match &self.reason {
            Reason::Decides(plan) => cells(&plan.plays),
            Reason::Holds(plays) => cells(plays),
            Reason::LetsEscape { reply, .. } => cells(reply.as_slice()),
            Reason::Diverts { block, .. } => vec![*block],
            Reason::Mirrors { example } => vec![*example, example.opposite()],
            Reason::Finishes(_)
            | Reason::FacesTwoThreats(_)
            | Reason::Blocks(_)
            | Reason::StopsTwoThreats { .. }
            | Reason::Avoids { .. }
            | Reason::AsGoodAsAny => Vec::new(),
        }
    }

    fn threatening_side(&self) -> Mark {
        let mover = self.position.turn();
        match &self.reason {
            Reason::Decides(plan) => plan.winner,
            Reason::FacesTwoThreats(_) | Reason::Blocks(_) | Reason::StopsTwoThreats { .. } => {
                mover.other()
            }
            Reason::Finishes(_)
            | Reason::Diverts { .. }
            | Reason::Avoids { .. }
            | Reason::Mirrors { .. }
            | Reason::Holds(_)
            | Reason::LetsEscape { .. }
            | Reason::AsGoodAsAny => mover,
        }
    }
}

/// `cell` must be a legal move.
pub fn explain(position: SmallPosition, cell: Cell) -> Explanation {
    let sound = sound_moves(position);
    let kind = CellKind::of(cell);
    let free_of_its_kind = kind.cells() & position.free();
    let only_its_kind_is_sound = sound == free_of_its_kind && sound != position.free();
    let has_rule = only_its_kind_is_sound && is_simple(position);
    Explanation {
        position,
        cell,
        outcome: value_of_move(position, cell).outcome(),
        only: has_rule.then_some(kind),
        reason: reason(position, cell),
    }
}

fn is_simple(position: SmallPosition) -> bool {
    position.taken().len() <= FEW_MARKS && position.threats().is_empty()
}

/// Explains the urgent move that `cell` passes up: a win at once, or else the block of a lone threat.
pub fn passed_up(position: SmallPosition, cell: Cell) -> Option<Explanation> {
    let urgent = if position.wins().is_empty() {
        Cells::from(position.threats().only()?)
    } else {
        position.wins()
    };
    if urgent.contains(cell) {
        return None;
    }
    let better = urgent.first()?;
    let mut explanation = explain(position, better);
    if position.wins().is_empty() {
        explanation.reason = Reason::Blocks(position.line_at(position.turn().other(), better));
    }
    Some(explanation)
}

fn reason(position: SmallPosition, cell: Cell) -> Reason {
    let mover = position.turn();
    let next = position.after_unchecked(cell);
    let line = position.line_at(mover, cell);
    if !line.is_empty() {
        return Reason::Finishes(line);
    }
    if let Some(End::TwoThreats(cells)) = hopeless(position) {
        return Reason::FacesTwoThreats(cells);
    }
    let blocks =
        position.threats().contains(cell) && position.wins().is_empty() && hopeless(next).is_none();
    let outcome = value_of_move(position, cell).outcome();
    match (value(position).outcome(), outcome) {
        (Outcome::Win, Outcome::Draw) => Reason::LetsEscape {
            reply: likeliest_sound_play(next),
            lack: lack(position, cell),
        },
        (_, Outcome::Win | Outcome::Draw) if blocks => {
            Reason::Blocks(position.line_at(mover.other(), cell))
        }
        (_, Outcome::Win | Outcome::Loss) => Reason::Decides(plan(next)),
        (_, Outcome::Draw) => why_it_draws(position, cell),
    }
}

/// `None` if the side to move has no move left.
fn likeliest_sound_play(position: SmallPosition) -> Option<Play> {
    if !position.can_move() {
        return None;
    }
    let cell = most_tempting(position, sound_moves(position));
    Some(Play::of(position, cell))
}

/// What the winning moves make and `cell` does not, if there is any such thing to see.
fn lack(position: SmallPosition, cell: Cell) -> Option<Lack> {
    if !position.wins().is_empty() {
        return Some(Lack::Line);
    }
    let threats = |cell| position.after_unchecked(cell).threats().len();
    let all_make_more = sound_moves(position)
        .iter()
        .all(|sound| threats(sound) > threats(cell));
    match threats(cell) {
        0 if all_make_more => Some(Lack::Threat),
        1 if all_make_more => Some(Lack::SecondThreat),
        _ => None,
    }
}

/// The first reason that speaks for `cell` and for no losing move.
fn why_it_draws(position: SmallPosition, cell: Cell) -> Reason {
    let losing = position.free() - sound_moves(position);
    if losing.is_empty() {
        return Reason::AsGoodAsAny;
    }
    let reasons = |cell| reasons_for(position, cell);
    let of_losing_moves: Vec<_> = losing.iter().flat_map(reasons).collect();
    for reason in reasons(cell) {
        if !of_losing_moves.contains(&reason) {
            return reason;
        }
    }
    holds(position.after_unchecked(cell))
}

/// What can be seen to speak for a move, the most telling first.
fn reasons_for(position: SmallPosition, cell: Cell) -> Vec<Reason> {
    match position.rules() {
        SmallRules::Classic | SmallRules::Vanishing => defences(position, cell),
        SmallRules::Misere => {
            let mut reasons = Vec::new();
            if position.safe().contains(cell)
                && let Some(losing) = (position.free() - position.safe()).first()
            {
                let line = position.line_at(position.turn(), losing);
                reasons.push(Reason::Avoids { cell: losing, line });
            }
            reasons.extend(mirrors(position.after_unchecked(cell)));
            reasons
        }
    }
}

/// The ways in which `cell` keeps the other side from a fork. It has none if it allows one.
fn defences(position: SmallPosition, cell: Cell) -> Vec<Reason> {
    let next = position.after_unchecked(cell);
    if !forks(next).is_empty() {
        return Vec::new();
    }
    let dangers = dangers(position);
    let mut reasons = Vec::new();

    let spoils = |fork: &Fork| fork.at == cell || fork.threats.contains(cell);
    if let Some(block) = next.threats().only() {
        let forking: Cells = dangers.iter().map(|fork| fork.at).collect();
        let from = (forking & next.free()) - block.into();
        if !from.is_empty() && !dangers.iter().all(spoils) {
            reasons.push(Reason::Diverts { block, from });
        }
    }
    let mut spoilt: Vec<_> = dangers.into_iter().filter(spoils).collect();
    // A fork whose own cell is taken is the plainest, and `false` sorts before `true`.
    spoilt.sort_by_key(|fork| fork.at != cell);
    for Fork { at, threats } in spoilt {
        reasons.push(Reason::StopsTwoThreats { at, threats });
    }
    reasons
}

/// In misère, whether the mover holds the centre and the cell opposite each of the other side's marks.
/// `next` is the position after the move.
fn mirrors(next: SmallPosition) -> Option<Reason> {
    let theirs = next.board().cells(next.turn());
    let mirrored = theirs.iter().map(Cell::opposite).collect::<Cells>() | Cells::CENTRE;
    let is_mirrored = next.board().cells(next.turn().other()) == mirrored;
    let example = next.safe().first()?;
    is_mirrored.then_some(Reason::Mirrors { example })
}

/// How easy a reply is to meet. The fields count in this order, and `false` is less than `true`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Ease {
    any_answer_will_do: bool,
    /// A plain threat tests nobody, as it shows where to play.
    is_a_threat: bool,
    sound_answers: u32,
    kind: CellKind,
}

fn ease(position: SmallPosition, reply: Cell) -> Ease {
    let after = position.after_unchecked(reply);
    let answers = sound_moves(after);
    Ease {
        any_answer_will_do: answers == after.free(),
        is_a_threat: !after.threats().is_empty(),
        sound_answers: answers.len(),
        kind: CellKind::of(reply),
    }
}

/// Shows that a draw holds, by the other side's hardest reply and the answer to it. `next` is the
/// position after the move.
fn holds(next: SmallPosition) -> Reason {
    let mut plays = Vec::new();
    let replies = sound_moves(next).iter();
    if let Some(reply) = replies.min_by_key(|&reply| ease(next, reply)) {
        let after = next.after_unchecked(reply);
        plays.push(Play::of(next, reply));
        if let Some(answer) = likeliest_sound_play(after) {
            plays.push(answer);
        }
    }
    Reason::Holds(plays)
}
