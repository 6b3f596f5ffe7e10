use std::collections::BTreeSet;

use super::claims::{assert_plays_out, assert_tells_apart, games, happens, move_wins_within};
use crate::coach::ultimate::events::Event;
use crate::coach::ultimate::hint::hint;
use crate::engine::Outcome;
use crate::engine::self_taught::{Player, Strength};
use crate::game::testing::{large_position, rng};
use crate::valida_ganador::{Ending, valida_ganador};
use crate::words::ultimate::hint::advice;
use crate::words::voice::Voice;

#[test]
fn a_hint_weighs_every_move_and_all_that_it_claims_plays_out() {
    let mut kinds = BTreeSet::new();
    let mut traps = 0;
    for game in games(12) {
        for (position, _) in game.turns() {
            let hint = hint(position, 300);
            assert_eq!(hint.standings.len(), position.squares().count());
            assert!(hint.standings.is_sorted_by(|a, b| a.1.chance >= b.1.chance));
            assert_plays_out(&hint.best);
            let moves = hint.best.line.moves_to_win();
            if hint.best.standing.proved == Some(Outcome::Win) && moves <= 4 {
                assert!(move_wins_within(position, hint.best.square(), moves));
            }

            let Some(rival) = hint.rival else { continue };
            assert_plays_out(&rival.prospect);
            assert_tells_apart(&rival.contrast, &hint.best.line, &rival.prospect.line);
            kinds.extend(
                rival
                    .contrast
                    .harm
                    .iter()
                    .chain(&rival.contrast.gain)
                    .map(|seen| seen.event.gain.kind),
            );
            if let Some(gain) = rival.lure {
                let lure = Event {
                    side: position.turn(),
                    gain,
                    delay: 0,
                };
                assert!(happens(lure, position, rival.prospect.square()));
                assert!(rival.prospect.standing.chance < hint.best.standing.chance - 0.1);
                traps += 1;
            }
        }
    }
    assert!(kinds.len() == 6 && traps > 20, "{kinds:?} {traps}");
}

#[test]
fn whoever_follows_the_hints_from_a_proved_win_wins() {
    let rng = &mut rng(1);
    let defence = Strength {
        rounds: 500,
        carelessness: 0.0,
        misjudgement: 0.0,
    };
    let is_won = |&position: &_| hint(position, 1_000).best.standing.proved == Some(Outcome::Win);
    let mut wins = 0;
    for game in games(12) {
        let Some(mut position) = game
            .turns()
            .skip(25)
            .map(|(position, _)| position)
            .find(is_won)
        else {
            continue;
        };
        let side = position.turn();
        while valida_ganador(position).is_none() {
            position.play_unchecked(if position.turn() == side {
                hint(position, 1_000).best.square()
            } else {
                Player::default().choose(position, defence, rng)
            });
        }
        assert_eq!(
            valida_ganador(position).and_then(Ending::winner),
            Some(side)
        );
        wins += 1;
    }
    assert!(wins >= 8);
}

#[test]
fn a_board_on_which_a_side_has_no_line_left_is_no_threat_to_win_the_game() {
    let position = large_position(
        "63 39 96 64 47 76 66 62 21 11 15 57 79 92 25 58 81 14 46 67 78 87 77 59 98 84 42 28 83 34 \
         44 49 91 17 41 61 29 99 93 33 38 89 94",
    );
    let voice = Voice {
        you: None,
        has_pictures: true,
    };
    assert!(!advice(&hint(position, 2_000), voice).contains("game on board 9"));
    let mover = position.turn();
    assert!(position.squares().all(|square| {
        !position
            .after_unchecked(square)
            .game_threats(mover)
            .iter()
            .any(|board| board.number() == 9)
    }));
}
