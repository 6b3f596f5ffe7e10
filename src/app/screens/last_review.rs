//! A review of ultimate takes a while, so the last one is kept for `t`, or for another look.

use crate::coach::ultimate::review::{self, Review};
use crate::console::Console;
use crate::game::{LargeGame, Opponent};
use crate::words::ultimate::review as review_words;

#[derive(Default)]
pub struct LastReview(Option<(LargeGame, Opponent, Review)>);

impl LastReview {
    pub(super) fn of(
        &mut self,
        console: &mut Console,
        game: &LargeGame,
        opponent: Opponent,
    ) -> &Review {
        self.0
            .take_if(|(reviewed, against, _)| !is_same(game, reviewed) || *against != opponent);
        let (_, _, review) = self.0.get_or_insert_with(|| {
            let progress = |done, all| console.progress(review_words::THINKING, done, all);
            (
                game.clone(),
                opponent,
                review::review(game, opponent, review::ROUNDS, progress),
            )
        });
        review
    }
}

/// A board that was chosen since makes no difference.
fn is_same(game: &LargeGame, other: &LargeGame) -> bool {
    game.first() == other.first() && game.moves() == other.moves()
}
