use crate::coach::ultimate::judged::judge_peoples_moves;
use crate::coach::ultimate::judgement::RatedMove;
use crate::coach::ultimate::testing::games;
use crate::coach::{self, Judge};
use crate::console::testing::printed;
use crate::engine::Outcome;
use crate::engine::alpha_beta::Search;
use crate::game::{Game, Level, Opponent};
use crate::rules::Mark;

const OF_AN_OPEN_MOVE: [&str; 3] = [
    " is in doubt.",
    " can be beaten. X played",
    " does not force a win.",
];

#[test]
fn a_review_on_two_threads_says_of_each_move_what_a_retry_would() {
    let opponent = Opponent::Computer(Level::Random);
    let mut blamed = 0;
    for game in games(4).into_iter().map(Game::Ultimate) {
        let judge = || Judge::default();
        let review = printed(
            || None,
            |console| coach::review(console, &mut judge(), &game, opponent),
        );
        let (mut has_a_mistake, mut has_an_open_move) = (false, false);
        for (number, played) in (1..).zip(game.moves()) {
            let named = review.split_once(&format!("\nMove {number}: X played "));
            let is_in_doubt = OF_AN_OPEN_MOVE
                .iter()
                .any(|words| review.contains(&format!("\nMove {number}{words}")));
            if played.mover() == Mark::O {
                assert!(named.is_none() && !is_in_doubt);
                continue;
            }
            let retry = printed(
                || None,
                |console| coach::verdict(console, &mut judge(), played, opponent),
            );
            has_a_mistake |= retry.contains("That is a mistake.");
            has_an_open_move |= retry.contains("I cannot work");
            assert!(!is_in_doubt || retry.contains("I cannot work"));
            if let Some((_, told)) = named {
                let cost = told
                    .lines()
                    .next()
                    .unwrap()
                    .rsplit(", and ")
                    .next()
                    .unwrap();
                let cost = cost.replace("fell", "fall").replace("missed", "miss");
                assert!(retry.contains(&format!("That is a mistake. You {cost}")));
                blamed += 1;
            }
        }
        assert_eq!(review.contains("\n  Better: "), has_a_mistake);
        assert!(review.matches("\n  Better: ").count() <= 3);
        assert_eq!(
            OF_AN_OPEN_MOVE
                .iter()
                .flat_map(|words| review.matches(words))
                .count(),
            has_an_open_move.into()
        );
    }
    assert!(blamed > 3, "{blamed}");
}

#[test]
fn what_the_rest_of_a_game_proves_of_a_move_is_what_a_long_search_finds() {
    let mut checked = 0;
    for game in games(12) {
        let judge = &mut Judge::default();
        for one in judge_peoples_moves(judge, &game, Opponent::Human, |_, _| {}) {
            let RatedMove { start, square, .. } = one.played;
            let is_news = !one.judgement.rated(square).is_proved()
                && (one.bounds.at_least > Outcome::Loss || one.bounds.at_most < Outcome::Win);
            if is_news && let Ok(proof) = Search::new(30_000_000).prove(start, square) {
                assert!((one.bounds.at_least..=one.bounds.at_most).contains(&proof.outcome()));
                checked += 1;
            }
        }
    }
    assert!(checked > 2, "{checked}");
}
