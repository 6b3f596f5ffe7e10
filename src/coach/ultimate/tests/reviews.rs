use super::claims::{assert_plays_out, assert_tells_apart, games};
use crate::coach::ultimate::review::review;
use crate::game::testing::{cell, large_game};
use crate::game::{Level, Opponent};
use crate::rules::Mark;
use crate::words::ultimate::review::costly_move;
use crate::words::voice::Voice;

const ROUNDS: u32 = 6_000;

#[test]
fn a_review_explains_only_people_and_why_is_a_harm_that_the_better_move_avoids() {
    let mut all = Vec::new();
    for game in games(30) {
        let review = review(&game, Opponent::Computer(Level::Random), ROUNDS, |_, _| {});
        assert_eq!(review.chances.len(), game.moves().len() + 1);
        for costly in &review.costly {
            assert_eq!(
                (costly.mover(), costly.played.square()),
                (Mark::X, game.moves()[costly.number - 1])
            );
            assert_plays_out(&costly.played);
            assert_plays_out(&costly.better);
            assert_tells_apart(&costly.contrast, &costly.better.line, &costly.played.line);

            let text = costly_move(
                costly,
                Voice {
                    you: None,
                    has_pictures: true,
                },
            );
            let why = text.lines().nth(1).unwrap();
            let harms = [
                "It lets O ",
                "It lets a forced win slip",
                "It misses ",
                "The harm lies",
            ];
            assert!(
                harms
                    .iter()
                    .any(|harm| why.starts_with(&format!("  Why: {harm}"))),
                "{text}"
            );
        }
        all.extend(review.costly);
    }
    let unseen = all.iter().filter(|costly| !costly.can_be_seen()).count();
    assert!(
        all.len() > 60 && unseen * 5 < all.len(),
        "{unseen} of {}",
        all.len()
    );
}

#[test]
fn a_board_that_was_chosen_after_the_last_move_changes_no_chance() {
    let mut game = large_game(
        "38 89 93 39 98 84 48 81 19 99 94 42 25 57 76 65 53 36 68 87 75 56 61 14 47 79 95 54 49 92 \
         21 12 27 71 17 72 29 96 63 32 64 16 67 78 35 51 13 31 15 33",
    );
    game.choose(cell(9)).unwrap();
    let chances = review(&game, Opponent::Human, ROUNDS, |_, _| {}).chances;
    assert!(chances[50] > 0.999);
}
