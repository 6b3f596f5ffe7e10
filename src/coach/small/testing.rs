//! Checks what an explanation claims by playing it out. This relies on the rules and on
//! `valida_ganador`, and calls nothing in the coach.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::coach::passage::Voice;
use crate::coach::small::plan::{End, Need, Plan, Play};
use crate::coach::small::reason::{Lack, Reason};
use crate::engine::solver::value;
use crate::rules::{self, Cell, Cells, Mark, SmallPosition};
use crate::valida_ganador::{Ending, valida_ganador};

pub fn replies(position: SmallPosition) -> Vec<(Cell, SmallPosition)> {
    if valida_ganador(position).is_some() {
        return Vec::new();
    }
    position
        .free()
        .iter()
        .map(|cell| (cell, position.after_unchecked(cell)))
        .collect()
}

fn after(position: SmallPosition, cell: Cell) -> Option<SmallPosition> {
    let is_legal = valida_ganador(position).is_none() && position.free().contains(cell);
    is_legal.then(|| position.after_unchecked(cell))
}

fn winner(position: SmallPosition) -> Option<Mark> {
    valida_ganador(position).and_then(Ending::winner)
}

/// Found by trying every move, without the solver.
pub fn can_force_a_win(side: Mark, position: SmallPosition) -> bool {
    thread_local!(static KNOWN: RefCell<HashMap<(Mark, SmallPosition), bool>> = RefCell::default());
    if let Some(ending) = valida_ganador(position) {
        return ending.winner() == Some(side);
    }
    if let Some(known) = KNOWN.with_borrow(|known| known.get(&(side, position)).copied()) {
        return known;
    }
    let mut wins = position
        .successors()
        .map(|next| can_force_a_win(side, next));
    let forced = if position.turn() == side {
        wins.any(|win| win)
    } else {
        wins.all(|win| win)
    };
    KNOWN.with_borrow_mut(|known| known.insert((side, position), forced));
    forced
}

fn is_drawn(position: SmallPosition) -> bool {
    !can_force_a_win(Mark::X, position) && !can_force_a_win(Mark::O, position)
}

/// The moves that end the game at once, with `side` the winner.
fn ending_moves(position: SmallPosition, side: Mark) -> Cells {
    let ending = replies(position)
        .into_iter()
        .filter(|&(_, next)| winner(next) == Some(side));
    ending.map(|(cell, _)| cell).collect()
}

pub fn wins_at(position: SmallPosition) -> Cells {
    ending_moves(position, position.turn())
}

fn loses_at(position: SmallPosition) -> Cells {
    ending_moves(position, position.turn().other())
}

/// The free cells where the other side wins next, unless the side to move takes them.
pub fn threatened(position: SmallPosition) -> Cells {
    let later = replies(position)
        .into_iter()
        .flat_map(|(_, next)| wins_at(next));
    later.collect::<Cells>() & position.free()
}

/// The free cells where `side` would win with its next move. They count even where they come too
/// late, as the other side wins first.
pub fn threats_of(side: Mark, position: SmallPosition) -> Cells {
    if side == position.turn() {
        wins_at(position)
    } else if wins_at(position).is_empty() {
        threatened(position)
    } else {
        threatened(position) | position.threats()
    }
}

fn finishes(position: SmallPosition, cell: Cell, line: Cells) -> bool {
    let ending = after(position, cell).and_then(valida_ganador);
    matches!(ending, Some(Ending::Won { line: all, .. }) if (line - all).is_empty())
        && rules::LINES.contains(&line)
}

/// Whatever else the side to move does, the other side finishes `line` at `cell`.
fn is_open(position: SmallPosition, cell: Cell, line: Cells) -> bool {
    let mut others = replies(position)
        .into_iter()
        .filter(|&(reply, _)| reply != cell)
        .peekable();
    others.peek().is_some() && others.all(|(_, next)| finishes(next, cell, line))
}

pub fn faces_two_threats(position: SmallPosition) -> bool {
    threatened(position).len() > 1 && wins_at(position).is_empty()
}

pub fn can_make_two_threats(position: SmallPosition) -> bool {
    replies(position)
        .iter()
        .any(|&(_, next)| faces_two_threats(next))
}

/// The position after `plays`, if each is legal and as forced as it says.
fn play_out(start: SmallPosition, plays: &[Play]) -> Option<SmallPosition> {
    plays.iter().try_fold(start, |position, play| {
        let is_needed = match play.need {
            Need::Choice => true,
            Need::Block => threatened(position) == play.cell.into() && wins_at(position).is_empty(),
            Need::OnlySafeCell => position.free() - loses_at(position) == play.cell.into(),
        };
        if is_needed && play.mark == position.turn() {
            after(position, play.cell)
        } else {
            None
        }
    })
}

