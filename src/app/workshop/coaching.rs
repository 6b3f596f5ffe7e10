//! How long the ultimate coach takes, and how often it can name nothing to see.

use std::time::{Duration, Instant};

use crate::coach::step::Step;
use crate::coach::ultimate::{hint, puzzles, review};
use crate::engine::self_taught::{Strength, game_between};
use crate::game::{Level, Opponent, Rung};
use crate::jugada_compu::Computer;
use crate::random;

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// The games are those of rungs 1 to 8 in turn, each against itself. Times are in replies of
/// level 4, to a position of the same game in which it can prove nothing yet.
pub fn report(games: u16) -> Vec<String> {
    let rng = &mut random::generator(Some(0));
    let mut hints = Vec::new();
    let mut reviews = Vec::new();
    let mut puzzles = Step::ALL.map(|_| Vec::new());
    let mut costly = Vec::new();
    for (number, rung) in
        (0..usize::from(games)).zip(Rung::all().take(8).collect::<Vec<_>>().into_iter().cycle())
    {
        let game = game_between([Strength::of(rung); 2], rng);
        let position = game.after_first(number % 17).position();
        let mut level_four = Computer::new(random::generator(Some(0)));
        let (_, reply) = timed(|| level_four.at_level(Level::Strongest, position));

        hints.push(
            timed(|| hint::hint(position, hint::ROUNDS))
                .1
                .div_duration_f32(reply),
        );
        let (review, time) =
            timed(|| review::review(&game, Opponent::Human, review::ROUNDS, |_, _| {}));
        reviews.push(time.div_duration_f32(reply));
        costly.extend(review.costly);
        for step in Step::ALL {
            puzzles[step.index()]
                .push(timed(|| puzzles::find(step, rng)).1.div_duration_f32(reply));
        }
    }

    let unseen = costly.iter().filter(|costly| !costly.can_be_seen()).count();
    let mut lines = vec![spread("a hint", hints), spread("a review", reviews)];
    for (step, times) in Step::ALL.into_iter().zip(puzzles) {
        lines.push(spread(
            &format!("a puzzle of step {}", step.number()),
            times,
        ));
    }
    lines.push(format!(
        "costly moves with nothing to see: {unseen} of {}",
        costly.len()
    ));
    lines
}

fn spread(work: &str, mut replies: Vec<f32>) -> String {
    replies.sort_by(f32::total_cmp);
    let middle = replies.get(replies.len() / 2).unwrap_or(&0.0);
    let longest = replies.last().unwrap_or(&0.0);
    format!("{work}: {middle:.2} replies of level 4, and at most {longest:.2}")
}
