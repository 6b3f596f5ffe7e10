use std::collections::HashSet;
use std::mem::discriminant;

use crate::coach::small::explain::explain;
use crate::coach::small::hint::hint;
use crate::coach::small::reason::{Lack, Reason};
use crate::coach::small::testing::{can_force_a_win, is_true, lacks, replies, threatened, wins_at};
use crate::engine::solver::{best_moves, sound_moves};
use crate::game::testing::{cell, late_positions, position, unfinished};
use crate::rules::{CellKind, SmallPosition, SmallRules};

pub fn every_position() -> impl Iterator<Item = SmallPosition> {
    SmallRules::all()
        .flat_map(unfinished)
        .chain(late_positions())
}

#[test]
fn every_explanation_of_every_move_is_true() {
    let mut kinds = HashSet::new();
    for position in every_position() {
        for cell in position.free() {
            let explanation = explain(position, cell);
            assert!(
                is_true(&explanation.reason, position, cell),
                "{explanation:?}"
            );
            if let Some(place) = explanation.only {
                let result = |next| {
                    [position.turn(), position.turn().other()]
                        .map(|side| can_force_a_win(side, next))
                };
                for (other, next) in replies(position) {
                    assert_eq!(
                        result(next) == result(position),
                        CellKind::of(other) == place
                    );
                }
            }
            kinds.insert(discriminant(&explanation.reason));
        }
    }
    assert_eq!(kinds.len(), 11, "every reason is given somewhere");
}

#[test]
fn where_the_choice_matters_a_reason_fits_no_worse_move() {
    for position in every_position() {
        let sound = sound_moves(position);
        let worse = position.free() - sound;
        if worse.is_empty() {
            continue;
        }
        for cell in sound {
            let explanation = explain(position, cell);
            for other in worse {
                assert!(
                    !is_true(&explanation.reason, position, other),
                    "{other}: {explanation:?}"
                );
            }
        }
    }
}

#[test]
fn a_hint_is_a_best_move_and_warns_of_a_trap_where_nothing_is_urgent() {
    for position in every_position() {
        let hint = hint(position);
        let other = position.turn().other();
        assert!(best_moves(position).contains(hint.best.cell));
        let loses = |cell| can_force_a_win(other, position.after_unchecked(cell));
        let is_quiet = wins_at(position).is_empty() && threatened(position).is_empty();
        let has_trap = is_quiet && !loses(hint.best.cell) && position.free().iter().any(loses);
        assert_eq!(hint.trap.is_some(), has_trap, "{position:?}");

        assert!(hint.trap.is_none_or(|trap| loses(trap.cell)));
    }
}

#[test]
fn what_a_wrong_answer_is_said_to_lack_the_right_ones_have() {
    for position in every_position() {
        for cell in position.free() {
            if let Reason::LetsEscape {
                lack: Some(lack), ..
            } = explain(position, cell).reason
            {
                let right = if lack == Lack::Line {
                    best_moves(position)
                } else {
                    sound_moves(position)
                };
                assert!(
                    right
                        .iter()
                        .all(|right| !lacks(position.after_unchecked(right), lack)),
                    "{position:?}"
                );
            }
        }
    }
}

#[test]
fn a_lost_position_still_gets_a_block() {
    assert_eq!(
        hint(position(SmallRules::Classic, "12597")).best.cell,
        cell(3)
    );
    assert_eq!(
        hint(position(SmallRules::Classic, "98513")).best.cell,
        cell(6)
    );
}
