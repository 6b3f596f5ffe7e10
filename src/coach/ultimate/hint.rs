//! The best move, what it gets and gives, and a mistake to avoid.

use super::exchange::Gain;
use super::judge::{Judgement, RatedMove, judge};
use super::reason::{Mistake, Reason};
use crate::rules::{Cell, UltimatePosition};
use crate::valida_ganador::valida_ganador;

pub struct Hint {
    pub judgement: Judgement,
    /// What the best move gets at once, unless the mistake of the pitfall gets that too.
    pub gain: Option<Gain>,
    pub gift: Option<Gift>,
    pub pitfall: Option<Pitfall>,
}

/// What a move lets the other side have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    Board(Cell),
    FreeChoice,
}

pub enum Pitfall {
    /// The move that gets most at once, which is this, is a mistake.
    Trap(Mistake, Gain),
    /// The best of the mistakes whose harm can be shown.
    Avoid(Mistake),
}

/// The game must not be over, and no board must have been picked.
pub fn hint(position: UltimatePosition) -> Hint {
    let judgement = judge(position);
    let best = judgement.best();
    let pitfall = trap(&judgement).or_else(|| harmful_move(&judgement));
    let sets_it_apart = |gain: &Gain| match &pitfall {
        Some(Pitfall::Trap(mistake, _) | Pitfall::Avoid(mistake)) => {
            !gain.looks_like(&gain_of(mistake.played))
        }
        None => true,
    };
    Hint {
        gain: Some(gain_of(best)).filter(|gain| gain.points > 0 && sets_it_apart(gain)),
        gift: gift(best),
        pitfall,
        judgement,
    }
}

fn gift(rated: RatedMove) -> Option<Gift> {
    let next = rated.after();
    if valida_ganador(next).is_some() {
        return None;
    }
    // With a free choice there may be several boards, and the best answer tells which matters.
    let answer = rated.answer.filter(|&answer| next.takes_a_board(answer));
    match answer.or_else(|| next.taking(next.turn()).next()) {
        Some(square) => Some(Gift::Board(square.board)),
        None => next.has_a_free_choice().then_some(Gift::FreeChoice),
    }
}

fn gain_of(rated: RatedMove) -> Gain {
    Gain::of(rated.start, rated.square)
}

fn trap(judgement: &Judgement) -> Option<Pitfall> {
    // Of equals, `max_by_key` gives the last, and from this end that is the best of them.
    let from_the_worst = judgement.moves.iter().rev();
    let tempting = *from_the_worst.max_by_key(|&&rated| gain_of(rated).points)?;
    let mistake = Mistake::of(judgement, tempting.square)?;
    let gain = gain_of(tempting);
    (gain.points > 0).then_some(Pitfall::Trap(mistake, gain))
}

fn harmful_move(judgement: &Judgement) -> Option<Pitfall> {
    let moves = judgement.moves.iter();
    moves
        .filter_map(|rated| Mistake::of(judgement, rated.square))
        .find(|mistake| matches!(mistake.reason(), Some(Reason::Loses | Reason::Allows(_))))
        .map(Pitfall::Avoid)
}
