use std::collections::HashSet;
use std::mem::discriminant;

use super::claims::{can_force_a_win, is_true, replies, threatened, wins_at};
use crate::coach::explain::explain;
use crate::coach::hint::hint;
use crate::engine::solver::{best_moves, sound_moves};
use crate::game::testing::{cell, late_positions, position, unfinished};
use crate::rules::{Cell, Cells, Place, SmallPosition, SmallRules};
use crate::words;

fn every_position() -> impl Iterator<Item = SmallPosition> {
    SmallRules::all()
        .flat_map(unfinished)
        .chain(late_positions())
}

fn cells_in(text: &str) -> Cells {
    text.chars()
        .filter_map(|c| Cell::new(c.to_digit(10)?))
        .collect()
}

#[test]
fn every_explanation_of_every_move_is_true() {
    let mut kinds = HashSet::new();
    for position in every_position() {
        for cell in position.free() {
            let explanation = explain(position, cell, &[]);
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
                    assert_eq!(result(next) == result(position), Place::of(other) == place);
                }
            }
            kinds.insert(discriminant(&explanation.reason));
        }
    }
    assert_eq!(kinds.len(), 11, "every reason is given somewhere");
}

#[test]
fn where_the_choice_matters_a_reason_names_two_more_cells_and_fits_no_worse_move() {
    for position in every_position() {
        let sound = sound_moves(position);
        let worse = position.free() - sound;
        for cell in sound.filter(|_| !worse.is_empty()) {
            let explanation = explain(position, cell, &[]);
            let text = words::practice::answer(&explanation, true);
            assert!(
                (cells_in(&text) - cell.into()).len() >= 2,
                "{text} {position:?}"
            );
            assert!(text.matches('.').count() <= 3, "{text}");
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

        let text = words::hint::hint(&hint);
        let lines: Vec<_> = text.lines().collect();
        assert!(lines[0].matches('.').count() <= 3, "{text}");
        if let Some(trap) = hint.trap {
            assert!(loses(trap.cell));
            let next = position.after_unchecked(trap.cell);
            let names_reply = |reply| {
                lines[1].starts_with(&format!("Trap: {}. {other} plays {reply}", trap.cell))
            };
            assert!(
                replies(next).is_empty() || best_moves(next).iter().any(names_reply),
                "{text}"
            );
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
