//! The network in floating point, and how it learns: stochastic gradient descent.

use rand::{Rng, RngExt};

use crate::engine::self_taught::inputs::INPUTS;
use crate::engine::self_taught::network::{
    BIASES, HEAD_SCALE, HIDDEN_SIZE, ROWS, UNIT_SCALE, squash,
};

const LANES: usize = 16;

/// A position as the network sees it, and the value that it should give.
pub struct EncodedSample {
    pub active: Vec<usize>,
    pub head: usize,
    pub target: f32,
}

/// Has the same rows as the network that plays.
#[derive(Clone)]
pub struct Learner {
    rows: Vec<[f32; HIDDEN_SIZE]>,
}

impl Learner {
    /// Small random weights, with biases that start every unit between its two limits.
    pub fn random(rng: &mut impl Rng) -> Self {
        let mut rows = vec![[0.0; HIDDEN_SIZE]; ROWS];
        for weight in rows.as_flattened_mut() {
            *weight = rng.random_range(-0.05..0.05);
        }
        rows[BIASES] = [0.3; HIDDEN_SIZE];
        Self { rows }
    }

    /// Moves each weight a little against its share of the error (backpropagation).
    /// Returns the squared error that the sample had before.
    pub fn learn(&mut self, sample: &EncodedSample, rate: f32) -> f32 {
        let units = self.units(sample);
        let total = self.total(&units, sample);
        let error = squash(total) - sample.target;

        // By the chain rule, from the output backwards. The slope of `squash` is (1 + x²)^-1.5.
        let spread = 1.0 + total * total;
        let step = rate * error / (spread * spread.sqrt());
        let head = &mut self.rows[sample.head];
        let mut unit_steps = [0.0; HIDDEN_SIZE];
        for unit in 0..HIDDEN_SIZE {
            let clipped = units[unit];
            let slope = if clipped < 1.0 { 2.0 * clipped } else { 0.0 };
            unit_steps[unit] = step * head[unit] * slope;
            head[unit] = (head[unit] - step * clipped * clipped).clamp(-1.0, 1.0);
        }
        for &input in sample.active.iter().chain(&[BIASES]) {
            for (weight, step) in self.rows[input].iter_mut().zip(&unit_steps) {
                *weight -= step;
            }
        }
        error * error
    }

    /// Each unit's sum, clipped.
    fn units(&self, sample: &EncodedSample) -> [f32; HIDDEN_SIZE] {
        let mut sums = self.rows[BIASES];
        for &input in &sample.active {
            for (sum, weight) in sums.iter_mut().zip(&self.rows[input]) {
                *sum += weight;
            }
        }
        sums.map(|sum| sum.clamp(0.0, 1.0))
    }

    fn total(&self, units: &[f32; HIDDEN_SIZE], sample: &EncodedSample) -> f32 {
        // The compiler may not reorder a sum of floats, so to be vectorised it must be many sums.
        let mut lanes = [0.0; LANES];
        let head = self.rows[sample.head].as_chunks::<LANES>().0;
        for (units, weights) in units.as_chunks::<LANES>().0.iter().zip(head) {
            for lane in 0..LANES {
                lanes[lane] += units[lane] * units[lane] * weights[lane];
            }
        }
        lanes.iter().sum()
    }

    /// The weights rounded to integers (quantised), as the network that plays reads them.
    #[expect(clippy::cast_possible_truncation, reason = "the weights are small")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (number, row) in self.rows.iter().enumerate() {
            let scale = if number <= INPUTS {
                UNIT_SCALE
            } else {
                HEAD_SCALE
            };
            for weight in row {
                let rounded = (weight * f32::from(scale)).round() as i16;
                bytes.extend(rounded.to_le_bytes());
            }
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::self_taught::inputs::Inputs;
    use crate::engine::self_taught::network::{Network, head_row};
    use crate::game::testing::{rng, ultimate_position};
    use crate::rules::UltimatePosition;

    fn sample() -> (UltimatePosition, EncodedSample) {
        let position = ultimate_position("21 12 24 42 27 75 53 39");
        let active = Inputs::of(&position).active().collect();
        (
            position,
            EncodedSample {
                active,
                head: head_row(position.in_play()),
                target: 0.8,
            },
        )
    }

    fn evaluate(learner: &Learner, sample: &EncodedSample) -> f32 {
        squash(learner.total(&learner.units(sample), sample))
    }

    #[test]
    fn each_weight_moves_as_the_numerical_gradient_says() {
        let (_, sample) = sample();
        let before = Learner::random(&mut rng(1));
        let mut after = before.clone();
        after.learn(&sample, 1.0);

        let mut moved = 0;
        for row in [
            sample.active[0],
            sample.active[5],
            BIASES,
            sample.head,
            INPUTS - 1,
        ] {
            for unit in 0..HIDDEN_SIZE {
                let loss = |nudge: f32| {
                    let mut nudged = before.clone();
                    nudged.rows[row][unit] += nudge;
                    (evaluate(&nudged, &sample) - sample.target).powi(2) / 2.0
                };
                let gradient = (loss(0.01) - loss(-0.01)) / 0.02;
                let step = before.rows[row][unit] - after.rows[row][unit];
                assert!((step - gradient).abs() < 0.0003, "{step} for {gradient}");
                moved += usize::from(step.abs() > 0.003);
            }
        }
        assert!(moved > 2 * HIDDEN_SIZE, "{moved}");
    }

    #[test]
    fn the_network_in_integers_evaluates_as_the_learner_does() {
        let (position, sample) = sample();
        let mut learner = Learner::random(&mut rng(2));
        for _ in 0..20 {
            learner.learn(&sample, 0.02);
        }
        let in_integers = Network::from_bytes(&learner.to_bytes()).evaluate(&position);
        assert!(in_integers > 0.3 && (in_integers - evaluate(&learner, &sample)).abs() < 0.02);
    }
}
