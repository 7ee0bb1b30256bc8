//! Counts the moves that Master makes on Kalah without a proof.

use std::fmt;
use std::time::{Duration, Instant};

use boardgames_tui::Budget;
use boardgames_tui::internal::Strength::{self, Classic, Easy, Hard, Master};
use boardgames_tui::mancala::{Board, Game, Hole, Outcome, Player, Position, Solver, Value};
use rand_core::Rng;
use rand_pcg::Pcg32;

const GAMES: u64 = 200;

/// One computer's wins, draws and losses, in each seat.
#[derive(Default)]
struct Results([[u32; 3]; 2]);

impl Results {
    fn add(&mut self, seat: Player, result: Value) {
        let column = match result {
            Value::Win => 0,
            Value::Draw => 1,
            Value::Loss => 2,
        };
        self.0[seat as usize][column] += 1;
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.0;
        write!(f, "moving first {first:?}, second {second:?}")
    }
}

/// The computer that is being measured changes seats with each game.
fn seat_in_game(seed: u64) -> Player {
    [Player::One, Player::Two][seed as usize % 2]
}

fn result_for(seat: Player, game: &Game) -> Value {
    match game.position().outcome() {
        Some(Outcome::Won(winner)) if winner == seat => Value::Win,
        Some(Outcome::Won(_)) => Value::Loss,
        _ => Value::Draw,
    }
}

struct Choice {
    hole: Hole,
    proved: Option<Value>,
    time: Duration,
}

fn choose(mover: Strength, game: &Game, seed: u64, turn: usize, solver: &mut Solver) -> Choice {
    let began = Instant::now();
    let chosen = mover.choose(game, seed, turn, solver, &mut Budget::unlimited());
    let (hole, proved) = chosen.unwrap();
    Choice {
        hole,
        proved,
        time: began.elapsed(),
    }
}

/// A computer that sows at random in so many of a hundred moves.
#[derive(Clone, Copy)]
struct Rival {
    computer: Strength,
    percent_random: u32,
}

impl Rival {
    const fn new(computer: Strength, percent_random: u32) -> Self {
        Self {
            computer,
            percent_random,
        }
    }
}

/// The hardest positions are the close ones, so two rivals are a Master that sometimes errs.
const RIVALS: [Rival; 5] = [
    Rival::new(Easy, 0),
    Rival::new(Classic, 10),
    Rival::new(Hard, 0),
    Rival::new(Master, 5),
    Rival::new(Master, 20),
];

#[derive(Default)]
struct MastersRecord {
    results: Results,
    moves: usize,
    unproved: usize,
    slowest: Duration,
}

pub fn measure() {
    let mut record = MastersRecord::default();
    for seed in 0..GAMES {
        play_master(RIVALS[seed as usize % RIVALS.len()], seed, &mut record);
    }
    let MastersRecord {
        results,
        moves,
        unproved,
        slowest,
    } = record;
    println!("Master against mixed rivals on Kalah: {results}");
    println!("{unproved} of its {moves} moves unproved; slowest move {slowest:.0?}");
}

/// Plays a game of Kalah, and checks that Master never does worse than it has proved that it can.
fn play_master(rival: Rival, seed: u64, record: &mut MastersRecord) {
    let seat = seat_in_game(seed);
    let mut game = Game::new(Position::start(Board::Kalah, Player::One));
    let mut masters_solver = Strength::solver();
    let mut rivals_solver = Strength::solver();
    let mut random = Pcg32::new(seed, 1);
    let mut last_proved = Value::Loss;
    let mut turn = 0;
    while let Some(player) = game.position().to_move() {
        let rival_errs = random.next_u32() % 100 < rival.percent_random;
        let choice = if player == seat {
            choose(Master, &game, seed, turn, &mut masters_solver)
        } else {
            let mover = if rival_errs { Easy } else { rival.computer };
            choose(mover, &game, seed, turn, &mut rivals_solver)
        };
        if player == seat {
            record.moves += 1;
            record.slowest = record.slowest.max(choice.time);
            match choice.proved {
                Some(value) => assert!(value >= last_proved, "seed {seed}"),
                None => record.unproved += 1,
            }
            last_proved = choice.proved.unwrap_or(Value::Loss);
        }
        game.play(choice.hole).unwrap();
        turn += 1;
    }
    let result = result_for(seat, &game);
    assert!(result >= last_proved, "seed {seed}");
    record.results.add(seat, result);
}
