//! No move is blamed without ground.

use crate::coach::Judge;
use crate::coach::ultimate::estimate::estimate;
use crate::coach::ultimate::proof::{examine, weigh_fully};
use crate::coach::ultimate::standing::Standing::{self, Estimated, Proved};
use crate::coach::ultimate::testing::games;
use crate::coach::ultimate::verdict::Verdict;
use crate::engine::Outcome::{Draw, Loss, Win};
use crate::engine::model::{Model, spot};
use crate::game::testing::ultimate_position;
use crate::rules::UltimatePosition;

/// The model gives up after this many positions.
const PATIENCE: usize = 3_000;

/// The first look is a mere glance here, so that it leaves many moves to a search of their own.
#[test]
fn a_late_move_is_a_mistake_only_if_the_model_finds_a_better_one() {
    let mut positions: Vec<_> = games(30).iter().flat_map(Model::through).collect();
    positions.retain(|(position, _)| (12..=26).contains(&position.cells_left()));
    let (mut blamed, mut cleared) = (0, 0);
    for (position, model) in positions {
        let Some(best) = model.result_within(PATIENCE) else {
            continue;
        };
        let glance = estimate(position, 30);
        for square in position.squares() {
            let result = |square| model.after(spot(square)).result_within(PATIENCE);
            let Some(played) = result(square).map(|of_the_other_side| -of_the_other_side) else {
                continue;
            };
            let was_open = Verdict::on(&glance, square) == Verdict::Open;
            match Verdict::on(&examine(glance.clone(), square), square) {
                Verdict::Mistake(mistake) => {
                    assert!(played < best, "{mistake:?}");
                    assert!(result(mistake.better.square).is_none_or(|theirs| -theirs > played));
                    blamed += usize::from(was_open);
                }
                Verdict::InALostGame => assert_eq!(best, -1),
                Verdict::Good => cleared += usize::from(was_open),
                Verdict::Open => panic!("{square:?} in {position:?}"),
            }
        }
    }
    assert!(blamed > 50 && cleared > 50, "{blamed} {cleared}");
}

const EARLY: &str = "55 51 11 13";
/// X has 36 cells or fewer before it, and no quick win.
const LATE: &str = "55 51 11 13 37 77 73 39 99 92 22 24 44 46 66 64 47 78 86 68 84 43 31 15 52 21 17 79 \
                    98 83 33 38 88 81 14 48";

/// The verdict on the last move, if the best one and it stood so.
fn verdict_if(position: UltimatePosition, best: Standing, played: Standing) -> &'static str {
    let mut judgement = weigh_fully(position);
    judgement.moves.truncate(2);
    judgement.moves[0].standing = best;
    judgement.moves[1].standing = played;
    match Verdict::on(&judgement, judgement.moves[1].square) {
        Verdict::Good => "good",
        Verdict::Mistake(_) => "mistake",
        Verdict::Open => "open",
        Verdict::InALostGame => "lost",
    }
}

#[test]
fn the_gap_between_a_proof_and_an_estimate_is_no_cost() {
    for (best, played, early, late) in [
        (Estimated(60), Estimated(56), "good", "good"),
        (Estimated(60), Estimated(55), "mistake", "open"),
        (Proved(Win), Estimated(99), "open", "open"),
        (Proved(Win), Estimated(1), "open", "open"),
        (Proved(Draw), Estimated(1), "open", "open"),
        (Estimated(99), Proved(Draw), "open", "open"),
        (Estimated(19), Proved(Loss), "open", "open"),
        (Estimated(20), Proved(Loss), "mistake", "open"),
        (Estimated(40), Proved(Loss), "mistake", "mistake"),
        (Proved(Win), Proved(Draw), "mistake", "mistake"),
        (Proved(Draw), Proved(Draw), "good", "good"),
        (Proved(Loss), Proved(Loss), "lost", "lost"),
    ] {
        let verdicts =
            [EARLY, LATE].map(|moves| verdict_if(ultimate_position(moves), best, played));
        assert_eq!(verdicts, [early, late], "{best} and {played}");
    }
}

#[test]
fn a_draw_is_not_praised_if_its_search_for_a_win_ran_out() {
    let mut judgement = weigh_fully(ultimate_position(LATE));
    judgement.moves[0].standing = Proved(Draw);
    judgement.is_cut_short = true;
    assert_eq!(
        Verdict::on(&judgement, judgement.best().square),
        Verdict::Open
    );
}

#[test]
fn to_miss_a_win_that_a_strip_can_draw_is_a_mistake_whatever_the_move_is_worth() {
    let positions = games(3).into_iter().flat_map(|game| Model::through(&game));
    let mut quick_wins = 0;
    for (position, model) in positions.filter(|(position, _)| position.move_count() > 1) {
        if model.can_win_within(3) {
            assert_eq!(verdict_if(position, Proved(Win), Estimated(99)), "mistake");
            quick_wins += 1;
        }
    }
    assert!(quick_wins > 2, "{quick_wins}");
}

#[test]
fn a_verdict_does_not_depend_on_what_was_asked_before() {
    let position = ultimate_position(LATE);
    let judge = &mut Judge::default();
    assert!(!judge.weigh(position).is_exact());
    for square in position.squares() {
        let alone = Judge::default().examine(position, square);
        assert_eq!(judge.examine(position, square), alone);
    }
    assert_eq!(judge.weigh(position), weigh_fully(position));
    let hinted = judge.hint(position).judgement.best().square;
    assert_eq!(judge.verdict(position, hinted), Verdict::Good);
}
