//! Where the rest of a game can be worked out, the judge knows it.

use crate::coach::Judge;
use crate::coach::ultimate::count::open_lines;
use crate::coach::ultimate::judgement::RatedMove;
use crate::coach::ultimate::proof::weigh_fully;
use crate::coach::ultimate::standing::Standing;
use crate::coach::ultimate::testing::games;
use crate::coach::ultimate::variation::to_the_end;
use crate::engine::Outcome;
use crate::engine::model::{Model, spot};
use crate::engine::self_taught::network::TRAINED;
use crate::game::testing::ultimate_position;
use crate::rules::UltimatePosition;

fn late_positions(cells: u32) -> Vec<(UltimatePosition, Model)> {
    let mut all: Vec<_> = games(60).iter().flat_map(Model::through).collect();
    all.retain(|(position, _)| position.cells_left() <= cells);
    all
}

#[test]
fn with_25_cells_left_one_of_four_even_looking_moves_draws() {
    let judgement = weigh_fully(ultimate_position(
        "55 51 19 92 25 52 24 48 88 87 77 76 66 68 85 53 34 43 35 17 75 73 33 38 82 26 63 37 79 91 \
         16 67 71 14 44 46 64 41 11 12 23 32 22",
    ));
    let result = |rated: &RatedMove| format!("{}: {}", rated.square.cell, rated.standing);
    let mut results: Vec<_> = judgement.moves.iter().map(result).collect();
    results.sort();
    assert_eq!(
        results,
        ["1: a draw", "7: a loss", "8: a loss", "9: a loss"]
    );
}

#[test]
fn with_20_cells_left_nothing_is_a_guess_whatever_was_judged_before() {
    let positions = late_positions(20);
    assert!(positions.len() > 200, "{}", positions.len());
    let mut judge = Judge::default();
    for &(position, _) in positions.iter().rev() {
        assert!(judge.weigh(position).is_exact());
    }
    for (position, _) in positions {
        assert_eq!(judge.weigh(position), weigh_fully(position));
    }
}

#[test]
fn the_best_win_is_the_quickest_and_the_best_draw_or_loss_the_trickiest() {
    let mut choices = [0; 2];
    for (position, model) in late_positions(16) {
        let judgement = weigh_fully(position);
        let best = judgement.best();
        let mut equals = judgement.moves[1..].to_vec();
        equals.retain(|rated| rated.standing == best.standing);
        if best.standing == Standing::Proved(Outcome::Win) {
            let moves = (1..=8).find(|&moves| model.can_win_within(moves)).unwrap();
            assert!(model.wins_within(spot(best.square), moves));
            choices[0] += equals.len();
            continue;
        }
        // A move is no trick if its end is plain to see, or if it gives up the last line.
        let has_a_line = |rated: &RatedMove| {
            let lines = open_lines(rated.after(), position.turn());
            lines.count() > 0
        };
        equals.retain(|&rated| to_the_end(rated).is_none() && has_a_line(&rated));
        for other in equals {
            assert!(to_the_end(best).is_none() && has_a_line(&best));
            assert!(TRAINED.evaluate(&best.after()) <= TRAINED.evaluate(&other.after()));
            choices[1] += 1;
        }
    }
    assert!(choices.iter().all(|&count| count > 20), "{choices:?}");
}