fn plan_works(start: SmallPosition, plan: &Plan) -> bool {
    let stays_won = (0..=plan.plays.len()).all(|shown| {
        play_out(start, &plan.plays[..shown])
            .is_some_and(|position| can_force_a_win(plan.winner, position))
    });
    let Some(last) = play_out(start, &plan.plays) else {
        return false;
    };
    let ends_so = match plan.end {
        End::Line(line) => {
            valida_ganador(last).is_some()
                && (line - last.board().cells(plan.winner)).is_empty()
                && line.len() == 3
        }
        End::TwoThreats(cells) => {
            faces_two_threats(last) && threatened(last) == cells && cells.len() <= 3
        }
        End::Lift { cell, line } => {
            last.board().mark_at(cell) == Some(last.turn()) && is_open(last, cell, line)
        }
        End::NoSafeCell { cells, line } => {
            cells == last.free()
                && loses_at(last) == cells
                && finishes(last, cells.first().unwrap(), line)
        }
        End::Later { moves } => value(last).distance() == Some(2 * moves) && moves > 1,
    };
    stays_won && ends_so && last.turn() != plan.winner
}

fn mirroring_is_safe(position: SmallPosition) -> bool {
    replies(position).into_iter().all(|(cell, next)| {
        valida_ganador(next).is_some()
            || after(next, cell.opposite())
                .is_some_and(|answered| winner(answered).is_none() && mirroring_is_safe(answered))
    })
}

/// `next` is the position after the move.
pub fn lacks(next: SmallPosition, lack: Lack) -> bool {
    match lack {
        Lack::Line => winner(next).is_none(),
        Lack::SecondThreat => threatened(next).len() == 1,
        Lack::Threat => threatened(next).is_empty(),
    }
}

pub fn is_true(reason: &Reason, position: SmallPosition, cell: Cell) -> bool {
    let next = position.after_unchecked(cell);
    let could_fork = |at, threats: Option<Cells>| {
        let forked = replies(position)
            .into_iter()
            .filter_map(|(_, careless)| after(careless, at));
        forked
            .filter(|&forked| faces_two_threats(forked))
            .any(|forked| threats.is_none_or(|threats| threats == threatened(forked)))
    };
    match *reason {
        Reason::Finishes(line) => finishes(position, cell, line),
        Reason::Decides(ref plan) => plan_works(next, plan),
        Reason::FacesTwoThreats(cells) => {
            faces_two_threats(position) && threatened(position) == cells
        }
        Reason::Blocks(line) => is_open(position, cell, line),
        Reason::StopsTwoThreats { at, threats } => {
            could_fork(at, Some(threats))
                && (at == cell || threats.contains(cell))
                && !can_make_two_threats(next)
        }
        Reason::Diverts { block, from } => {
            threatened(next) == block.into()
                && !can_make_two_threats(next)
                && !from.contains(block)
                && from
                    .iter()
                    .all(|at| could_fork(at, None) && next.free().contains(at))
        }
        Reason::Avoids { cell: other, line } => {
            finishes(position, other, line) && winner(next).is_none()
        }
        Reason::Mirrors { example } => {
            mirroring_is_safe(next) && after(next, example).is_some() && winner(next).is_none()
        }
        Reason::Holds(ref plays) => {
            let stays_safe =
                |last| is_drawn(last) && (plays.len() < 2 || !can_make_two_threats(last));
            is_drawn(next) && play_out(next, plays).is_some_and(stays_safe)
        }
        Reason::LetsEscape { reply, lack } => {
            can_force_a_win(position.turn(), position)
                && play_out(next, reply.as_slice()).is_some_and(is_drawn)
                && lack.is_none_or(|lack| lacks(next, lack))
        }
        Reason::AsGoodAsAny => replies(position).iter().all(|&(_, other)| is_drawn(other)),
    }
}

pub fn voices(you: Option<Mark>) -> [Voice; 2] {
    [true, false].map(|has_pictures| Voice {
        you,
        looks_back: you.is_none(),
        has_pictures,
    })
}

/// A child can read sentences of at most 16 words and three numbers.
#[track_caller]
pub fn assert_easy(text: &str) {
    for sentence in text.split_inclusive(['.', '?', ':']) {
        let words: Vec<_> = sentence.split_whitespace().collect();
        let numbers = words.iter().filter(|word| word.contains(char::is_numeric));
        assert!(
            words.len() <= 16 && numbers.count() <= 3 && !sentence.contains(';'),
            "{sentence}"
        );
    }
}
