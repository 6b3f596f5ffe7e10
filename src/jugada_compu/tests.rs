use std::collections::HashMap;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::*;
use crate::board::Mark;
use crate::position::Rules;
use crate::testing::{cells, position, unfinished};
use crate::valida_ganador::valida_ganador;

/// The exact chances, in per cent, that a person (X) wins, draws and loses against `level`.
fn chances(level: Level, start: Position, person: fn(Position) -> Cells) -> [f64; 3] {
    let mut chances = [0.0; 3];
    let mut reached = HashMap::from([(start, 100.0)]);
    while !reached.is_empty() {
        for (position, chance) in std::mem::take(&mut reached) {
            if let Some(ending) = valida_ganador(position) {
                match ending.winner() {
                    Some(Mark::X) => chances[0] += chance,
                    None => chances[1] += chance,
                    Some(Mark::O) => chances[2] += chance,
                }
                continue;
            }
            let moves = match position.turn() {
                Mark::X => person(position),
                Mark::O => candidates(level, position),
            };
            let share = chance / moves.iter().map(|_| 1.0).sum::<f64>();
            for cell in moves.iter() {
                *reached.entry(position.after(cell)).or_default() += share;
            }
        }
    }
    chances
}

fn against_random(level: Level, rules: Rules) -> String {
    let [wins, draws, losses] = chances(level, position(rules, ""), Position::free);
    format!("{wins:.2} {draws:.2} {losses:.2}")
}

#[test]
fn classic_chances_are_the_known_ones() {
    let chances = |level| against_random(level, Rules::Classic);
    assert_eq!(chances(Level::Random), "58.49 12.70 28.81");
    assert_eq!(chances(Level::Blocker), "19.47 45.10 35.43");
}

#[test]
fn every_level_offers_a_move_and_only_free_cells() {
    for position in unfinished(Rules::Classic) {
        for level in Level::ALL {
            let moves = candidates(level, position);
            assert!(!moves.is_empty() && (moves - position.free()).is_empty());
        }
    }
}

#[test]
fn the_blocker_takes_the_first_threat_and_ignores_its_own_win() {
    let blocker = |moves| candidates(Level::Blocker, position(Rules::Classic, moves));
    assert_eq!(blocker("15937"), cells("8"), "the row before the column");
    assert_eq!(blocker("14259"), cells("3"), "although 6 wins");
    assert_eq!(blocker("5"), cells("12346789"));
}

#[test]
fn the_choice_among_candidates_is_even() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut times = HashMap::new();
    for _ in 0..9000 {
        let cell = jugada_compu(Level::Random, position(Rules::Classic, ""), &mut rng);
        *times.entry(cell).or_insert(0) += 1;
    }
    assert_eq!(times.len(), 9);
    assert!(times.values().all(|n| (900..1100).contains(n)), "{times:?}");
}
