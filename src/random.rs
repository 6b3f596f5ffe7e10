//! The one source of random numbers.

use rand::SeedableRng;

/// Unlike `StdRng`, this generator gives the same numbers on every platform.
pub type Generator = rand::rngs::Xoshiro256PlusPlus;

/// Without a seed, each run differs.
pub fn generator(seed: Option<u64>) -> Generator {
    seed.map_or_else(rand::make_rng, Generator::seed_from_u64)
}
