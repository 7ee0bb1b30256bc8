//! Each computer against the level below it: seeded games, seats swapped, endless play a draw.
//!
//! Name boards to play only those: `cargo bench --bench opponents -- kalah oware`.
//! `perfect` counts the moves that Master makes on Kalah without a proof.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use boardgames_tui::Budget;
use boardgames_tui::internal::Opponent::{self, Classic, Easy, Hard, Master};
use boardgames_tui::mancala::{Board, Game, Outcome, Player, Position, Value};
use rand_core::Rng;
use rand_pcg::Pcg32;

/// With Master's number of games. With empty capture it spends its whole budget on each early move.
const BOARDS: [(&str, Board, u64); 5] = [
    ("cross", Board::Cross, 200),
    ("kalah", Board::Kalah, 20),
    ("empty-capture", Board::EmptyCapture, 20),
    ("avalanche", Board::Avalanche, 100),
    ("oware", Board::Oware, 100),
];

fn main() {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for (name, board, masters_games) in BOARDS {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            println!("{name}: wins, draws and losses of the first named");
            pairing(board, Classic, Easy, 200);
            pairing(board, Hard, Classic, 200);
            pairing(board, Master, Hard, masters_games);
        }
    }
    if wanted.is_empty() || wanted.iter().any(|it| it == "perfect") {
        perfect();
    }
}

/// The hardest positions are the close ones, so most rivals are a Master that sometimes errs.
fn perfect() {
    // Each rival, and in how many of a hundred moves it sows at random instead.
    const RIVALS: [(Opponent, u32); 5] = [
        (Easy, 0),
        (Classic, 10),
        (Hard, 0),
        (Master, 5),
        (Master, 20),
    ];
    let (mut moves, mut unproved, mut slowest, mut results) = (0, 0, Duration::ZERO, [[0; 3]; 2]);
    for seed in 0..200 {
        let (seat, (rival, errors)) = (
            [Player::One, Player::Two][seed as usize % 2],
            RIVALS[seed as usize % 5],
        );
        let mut game = Game::new(Position::start(Board::Kalah, Player::One));
        let mut solvers = [(); 2].map(|()| Opponent::solver());
        let (mut random, mut promised, mut turn) = (Pcg32::new(seed, 1), Value::Loss, 0);
        while let Some(player) = game.position().to_move() {
            let errs = random.next_u32() % 100 < errors;
            let mover = if player == seat {
                Master
            } else if errs {
                Easy
            } else {
                rival
            };
            let (began, solver) = (Instant::now(), &mut solvers[player as usize]);
            let (hole, proved) = mover
                .choose(&game, seed, turn, solver, &mut Budget::unlimited())
                .unwrap();
            if player == seat {
                (moves, slowest) = (moves + 1, slowest.max(began.elapsed()));
                unproved += usize::from(proved.is_none());
                assert!(proved.is_none_or(|value| value >= promised), "seed {seed}");
                promised = proved.unwrap_or(Value::Loss);
            }
            game.play(hole).unwrap();
            turn += 1;
        }
        let result = match game.position().outcome() {
            Some(Outcome::Won(winner)) if winner == seat => Value::Win,
            Some(Outcome::Won(_)) => Value::Loss,
            _ => Value::Draw,
        };
        assert!(result >= promised, "seed {seed}");
        results[seat as usize][2 - result as usize] += 1;
    }
    let [first, second] = results;
    println!("Master against mixed rivals on Kalah: moving first {first:?}, second {second:?}");
    println!("{unproved} of its {moves} moves unproved; slowest move {slowest:.0?}");
}

fn pairing(board: Board, stronger: Opponent, weaker: Opponent, games: u64) {
    let (mut tallies, mut slowest) = ([[0; 3]; 2], Duration::ZERO);
    for seed in 0..games {
        let seat = [Player::One, Player::Two][seed as usize % 2];
        let seats = if seat == Player::One {
            [stronger, weaker]
        } else {
            [weaker, stronger]
        };
        // Each deal is played from both seats.
        let deal =
            Position::deal(board, seed / 2, Player::One).filter(|_| board == Board::Avalanche);
        let start = deal.unwrap_or(Position::start(board, Player::One));
        let column = match play(start, seats, seed, &mut slowest) {
            Outcome::Won(winner) if winner == seat => 0,
            Outcome::Draw => 1,
            Outcome::Won(_) => 2,
        };
        tallies[seat as usize][column] += 1;
    }
    let [first, second] = tallies;
    println!(
        "{stronger:?} against {weaker:?}: moving first {first:?}, second {second:?}; slowest move {slowest:.0?}"
    );
}

fn play(start: Position, seats: [Opponent; 2], seed: u64, slowest: &mut Duration) -> Outcome {
    let mut game = Game::new(start);
    let (mut solver, mut seen) = (Opponent::solver(), HashSet::new());
    while let Some(player) = game.position().to_move()
        && seen.insert(*game.position())
    {
        let (began, budget) = (Instant::now(), &mut Budget::unlimited());
        let hole = seats[player as usize].choose(&game, seed, seen.len(), &mut solver, budget);
        *slowest = began.elapsed().max(*slowest);
        game.play(hole.unwrap().0).unwrap();
    }
    game.position().outcome().unwrap_or(Outcome::Draw)
}
