//! Makes the weights from nothing, by self-play.
//!
//! ```text
//! network --search--> games --> samples --gradient descent--> a better network --> ...
//! ```
//!
//! One turn of that loop is a generation. All work is counted and all chance is seeded, so the same
//! weights come out on any machine.

mod augmentation;
mod learner;
pub mod self_play;

use std::collections::VecDeque;
use std::thread;

use rand::RngExt;

use self::augmentation::Augmentation;
use self::learner::Learner;
use self::self_play::Sample;
use super::on_two_threads;
use crate::engine::self_taught::network::Network;
use crate::random::{self, Generator};
use crate::rules::Symmetry;

pub const GENERATIONS: u16 = 1_800;
pub const GAMES_PER_GENERATION: u16 = 700;
/// Many quick games teach more than a few slow ones, above all while the network is young.
const FIRST_ROUNDS: u16 = 20;
const MORE_ROUNDS_EVERY: u16 = 36;
/// The learning rate falls from this, in a straight line, to nothing.
const FIRST_RATE: f32 = 0.02;
/// How often each sample is trained on, on average.
const REPETITIONS: usize = 5;
/// Samples are drawn at random from this many of the latest generations (a replay buffer).
const REPLAY_GENERATIONS: usize = 16;

pub struct Training {
    learner: Learner,
    /// The samples of each recent generation.
    recent: VecDeque<Vec<Sample>>,
    pub generation: u16,
    rng: Generator,
}

impl Training {
    pub fn from_nothing() -> Self {
        let mut rng = random::generator(Some(0));
        Self {
            learner: Learner::random(&mut rng),
            recent: VecDeque::new(),
            generation: 0,
            rng,
        }
    }

    /// As `weights.bin` holds them.
    pub fn weights(&self) -> Vec<u8> {
        self.learner.to_bytes()
    }

    /// Plays a generation, and meanwhile learns from the earlier ones. Returns the mean squared error
    /// of that learning.
    pub fn next_generation(&mut self, games: u16) -> f32 {
        let network = Network::from_bytes(&self.weights());
        let generation = self.generation;
        let rounds = FIRST_ROUNDS + generation / MORE_ROUNDS_EVERY;
        let play = |number| {
            let seed = u64::from(generation) * u64::from(games) + u64::from(number);
            self_play::play(&network, rounds, &mut random::generator(Some(seed)))
        };
        let (played, error) = thread::scope(|scope| {
            let learning = scope.spawn(|| self.learn());
            (on_two_threads(games, play), learning.join())
        });

        self.recent.push_front(played.concat());
        self.recent
            .truncate(REPLAY_GENERATIONS.min(2 + usize::from(generation) / 4));
        self.generation += 1;
        error.expect("learning does not panic")
    }

    fn learn(&mut self) -> f32 {
        let rate = FIRST_RATE * f32::from(GENERATIONS - self.generation) / f32::from(GENERATIONS);
        let turns = Symmetry::all().map(Augmentation::new);
        let steps = REPETITIONS * self.recent.front().map_or(0, Vec::len);
        let mut errors = 0.0;
        let mut count: f32 = 0.0;
        for _ in 0..steps {
            let samples = &self.recent[self.rng.random_range(0..self.recent.len())];
            let sample = &samples[self.rng.random_range(0..samples.len())];
            let turn = &turns[self.rng.random_range(0..turns.len())];
            errors += self
                .learner
                .learn(&turn.encode(sample), rate * sample.weight());
            count += 1.0;
        }
        errors / count.max(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::self_taught::network::TRAINED;
    use crate::random;

    fn trained(generations: u16) -> Vec<u8> {
        let mut training = Training::from_nothing();
        while training.generation < generations {
            training.next_generation(GAMES_PER_GENERATION / 20);
        }
        training.weights()
    }

    #[test]
    fn a_little_training_lowers_the_error_on_games_that_it_has_not_seen() {
        let rng = &mut random::generator(Some(u64::MAX));
        let unseen: Vec<_> = (0..40)
            .flat_map(|_| self_play::play(&TRAINED, 50, rng))
            .collect();
        let error = |weights: Vec<u8>| -> f32 {
            let network = Network::from_bytes(&weights);
            let miss = |sample: &Sample| network.evaluate(&sample.position) - sample.value;
            unseen
                .iter()
                .map(|sample| sample.weight() * miss(sample).powi(2))
                .sum()
        };
        let before = error(trained(0));
        let after = error(trained(15));
        assert!(after < 0.9 * before, "{after} after {before}");
    }

    #[test]
    fn a_little_training_gives_the_pinned_weights() {
        let checksum = |weights: Vec<u8>| {
            let mix = |sum: u64, byte| sum.wrapping_mul(31).wrapping_add(u64::from(byte));
            weights.into_iter().fold(0, mix)
        };
        // A change here means that `weights.bin` can no longer be made again.
        assert_eq!(checksum(trained(4)), 11_959_412_295_518_197_397);
    }
}
