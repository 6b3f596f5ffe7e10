use crate::coach::Judge;
use crate::coach::ultimate::testing::{games, winner};
use crate::engine::Outcome;
use crate::engine::self_taught::{Player, Strength};
use crate::game::testing::{cell, rng, ultimate_position};
use crate::valida_ganador::valida_ganador;

#[test]
fn whoever_follows_the_hints_from_a_proved_win_wins() {
    let rng = &mut rng(1);
    let defence = Strength {
        rounds: 500,
        carelessness: 0.0,
        noise: 0.0,
        openings: 1,
    };
    let best = |position| Judge::default().hint(position).judgement.best();
    let mut wins = 0;
    for game in games(8) {
        let late = game.turns().map(|(position, _)| position);
        let Some(mut position) = late
            .filter(|position| position.cells_left() <= 32)
            .find(|&position| best(position).standing.proved() == Some(Outcome::Win))
        else {
            continue;
        };
        let side = position.turn();
        while valida_ganador(position).is_none() {
            position.play_unchecked(if position.turn() == side {
                best(position).square
            } else {
                Player::default().choose(position, defence, rng)
            });
        }
        assert_eq!(winner(position), Some(side));
        wins += 1;
    }
    assert!(wins >= 5, "{wins}");
}

#[test]
fn a_board_on_which_a_side_has_no_line_left_is_no_threat_to_win_the_game() {
    let position = ultimate_position(
        "63 39 96 64 47 76 66 62 21 11 15 57 79 92 25 58 81 14 46 67 78 87 77 59 98 84 42 28 83 34 \
         44 49 91 17 41 61 29 99 93 33 38 89 94",
    );
    for square in position.squares() {
        let threats = position
            .after_unchecked(square)
            .game_threats(position.turn());
        assert!(!threats.contains(cell(9)));
    }
}
