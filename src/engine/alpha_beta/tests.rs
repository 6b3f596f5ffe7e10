use super::{OutOfNodes, Proof, Search, wins_within};
use crate::engine::model::{Model, spot};
use crate::game::UltimateGame;
use crate::game::testing::{random_ultimate_game, rng};
use crate::rules::UltimatePosition;

/// From seeded random games, each position with at most this many `cells` left.
fn late_positions(games: usize, cells: u32) -> Vec<(UltimatePosition, Model)> {
    let rng = &mut rng(5);
    let games: Vec<UltimateGame> = (0..games).map(|_| random_ultimate_game(rng)).collect();
    let mut all: Vec<_> = games.iter().flat_map(Model::through).collect();
    all.retain(|(position, _)| position.cells_left() <= cells);
    all
}

#[test]
fn every_proof_holds_against_the_exhaustive_search() {
    let mut counts = [0; 3];
    for (position, model) in late_positions(200, 15) {
        let mut search = Search::new(u32::MAX);
        for square in position.squares() {
            let next = model.after(spot(square));
            let (kind, holds) = match search.prove(position, square).unwrap() {
                Proof::Win => (0, next.result() == -1),
                Proof::Draw => (1, next.result() == 0),
                Proof::Loss(answer) => {
                    let is_legal = next.moves().contains(&spot(answer));
                    (2, is_legal && next.after(spot(answer)).result() == -1)
                }
            };
            assert!(holds, "{square:?} in {position:?}");
            counts[kind] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 500), "{counts:?}");
}

#[test]
fn no_win_is_quicker_than_the_quickest() {
    let mut longest = 0;
    for (position, model) in late_positions(200, 15) {
        let squares: Vec<_> = position.squares().collect();
        let quickest = Search::new(u32::MAX).quickest_win(position, &squares);
        let Some(square) = quickest.unwrap() else {
            assert!(model.result() < 1);
            continue;
        };
        let moves = (1..=8).find(|&moves| model.can_win_within(moves)).unwrap();
        assert!(model.wins_within(spot(square), moves));
        longest = longest.max(moves);
    }
    assert!(longest >= 5, "{longest}");
}

#[test]
fn a_quick_win_is_found_at_any_stage_of_a_game() {
    for (position, model) in late_positions(12, 45) {
        for square in position.squares() {
            for moves in 0..=3 {
                assert_eq!(
                    wins_within(position, square, moves),
                    model.wins_within(spot(square), moves.into())
                );
            }
        }
    }
}

#[test]
fn a_search_that_runs_out_leaves_nothing_untrue_in_its_table() {
    let mut interruptions = 0;
    for (position, _) in late_positions(20, 22) {
        for square in position.squares() {
            let mut search = Search::new(0);
            let mut nodes = 1;
            while search.prove(position, square) == Err(OutOfNodes) {
                nodes *= 2;
                search.nodes_left = nodes;
                interruptions += 1;
            }
            search.nodes_left = u32::MAX;
            let [resumed, whole] = [search, Search::new(u32::MAX)]
                .map(|mut search| std::mem::discriminant(&search.prove(position, square).unwrap()));
            assert_eq!(resumed, whole);
        }
    }
    assert!(interruptions > 1000, "{interruptions}");
}
