use crate::coach::Judge;
use crate::coach::ultimate::review::review;
use crate::coach::ultimate::testing::games;
use crate::coach::ultimate::verdict::Verdict;
use crate::game::{Level, Opponent};
use crate::rules::Mark;

#[test]
fn the_review_on_two_threads_and_a_retry_agree_on_every_move() {
    let mut mistakes = 0;
    for game in games(3) {
        let opponent = Opponent::Computer(Level::Random);
        let review = review(&mut Judge::default(), &game, opponent, |_, _| {});
        assert_eq!(review.standings.len(), game.moves().len() + 1);
        let costs: Vec<_> = review.mistakes.iter().map(|(_, one)| one.cost()).collect();
        assert!(costs.len() <= 3 && costs.iter().rev().is_sorted());

        for (number, (position, square)) in (1..).zip(game.turns()) {
            let listed = review.mistakes.iter().find(|&&(at, _)| at == number);
            if position.turn() == Mark::O {
                assert!(listed.is_none());
                continue;
            }
            let judge = &mut Judge::default();
            let Verdict::Mistake(mistake) = judge.verdict(position, square) else {
                assert!(listed.is_none());
                continue;
            };
            assert_eq!(review.standings[number], mistake.played.standing);
            assert_eq!(
                judge.verdict(position, mistake.better.square),
                Verdict::Good
            );
            let is_crowded_out = costs.get(2) >= Some(&mistake.cost());
            let is_too_late = !mistake.better.standing.has_a_real_chance() && !costs.is_empty();
            match listed {
                Some(&(_, listed)) => assert_eq!(listed, mistake),
                None => assert!(is_crowded_out || is_too_late),
            }
        }
        mistakes += costs.len();
    }
    assert!(mistakes > 3, "{mistakes}");
}
