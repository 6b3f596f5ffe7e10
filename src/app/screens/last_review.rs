//! A review of ultimate takes a while, so the last one is kept for `t`, or for another look.

use crate::coach::ultimate::review::{self, Review};
use crate::console::Console;
use crate::game::{Game, LargeGame, Opponent};
use crate::words::ultimate::review as review_words;

#[derive(Default)]
pub struct LastReview(Option<(LargeGame, Opponent, Review)>);

impl LastReview {
    /// What `t` would do, if the last review was of this game and found anything.
    pub fn where_t_goes(&self, game: &Game) -> Option<String> {
        let (reviewed, _, review) = self.0.as_ref()?;
        let costliest = review
            .costly
            .first()
            .filter(|_| game.as_large().is_some_and(|game| is_same(game, reviewed)))?;
        Some(review_words::where_t_goes(costliest))
    }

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
