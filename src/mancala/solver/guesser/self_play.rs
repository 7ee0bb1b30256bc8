//! Games that a network plays against itself, turned into examples for `examples/train/`.

use std::cmp::Reverse;
use std::ops::Range;

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::search::Search;
use super::{Guessable, Guesser, MARBLE, Network, network};
use crate::mancala::solver::kalah::Kalah;
use crate::mancala::solver::packed::{Bestemshe, Mangala, Oware, Toguz};
use crate::mancala::{Board, Player, Position, ROW_LENGTHS};
use crate::search::Budget;

/// One input for each hole and each row.
const MOST_INPUTS_ON: usize = 2 * (*ROW_LENGTHS.end() as usize + 1);
/// A game opens with up to this many sowings at random, and later one in `RARELY` is at random too.
/// Otherwise the network would never see the positions that people get into.
const LONGEST_OPENING: u32 = 12;
const RARELY: u32 = 25;
/// An example is this much what came of the game from the next move on, and the rest is what the
/// search expected. The result alone is too noisy, and the search alone too short-sighted.
const HINDSIGHT: f32 = 0.75;
/// A game that is longer than this is left there.
const MOST_MOVES: usize = 600;

/// A position, and what the network should have guessed.
#[derive(Clone, Copy)]
pub struct Example {
    inputs: [u16; MOST_INPUTS_ON],
    inputs_on: u8,
    /// Which of the output's weights count.
    pub phase: u8,
    /// The marbles that the mover goes on to gain on the opponent.
    pub gain: f32,
}

impl Example {
    /// The inputs that the position switches on.
    pub fn inputs(&self) -> impl Iterator<Item = usize> {
        self.inputs[..self.inputs_on.into()]
            .iter()
            .map(|&input| input.into())
    }

    fn new<P: Guessable>(position: P, gain: f32) -> Self {
        let mut example = Self {
            inputs: [0; MOST_INPUTS_ON],
            inputs_on: 0,
            phase: network::phase(position) as u8,
            gain,
        };
        network::switch_on(position, |input| {
            example.inputs[usize::from(example.inputs_on)] = input as u16;
            example.inputs_on += 1;
        });
        example
    }
}

/// A game that has a network.
pub struct Course {
    /// How many inputs its network has.
    pub inputs: usize,
    start: Position,
    play: fn(&Position, &Network, u8, Range<u64>) -> Vec<Example>,
}

impl Course {
    /// By the board's name on the command line.
    pub fn named(id: &str) -> Option<Self> {
        let board = Board::all().find(|board| board.rules().id == id)?;
        match board {
            Board::Kalah => Some(Self::of::<Kalah>(board)),
            Board::Oware => Some(Self::of::<Oware>(board)),
            Board::Toguz => Some(Self::of::<Toguz>(board)),
            Board::Bestemshe => Some(Self::of::<Bestemshe>(board)),
            Board::Mangala => Some(Self::of::<Mangala>(board)),
            _ => None,
        }
    }

    fn of<P: Guessable>(board: Board) -> Self {
        Self {
            inputs: network::inputs::<P>(),
            start: Position::start(board, Player::One),
            play: play_games::<P>,
        }
    }

    /// Plays a game for each seed, looking so many turns ahead.
    pub fn play(&self, network: &Network, turns: u8, seeds: Range<u64>) -> Vec<Example> {
        (self.play)(&self.start, network, turns, seeds)
    }
}

/// A move of such a game.
struct Turn<P> {
    position: P,
    /// The gain that the search expected.
    expected: f32,
    /// Whether the move was the search's own, so that what came of it says something of the position.
    was_best: bool,
    banked: f32,
    extra_turn: bool,
}

fn play_games<P: Guessable>(
    start: &Position,
    network: &Network,
    turns: u8,
    seeds: Range<u64>,
) -> Vec<Example> {
    let mut guesser = Guesser {
        search: Search::new(network, 1),
    };
    // It plays for marbles alone, as the network guesses them.
    guesser.search.worth_of_a_win = 0;
    let mut examples = Vec::new();
    for seed in seeds {
        let start = P::of(start).unwrap_or_default();
        let game = play_game(&mut guesser, start, turns, &mut Pcg32::new(seed, 0));
        add_examples(&game, &mut examples);
    }
    examples
}

/// The end zones are emptied after each move, so that no game stops early for being won.
fn play_game<P: Guessable>(
    guesser: &mut Guesser<P>,
    mut position: P,
    turns: u8,
    random: &mut Pcg32,
) -> Vec<Turn<P>> {
    let opening = (random.next_u32() % LONGEST_OPENING) as usize + 1;
    let mut game = Vec::new();
    guesser.search.path.clear();
    while game.len() < MOST_MOVES {
        guesser.search.path.push(position);
        let mut candidates = guesser.candidates_from(position, 0..P::ROW_LENGTH);
        if candidates.is_empty() {
            game.push(Turn::last(position));
            break;
        }
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        let _ = guesser.put_best_first(&mut candidates, turns, &mut Budget::unlimited());
        let is_at_random = game.len() < opening || random.next_u32().is_multiple_of(RARELY);
        let index = if is_at_random {
            random.next_u32() as usize % candidates.len()
        } else {
            0
        };
        let step = candidates[index].step;
        game.push(Turn {
            position,
            expected: candidates[0].score as f32 / MARBLE as f32,
            was_best: index == 0 && !step.ends_game,
            banked: step.sown.for_sower(step.sown.next.movers_lead()) as f32,
            extra_turn: step.sown.extra_turn,
        });
        if step.ends_game {
            break;
        }
        position = step.sown.next.with_empty_end_zones();
    }
    game
}

impl<P: Guessable> Turn<P> {
    /// The mover has no move, and the board is swept.
    fn last(position: P) -> Self {
        Self {
            position,
            expected: position.swept_lead() as f32,
            was_best: false,
            banked: 0.0,
            extra_turn: false,
        }
    }
}

/// Works back from the end of the game.
fn add_examples<P: Guessable>(game: &[Turn<P>], examples: &mut Vec<Example>) {
    let mut next_gain: Option<f32> = None;
    for turn in game.iter().rev() {
        let mut gain = turn.expected;
        if let (Some(next_gain), true) = (next_gain, turn.was_best) {
            let in_hindsight = turn.banked
                + if turn.extra_turn {
                    next_gain
                } else {
                    -next_gain
                };
            gain += HINDSIGHT * (in_hindsight - gain);
        }
        examples.push(Example::new(turn.position, gain));
        next_gain = Some(gain);
    }
}
