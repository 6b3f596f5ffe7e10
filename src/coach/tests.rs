use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

use super::hint::{Hint, Reason, hint};
use super::review::{last_mistake, review};
use crate::engine::solver::{Outcome, worth_of_move};
use crate::game::testing::{cell, cells, game, games, late_positions, position, unfinished};
use crate::rules::{Cell, Cells, Mark, Position, Rules};
use crate::valida_ganador::{Ending, valida_ganador};

// These find wins by trying moves on the judge, and share no logic with the coach's reasons.

fn winner(position: Position) -> Option<Mark> {
    valida_ganador(position).and_then(Ending::winner)
}

fn replies(position: Position) -> Vec<(Cell, Position)> {
    let free = position
        .free()
        .filter(|_| valida_ganador(position).is_none());
    free.iter()
        .map(|cell| (cell, position.after_unchecked(cell)))
        .collect()
}

fn every_reply(position: Position, holds: impl Fn(Position) -> bool) -> bool {
    let replies = replies(position);
    !replies.is_empty() && replies.iter().all(|&(_, after)| holds(after))
}

fn wins_at(position: Position) -> Cells {
    let moves = replies(position).into_iter();
    let winning = moves.filter(|&(_, next)| winner(next) == Some(position.turn()));
    winning.map(|(cell, _)| cell).collect()
}

/// Every reply loses at once, and to at least two different cells in all.
fn faces_two_threats(position: Position) -> bool {
    let wins: Vec<_> = replies(position)
        .iter()
        .map(|&(_, next)| wins_at(next))
        .collect();
    let all: Cells = wins.iter().flat_map(|cells| cells.iter()).collect();
    all.len() > 1 && wins.iter().all(|cells| !cells.is_empty())
}

fn can_make_two_threats(position: Position) -> bool {
    replies(position)
        .iter()
        .any(|&(_, next)| faces_two_threats(next))
}

/// Found by trying every move, without the solver.
fn can_force_a_win(side: Mark, position: Position) -> bool {
    thread_local!(static KNOWN: RefCell<HashMap<(Mark, Position), bool>> = RefCell::default());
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

fn is_true(reason: Reason, position: Position, cell: Cell) -> bool {
    let next = position.after_unchecked(cell);
    let mut others = replies(position)
        .into_iter()
        .filter(|&(other, _)| other != cell);
    let (mover, other) = (position.turn(), next.turn());
    match reason {
        Reason::WinsNow => winner(next) == Some(position.turn()),
        Reason::LeavesNoSafeCell => {
            every_reply(next, |after| winner(after) == Some(position.turn()))
        }
        Reason::HasNoSafeCell => every_reply(position, |after| winner(after) == Some(next.turn())),
        Reason::WinsOnceLifted(lifted) => {
            next.board().mark_at(lifted) == Some(next.turn())
                && every_reply(next, |after| wins_at(after).contains(lifted))
        }
        Reason::MakesTwoThreats => faces_two_threats(next),
        Reason::Blocks => {
            wins_at(next).is_empty() && others.all(|(_, other)| wins_at(other).contains(cell))
        }
        Reason::PreventsTwoThreats => {
            !can_make_two_threats(next) && others.any(|(_, other)| can_make_two_threats(other))
        }
        Reason::ForcesReplyAt(block) => {
            let punished = |&(reply, after): &(Cell, Position)| {
                reply == block || wins_at(after).contains(block)
            };
            replies(next).len() > 1
                && next.free().contains(block)
                && replies(next).iter().all(punished)
        }
        Reason::WinsInTheEnd => can_force_a_win(mover, next),
        Reason::HoldsTheDraw => !can_force_a_win(mover, position) && !can_force_a_win(other, next),
        Reason::HoldsOutLongest => can_force_a_win(other, position),
    }
}

fn check_hint(position: Position) -> Reason {
    let Hint {
        cell,
        reason,
        worths,
    } = hint(position);
    let best = position
        .free()
        .iter()
        .map(|cell| worth_of_move(position, cell))
        .max();
    assert_eq!(Some(worth_of_move(position, cell)), best, "{position:?}");
    assert!(
        is_true(reason, position, cell),
        "{reason:?} for {cell} in {position:?}"
    );
    assert_eq!(
        worths.iter().map(|&(cell, _)| cell).collect::<Cells>(),
        position.free()
    );
    reason
}

#[test]
fn every_hint_is_a_best_move_with_a_true_reason() {
    let all = Rules::ALL
        .into_iter()
        .flat_map(unfinished)
        .chain(late_positions());
    let kinds: HashSet<_> = all
        .map(|position| discriminant(&check_hint(position)))
        .collect();
    assert_eq!(kinds.len(), 11, "every reason is given somewhere");
}

#[test]
fn a_lost_position_still_gets_a_block() {
    assert_eq!(hint(position(Rules::Classic, "12597")).cell, cell(3));
    assert_eq!(hint(position(Rules::Classic, "98513")).cell, cell(6));
}

#[test]
fn a_mistake_is_a_move_that_gives_up_a_forced_win_or_allows_one() {
    for before in [Rules::Classic, Rules::Misere].into_iter().flat_map(games) {
        let position = before.position();
        let result = |position_now| {
            [position.turn(), position.turn().other()]
                .map(|side| can_force_a_win(side, position_now))
        };
        let sound = position
            .free()
            .filter(|cell| result(position.after_unchecked(cell)) == result(position));
        for (cell, _) in replies(position) {
            let mut game = before.clone();
            game.play(cell).unwrap();
            let mistake = review(&game).last().unwrap().mistake;
            let better = mistake.map(|mistake| mistake.better);
            assert_eq!(better, (!sound.contains(cell)).then_some(sound), "{game:?}");
        }
    }
}

#[test]
fn the_last_mistake_is_the_given_sides_own() {
    let game = game(Rules::Classic, "123968");
    let (step, mistake) = last_mistake(&game, Mark::X).unwrap();
    assert_eq!((step.number, mistake.better), (5, cells("7")));
    assert_eq!(
        (mistake.before, mistake.after),
        (Outcome::Win, Outcome::Loss)
    );
}
