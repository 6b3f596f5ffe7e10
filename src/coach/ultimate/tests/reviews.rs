use std::thread;

use super::checks::games;
use crate::coach::ultimate::hint::hint;
use crate::coach::ultimate::review::review;
use crate::game::{Level, Opponent};
use crate::practice::course::is_right;
use crate::rules::{Mark, Move};

#[test]
fn the_review_the_hint_and_a_puzzle_agree_on_every_move() {
    let mut mistakes = 0;
    for game in games(3) {
        // On a thread of its own, the review leaves nothing behind for the others to copy.
        let reviewing = || review(&game, Opponent::Computer(Level::Random), |_, _| {});
        let review = thread::scope(|scope| scope.spawn(reviewing).join().unwrap());
        assert_eq!(review.chances.len(), game.moves().len() + 1);
        assert!(
            review
                .mistakes
                .is_sorted_by(|a, b| a.1.cost() >= b.1.cost())
        );

        for (number, (position, square)) in (1..).zip(game.turns()) {
            let listed = review.mistakes.iter().find(|&&(at, _)| at == number);
            if position.turn() == Mark::O {
                assert!(listed.is_none());
                continue;
            }
            let hinted = hint(position).judgement;
            let chance = hinted.rated(square).standing.chance();
            assert_eq!(review.chances[number], chance);
            assert_eq!(
                listed.is_some(),
                chance + 10 <= hinted.best().standing.chance()
            );
            assert_eq!(listed.is_none(), is_right(Move::Ultimate(position, square)));
            assert!(is_right(Move::Ultimate(position, hinted.best().square)));
            if let Some((_, mistake)) = listed {
                assert_eq!(mistake.best, hinted.best().standing);
                assert!(is_right(Move::Ultimate(position, mistake.better.square)));
            }
        }
        mistakes += review.mistakes.len();
    }
    assert!(mistakes > 3, "{mistakes}");
}
