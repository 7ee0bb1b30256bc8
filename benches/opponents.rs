//! Each computer against the level below it: seeded games, seats swapped, a repeated position a draw.
//!
//! `cargo bench --bench opponents -- kalah` plays on the other board.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use boardgames_tui::Budget;
use boardgames_tui::internal::Opponent::{self, Classic, Easy, Hard, Master};
use boardgames_tui::mancala::{Board, Outcome, Player, Position, Solver};

fn main() {
    let board =
        if std::env::args().any(|arg| arg == "kalah") { Board::Kalah } else { Board::Cross };
    println!("{board:?}: wins, draws and losses of the first named");
    for (stronger, weaker) in [(Classic, Easy), (Hard, Classic), (Master, Hard)] {
        // Master spends its whole budget on each early Kalah move, so those games are slow.
        let games = if (board, stronger) == (Board::Kalah, Master) { 20 } else { 200 };
        let (mut tallies, mut slowest) = ([[0; 3]; 2], Duration::ZERO);
        for seed in 0..games {
            let seat = [Player::One, Player::Two][seed as usize % 2];
            let seats = if seat == Player::One { [stronger, weaker] } else { [weaker, stronger] };
            let column = match play(board, seats, seed, &mut slowest) {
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
}

fn play(board: Board, seats: [Opponent; 2], seed: u64, slowest: &mut Duration) -> Outcome {
    let mut position = Position::start(board, Player::One);
    let (mut solver, mut seen) = (Solver::with_memory(Opponent::MEGABYTES), HashSet::new());
    while let Some(player) = position.to_move()
        && seen.insert(position)
    {
        let began = Instant::now();
        let hole = seats[player as usize].choose(
            &position,
            seed,
            seen.len(),
            &mut solver,
            &mut Budget::unlimited(),
        );
        *slowest = began.elapsed().max(*slowest);
        position = position.play(hole.unwrap()).unwrap();
    }
    position.outcome().unwrap_or(Outcome::Draw)
}
