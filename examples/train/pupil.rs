//! A network while it learns: the same sums as the real one's, but in fractions. It learns by
//! gradient descent, with each weight's step scaled as in Kingma and Ba's Adam.

use std::array;

use boardgames_tui::internal::network::{INPUT_ONE, LARGEST_OUTPUT, NEURONS, OUTPUT_ONE, PHASES};
use boardgames_tui::internal::self_play::Example;
use rand_core::Rng;
use rand_pcg::Pcg32;

/// The sum of all the inputs that are on must fit 16 bits.
const LARGEST_INPUT_WEIGHT: f32 = 4.0;
const LARGEST_OUTPUT_WEIGHT: f32 = LARGEST_OUTPUT as f32 / OUTPUT_ONE as f32;
/// A guess that is out by more marbles than this is mostly one that no glance could have made, so
/// it counts for no more.
const LARGEST_MISS: f32 = 3.0;
/// How much of the running averages of a slope, and of its square, is kept at each step.
const MOMENTUM_KEPT: f32 = 0.9;
const SPREAD_KEPT: f32 = 0.999;
/// Keeps the weights of inputs that are seldom on from leaping.
const LEAST_SPREAD: f32 = 0.01;

/// A number for each neuron.
type Line = [f32; NEURONS];

/// Each list has a line for each phase, and then one for each input.
pub struct Pupil {
    weights: Vec<Line>,
    momenta: Vec<Line>,
    spreads: Vec<Line>,
}

impl Pupil {
    pub fn new(inputs: usize, random: &mut Pcg32) -> Self {
        let mut between = |least: f32, most: f32| -> Line {
            array::from_fn(|_| {
                least + (most - least) * (random.next_u32() as f32 / u32::MAX as f32)
            })
        };
        let mut weights = vec![between(-1.0, 1.0); PHASES];
        // Every neuron begins by firing a little, since one that never fires cannot learn.
        weights.extend((0..inputs).map(|_| between(-0.01, 0.04)));
        Self {
            momenta: vec![[0.0; NEURONS]; weights.len()],
            spreads: vec![[1.0; NEURONS]; weights.len()],
            weights,
        }
    }

    /// Each neuron's sum, held between 0 and 1, and by how many marbles the guess is too high.
    fn guess(&self, example: &Example) -> (Line, f32) {
        let mut sums = [0.0; NEURONS];
        for input in example.inputs() {
            add(&mut sums, &self.weights[PHASES + input]);
        }
        let held = sums.map(|sum| sum.clamp(0.0, 1.0));
        let outputs = &self.weights[usize::from(example.phase)];
        let shares: Line = array::from_fn(|neuron| outputs[neuron] * held[neuron] * held[neuron]);
        (held, shares.iter().sum::<f32>() - example.gain)
    }

    /// By how many marbles a guess is out, on average.
    pub fn error(&self, examples: &[Example]) -> f32 {
        let misses = examples.iter().map(|example| self.guess(example).1.abs());
        misses.sum::<f32>() / examples.len() as f32
    }

    pub fn learn(&mut self, batch: &[Example], rate: f32) {
        let mut slopes = vec![[0.0; NEURONS]; self.weights.len()];
        for example in batch {
            self.add_slopes(example, &mut slopes);
        }
        for (line, slopes) in slopes.iter().enumerate() {
            self.step_down(line, slopes, rate);
        }
    }

    /// Adds how fast this example's miss grows with each weight.
    fn add_slopes(&self, example: &Example, slopes: &mut [Line]) {
        let (held, miss) = self.guess(example);
        let miss = miss.clamp(-LARGEST_MISS, LARGEST_MISS);
        let phase = usize::from(example.phase);
        add(&mut slopes[phase], &held.map(|held| miss * held * held));
        let by_sum: Line = array::from_fn(|neuron| {
            let firing_slope = if held[neuron] < 1.0 {
                2.0 * held[neuron]
            } else {
                0.0
            };
            miss * self.weights[phase][neuron] * firing_slope
        });
        for input in example.inputs() {
            add(&mut slopes[PHASES + input], &by_sum);
        }
    }

    fn step_down(&mut self, line: usize, slopes: &Line, rate: f32) {
        let largest = if line < PHASES {
            LARGEST_OUTPUT_WEIGHT
        } else {
            LARGEST_INPUT_WEIGHT
        };
        let (weights, momenta, spreads) = (
            &mut self.weights[line],
            &mut self.momenta[line],
            &mut self.spreads[line],
        );
        for (neuron, &slope) in slopes.iter().enumerate() {
            // A number that shrinks for ever gets very slow to work with.
            let slope = slope + 1e-9;
            momenta[neuron] = MOMENTUM_KEPT * momenta[neuron] + (1.0 - MOMENTUM_KEPT) * slope;
            spreads[neuron] = SPREAD_KEPT * spreads[neuron] + (1.0 - SPREAD_KEPT) * slope * slope;
            let step = rate * momenta[neuron] / (spreads[neuron] + LEAST_SPREAD).sqrt();
            weights[neuron] = (weights[neuron] - step).clamp(-largest, largest);
        }
    }

    /// The network's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (line, weights) in self.weights.iter().enumerate() {
            let one = if line < PHASES { OUTPUT_ONE } else { INPUT_ONE };
            for weight in weights {
                bytes.extend(((weight * f32::from(one)).round() as i16).to_le_bytes());
            }
        }
        bytes
    }
}

fn add(sums: &mut Line, more: &Line) {
    for (sum, more) in sums.iter_mut().zip(more) {
        *sum += more;
    }
}
