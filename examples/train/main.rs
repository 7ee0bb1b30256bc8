//! Teaches a game's network from nothing, and writes it to `assets/networks/`:
//! `cargo run --release --example train oware`. The others are `toguz`, `bestemshe`, `mangala` and `kalah`.
//!
//! In each round the network plays itself, and is then fitted to the positions of its latest games.
//! Nothing here depends on the clock or the number of cores, so a run writes the same file again.

mod pupil;

use std::collections::VecDeque;
use std::process::ExitCode;
use std::{env, fs, thread};

use boardgames_tui::internal::network::Network;
use boardgames_tui::internal::self_play::{Course, Example};
use rand_core::Rng;
use rand_pcg::Pcg32;

use pupil::Pupil;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/networks");
const ROUNDS: u32 = 60;
/// A round's games are shared between this many threads.
const THREADS: u64 = 2;

/// The games look further ahead as the network gets good enough to repay it.
const FIRST_TURNS: u32 = 2;

/// Each position is learned from in this many rounds.
const ROUNDS_REMEMBERED: usize = 3;
const EXAMPLES_IN_A_STEP: usize = 512;
/// The size of a step at first. It shrinks to nothing by the last round.
const FIRST_RATE: f32 = 0.003;

/// What differs between the games, since some are longer than others and have more moves to choose from.
struct Plan {
    board: &'static str,
    games_for_a_thread: u64,
    last_turns: u32,
}

const PLANS: [Plan; 5] = [
    Plan {
        board: "kalah",
        games_for_a_thread: 2000,
        last_turns: 4,
    },
    Plan {
        board: "oware",
        games_for_a_thread: 1500,
        last_turns: 7,
    },
    Plan {
        board: "toguz",
        games_for_a_thread: 800,
        last_turns: 4,
    },
    Plan {
        board: "bestemshe",
        games_for_a_thread: 1200,
        last_turns: 6,
    },
    Plan {
        board: "mangala",
        games_for_a_thread: 1500,
        last_turns: 3,
    },
];

fn main() -> ExitCode {
    let board = env::args().nth(1).unwrap_or_default();
    let plan = PLANS.iter().find(|plan| plan.board == board);
    let (Some(course), Some(plan)) = (Course::named(&board), plan) else {
        eprintln!("Name a game: oware, toguz, bestemshe, mangala or kalah.");
        return ExitCode::FAILURE;
    };
    let path = format!("{FOLDER}/{board}.bin");
    if let Err(error) = fs::write(&path, train(&course, plan).to_bytes()) {
        eprintln!("Cannot write {path}: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn train(course: &Course, plan: &Plan) -> Pupil {
    let mut random = Pcg32::new(0, 0);
    let mut pupil = Pupil::new(course.inputs, &mut random);
    let mut latest_rounds = VecDeque::new();
    for round in 0..ROUNDS {
        let turns = FIRST_TURNS + (plan.last_turns + 1 - FIRST_TURNS) * round / ROUNDS;
        let network = Network::from_bytes(&pupil.to_bytes());
        let new_examples = play_round(course, plan, &network, turns as u8, round);
        let (count, error) = (new_examples.len(), pupil.error(&new_examples));
        eprintln!(
            "Round {round}, {turns} turns ahead: {count} new positions, misjudged by {error:.2} marbles"
        );

        latest_rounds.push_front(new_examples);
        latest_rounds.truncate(ROUNDS_REMEMBERED);
        let mut examples: Vec<Example> = latest_rounds.iter().flatten().copied().collect();
        shuffle(&mut examples, &mut random);
        let rate = FIRST_RATE * (1.0 - round as f32 / ROUNDS as f32);
        for batch in examples.chunks_exact(EXAMPLES_IN_A_STEP) {
            pupil.learn(batch, rate);
        }
    }
    pupil
}

fn play_round(
    course: &Course,
    plan: &Plan,
    network: &Network,
    turns: u8,
    round: u32,
) -> Vec<Example> {
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for thread in 0..THREADS {
            let first_seed = (u64::from(round) * THREADS + thread) * plan.games_for_a_thread;
            let seeds = first_seed..first_seed + plan.games_for_a_thread;
            threads.push(scope.spawn(move || course.play(network, turns, seeds)));
        }
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap())
            .collect()
    })
}

fn shuffle(examples: &mut [Example], random: &mut Pcg32) {
    for last in (1..examples.len()).rev() {
        examples.swap(last, random.next_u32() as usize % (last + 1));
    }
}
