use std::sync::LazyLock;

use super::checks::{games, move_wins_within, recount, wins_within};
use crate::coach::Judge;
use crate::coach::passage::Voice;
use crate::coach::ultimate::count::points;
use crate::coach::ultimate::judge::{RatedMove, glance};
use crate::coach::ultimate::reason::{Mistake, Reason, why};
use crate::coach::ultimate::review::review;
use crate::coach::ultimate::variation::Variation;
use crate::engine::Outcome;
use crate::engine::testing::solve;
use crate::game::Opponent;
use crate::game::testing::{ultimate_game, ultimate_position};
use crate::rules::Mark;

const VOICE: Voice = Voice {
    you: None,
    has_pictures: true,
};

/// Every mistake that could be made in some games. A reason must hold however deep the judge looks.
static MISTAKES: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for game in games(18) {
        for (position, _) in game.turns() {
            let judgement = glance(position);
            all.extend(
                position
                    .squares()
                    .filter_map(|square| Mistake::clearest(&judgement, square)),
            );
        }
    }
    all
});

fn frames(rated: RatedMove) -> [i32; 3] {
    let shown = Variation::of(rated).0.moves().to_vec();
    recount(rated.start, shown[0], shown[1])
}

#[test]
fn a_seen_reason_can_be_recounted_from_its_frames_and_is_false_of_the_better_move() {
    let mut kinds = [0; 3];
    for &mistake in MISTAKES.iter() {
        let Some(reason) = mistake.reason().filter(|reason| !reason.is_proved()) else {
            continue;
        };
        let [own, answer, tempo] = frames(mistake.played);
        let [better_own, better_answer, better_tempo] = frames(mistake.better);
        assert!(better_own - better_answer + better_tempo >= own - answer + tempo + 2);
        match reason {
            Reason::Allows(told) => {
                assert_eq!(
                    [told.own.points, told.answer.points, told.tempo],
                    [own, answer, tempo]
                );
                assert!(answer - tempo > (better_answer - better_tempo).max(0));
                kinds[0] += 1;
            }
            Reason::Misses(gain) => {
                assert!(gain.points == better_own && better_own > own && !gain.effects.is_empty());
                kinds[1] += 1;
            }
            Reason::MissesAFreeChoice => {
                assert!(better_tempo == 4 && tempo < 4);
                kinds[2] += 1;
            }
            _ => unreachable!("the other reasons are proved"),
        }
    }
    assert!(
        kinds[0] > 100 && kinds[1] > 100 && kinds[2] > 5,
        "{kinds:?}"
    );
}

#[test]
fn the_better_move_is_no_mistake_and_is_ten_points_above_the_one_played() {
    let mut not_the_best = 0;
    for &mistake in MISTAKES.iter() {
        let better = mistake.better.standing.chance();
        assert!(better + 10 > mistake.best.chance());
        assert!(better >= mistake.played.standing.chance() + 10);
        if better < mistake.best.chance() {
            assert!(mistake.reason().is_some());
            not_the_best += 1;
        }
    }
    assert!(not_the_best > 10, "{not_the_best}");
}

#[test]
fn a_proved_reason_holds_against_the_exhaustive_search_and_its_length_is_the_shortest() {
    let mut checked = 0;
    for &mistake in MISTAKES.iter() {
        let Mistake { played, better, .. } = mistake;
        let (rated, claim) = match mistake.reason() {
            Some(Reason::Loses) => (played, Outcome::Loss),
            Some(Reason::AllowsADraw) => (played, Outcome::Draw),
            Some(Reason::MissesAWin) => (better, Outcome::Win),
            _ => continue,
        };
        let shown = Variation::of(rated);
        match (shown.moves_to_win(), claim) {
            (Some(moves), Outcome::Win) => {
                assert!(move_wins_within(rated.start, rated.square, moves));
                assert!(!move_wins_within(rated.start, rated.square, moves - 1));
            }
            (Some(moves), _) => {
                assert!(move_wins_within(rated.after(), shown.0.moves()[1], moves));
                assert!(!wins_within(rated.after(), moves - 1));
            }
            (None, _) if rated.start.cells_left() <= 22 => {
                assert_eq!(solve(rated.after()), claim.opposite());
                // The answer that is named must bring that result about.
                assert!(shown.0.moves().len() == 1 || solve(shown.0.position()) == claim);
                checked += 1;
            }
            (None, _) => {}
        }
    }
    assert!(checked > 10, "{checked}");
}

#[test]
fn a_threat_that_stood_already_is_not_the_reason_for_a_proved_loss() {
    let game = ultimate_game(
        "55 51 11 13 33 35 54 41 17 72 29 99 98 89 92 24 46 68 87 77 73 32 26 62 28 86 65 56 64 44 \
         47 74 49 95 52 22 27 71 14 45 58 83 36 66 63 38 91 96 69 94",
    );
    let mistakes = review(&mut Judge::default(), &game, Opponent::Human, |_, _| {}).mistakes;
    let (_, mistake) = mistakes.iter().find(|&&(number, _)| number == 47).unwrap();
    let text = why(mistake, VOICE).unwrap();
    assert!(
        text.ends_with("O's 6 on board 9 sends X to board 6, where every cell loses."),
        "{text}"
    );
}

#[test]
fn at_first_the_centre_counts_8_a_corner_6_and_a_side_4() {
    for (moves, worth) in [
        ("51 15 52 25 53", 8),
        ("14 41 15 51 16", 6),
        ("21 12 24 42 27", 4),
    ] {
        assert_eq!(points(ultimate_position(moves), Mark::X), worth, "{moves}");
    }
}
