//! Kalah's other sizes, Oware's endings, Toguz, Bestemshe and Mangala.

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use boardgames_tui::Budget;
use boardgames_tui::internal::{self, Strength};
use boardgames_tui::mancala::{Board, Game, Player, Position, Solver};

use crate::measure::{percentile, report, slowest, solve, timed};

/// The holes in a row, the marbles in each, and the margin without empty capture and with it.
const SIZES: [(u8, u8, [i8; 2]); 8] = [
    (3, 3, [2, 2]),
    (3, 6, [-8, -10]),
    (4, 3, [6, 8]),
    (4, 4, [2, 2]),
    (4, 5, [4, 2]),
    (5, 3, [6, 8]),
    (5, 4, [10, 12]),
    (7, 2, [6, 8]),
];

pub fn sizes() {
    let mut runs = Vec::new();
    for (size, marbles, margins) in SIZES {
        for (board, margin) in ["kalah", "empty-capture"].into_iter().zip(margins) {
            let run = solve(&format!(
                "mancala --board {board} --size {size} --marbles {marbles}"
            ));
            assert_eq!(run.answer["margin"], margin);
            runs.push(run);
        }
    }
    slowest(&runs).report("Kalah: slowest of 16 starts of other sizes");
}

/// Every state of a game between two Hard computers, but for the finished one.
fn hard_game(board: Board, seed: u64) -> Vec<Game> {
    let mut game = Game::new(Position::start(board, Player::One));
    let mut solver = Strength::solver();
    let mut states = Vec::new();
    let budget = &mut Budget::unlimited();
    while let Some((hole, _)) =
        Strength::Hard.choose(&game, seed, states.len(), &mut solver, budget)
    {
        states.push(game.clone());
        game.play(hole).unwrap();
    }
    states
}

fn is_proved_in_a_second(game: &Game) -> bool {
    let mut budget = Budget::time(Duration::from_secs(1)).on_threads(NonZeroUsize::MAX);
    Solver::new().best_in(game, &mut budget).is_some()
}

fn marbles_in_play(position: &Position) -> u8 {
    let rows = [Player::One, Player::Two].map(|player| position.row(player).sum::<u8>());
    rows.iter().sum()
}

/// Goes back from the end of each game for as long as its result is proved in a second.
pub fn first_proofs() {
    const GAMES: u64 = 5;
    for board in [Board::Toguz, Board::Bestemshe, Board::Mangala] {
        let mut lengths = Vec::new();
        let mut moves_proved = Vec::new();
        let mut marbles = Vec::new();
        for seed in 0..GAMES {
            let states = hard_game(board, seed);
            let proved = Vec::from_iter(
                states
                    .iter()
                    .rev()
                    .take_while(|game| is_proved_in_a_second(game)),
            );
            lengths.push(states.len());
            moves_proved.push(proved.len());
            marbles.push(
                proved
                    .last()
                    .map_or(0, |game| marbles_in_play(game.position()).into()),
            );
        }
        let [length, moves, marbles] = [lengths, moves_proved, marbles].map(|mut counts| {
            counts.sort_unstable();
            *percentile(&counts, 50)
        });
        println!(
            "{board:?}, medians: the last {moves} of {length} moves are proved, from {marbles} marbles in play"
        );
    }
}

/// How many of the endings of games between two Hard computers have their result proved in a second.
pub fn oware_endings() {
    const POSITIONS: usize = 100;
    let folder = tempfile::tempdir().unwrap();
    let with_table = |budget| internal::with_cache(budget, folder.path().to_owned());
    let ((), time) = timed(|| {
        while !internal::has_oware_table(&with_table(Budget::unlimited())) {
            thread::sleep(Duration::from_millis(50));
        }
    });
    report("Oware: the endgame table, on one core", time);

    for marbles in [12, 15, 18] {
        let has_so_many = |game: &Game| marbles_in_play(game.position()) == marbles;
        let endings =
            (0..).filter_map(|seed| hard_game(Board::Oware, seed).into_iter().find(has_so_many));
        let is_settled = |game: &Game| {
            let mut budget = with_table(Budget::time(Duration::from_secs(1)));
            internal::value(&mut Solver::new(), game.position(), &mut budget).is_some()
        };
        let settled = endings.take(POSITIONS).filter(is_settled).count();
        println!(
            "Oware: {settled} of {POSITIONS} endings with {marbles} marbles in play are settled in 1 s"
        );
    }
}
