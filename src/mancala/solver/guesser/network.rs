//! A very small neural network, which guesses how many more marbles than the opponent the mover
//! will still win. `examples/train/` teaches it, from games that it plays against itself.
//!
//! Each hole switches one input on, by its count, and so does each row, by its total. A neuron adds
//! up its weights for those inputs, and fires with the square of that sum, held between 0 and 1. The
//! guess is a weighted sum of the firings, with other weights for each phase of the game.
//!
//! It works in whole numbers, so that every machine makes the same guess.

use wide::{i16x8, i32x4};

use super::{Guessable, Half, MARBLE};

/// All of them are in one layer.
pub const NEURONS: usize = 64;
/// The game is cut into this many phases, by the marbles in play.
pub const PHASES: usize = 8;
/// The whole number that stands for an input's weight of 1.
pub const INPUT_ONE: i16 = 255;
/// The same for an output's weight, which is in marbles.
pub const OUTPUT_ONE: i16 = 32;
/// No output's weight is larger, so that a product with a sum fits 16 bits.
pub const LARGEST_OUTPUT: i16 = i16::MAX / INPUT_ONE;

const INPUTS_FOR_A_ROW: usize = 64;
const INPUTS_FOR_A_HOLE: usize = 32;
/// A hole's last input says that it is a tuzdyk.
const TUZDYK: u8 = INPUTS_FOR_A_HOLE as u8 - 1;
/// From this count on, a hole's input tells only whether it is odd or even.
const MANY: u8 = TUZDYK - 2;

/// Which of its inputs a hole switches on. Looking it up is quicker than working it out.
const STATE_BY_COUNT: [u8; 256] = {
    let mut states = [0; 256];
    let mut count = 0;
    while count < states.len() {
        let marbles = count as u8;
        states[count] = if marbles < MANY {
            marbles
        } else {
            MANY + (marbles - MANY) % 2
        };
        count += 1;
    }
    states[Half::TUZDYK as usize] = TUZDYK;
    states
};

const LANES: usize = 8;
/// A weight for each neuron. It fills whole lines of the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Weights([i16x8; NEURONS / LANES]);

/// One game's weights.
pub struct Network {
    /// One entry for each phase, and then one for each input.
    weights: Vec<Weights>,
}

/// How many inputs a game has.
pub(super) fn inputs<P: Guessable>() -> usize {
    2 * inputs_for_a_half::<P>()
}

fn inputs_for_a_half<P: Guessable>() -> usize {
    INPUTS_FOR_A_ROW + usize::from(P::ROW_LENGTH) * INPUTS_FOR_A_HOLE
}

/// Names each input that this position switches on. The end zones have none, since what is
/// already won makes no difference to what is still to be.
#[inline(always)]
pub(super) fn switch_on<P: Guessable>(position: P, mut input: impl FnMut(usize)) {
    let [mover, waiter] = position.halves();
    switch_on_half::<P>(&mover, 0, &mut input);
    switch_on_half::<P>(&waiter, inputs_for_a_half::<P>(), &mut input);
}

#[inline(always)]
fn switch_on_half<P: Guessable>(half: &Half, first: usize, input: &mut impl FnMut(usize)) {
    let marbles_for_each_input = if P::MARBLES < INPUTS_FOR_A_ROW as i32 {
        1
    } else {
        2
    };
    input(first + (half.in_row as usize / marbles_for_each_input).min(INPUTS_FOR_A_ROW - 1));
    for hole in 0..usize::from(P::ROW_LENGTH) {
        let state = usize::from(STATE_BY_COUNT[usize::from(half.holes[hole])]);
        // The remainder changes nothing, but spares a check of the index.
        input(first + INPUTS_FOR_A_ROW + hole * INPUTS_FOR_A_HOLE + state % INPUTS_FOR_A_HOLE);
    }
}

/// From 0 at the end of the game. The phases are shorter there, where each marble matters more.
#[inline]
pub(super) fn phase<P: Guessable>(position: P) -> usize {
    let phase = position.marbles_in_play() as usize * (PHASES + 2) / P::MARBLES as usize;
    phase.min(PHASES - 1)
}

impl Network {
    /// A network's file is its weights, each in two bytes with the lower first.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (pairs, _) = bytes.as_chunks();
        let numbers: Vec<i16> = pairs.iter().copied().map(i16::from_le_bytes).collect();
        let (lanes, _) = numbers.as_chunks();
        let lanes: Vec<i16x8> = lanes.iter().copied().map(i16x8::new).collect();
        Self {
            weights: lanes.as_chunks().0.iter().copied().map(Weights).collect(),
        }
    }

    /// The mover's final lead, where a marble counts for `MARBLE`.
    #[inline]
    pub(in crate::mancala::solver) fn score<P: Guessable>(&self, position: P) -> i32 {
        const WHOLE_MARBLE: i32 = INPUT_ONE as i32 * INPUT_ONE as i32 * OUTPUT_ONE as i32;
        let (by_phase, by_input) = self.weights.split_at(PHASES);
        let by_input = &by_input[..inputs::<P>()];
        let Weights(mut sums) = Weights::default();
        switch_on(position, |input| {
            for (sum, &weight) in sums.iter_mut().zip(&by_input[input].0) {
                *sum += weight;
            }
        });

        let mut total = i32x4::ZERO;
        for (sum, &weight) in sums.into_iter().zip(&by_phase[phase(position)].0) {
            let held = sum.max(i16x8::ZERO).min(i16x8::splat(INPUT_ONE));
            total += (held * weight).dot(held);
        }
        let at_stake = MARBLE * position.marbles_in_play();
        let gain = total.reduce_add() / (WHOLE_MARBLE / MARBLE);
        MARBLE * position.movers_lead() + gain.clamp(-at_stake, at_stake)
    }
}
