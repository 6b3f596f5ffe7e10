use crate::coach::Judge;
use crate::coach::ultimate::judge::weigh_fully;
use crate::coach::ultimate::review::review;
use crate::coach::ultimate::testing::games;
use crate::game::{Level, Opponent};
use crate::rules::Mark;

#[test]
fn the_review_on_two_threads_and_the_hint_agree_on_every_move() {
    let mut mistakes = 0;
    for game in games(3) {
        let opponent = Opponent::Computer(Level::Random);
        let review = review(&mut Judge::default(), &game, opponent, |_, _| {});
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
            let hinted = weigh_fully(position);
            let chance = hinted.rated(square).standing.chance();
            assert_eq!(review.chances[number], chance);
            let cost = hinted.best().standing.chance() - chance;
            let is_crowded_out = review
                .mistakes
                .get(2)
                .is_some_and(|(_, third)| third.cost() >= cost);
            let is_too_late = chance + cost < 20 && !review.mistakes.is_empty();
            assert!(listed.is_some() || cost < 5 || number == 1 || is_crowded_out || is_too_late);
            assert!(listed.is_none() || (hinted.is_mistake(square) && number > 1));
            assert!(!hinted.is_mistake(hinted.best().square));
            if let Some((_, mistake)) = listed {
                assert_eq!(mistake.better.standing, hinted.best().standing);
                assert!(!hinted.is_mistake(mistake.better.square));
            }
        }
        assert!(review.mistakes.len() <= 3);
        mistakes += review.mistakes.len();
    }
    assert!(mistakes > 3, "{mistakes}");
}
