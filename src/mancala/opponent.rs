//! The computers, and how each of them chooses a hole.

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::solver::{GUESSER_MEGABYTES, from_book, rank};
use super::{Board, Game, Hole, Level, Solver, Value, is_tuned, lookahead};
use crate::search::Budget;

/// One of the computers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strength {
    /// Sows at random.
    Easy,
    /// Follows a few rules.
    #[default]
    Classic,
    /// Looks a few turns ahead.
    Hard,
    /// Plays perfectly wherever it can prove how.
    Master,
    /// A step of the ladder.
    Level(Level),
}

// Budgets are in nodes, not time, so that a seed repeats a game on any machine.
const HARD_TURNS: u8 = 5;
const HARD_NODES: u64 = 200_000;
/// Master's first try at a proof. Each later try gets as much again.
const MASTER_PROOF_NODES: u64 = 800_000;
/// The general solver finds a proof quickly or not at all.
const MASTER_GENERAL_NODES: u64 = 50_000;
const MASTER_ESTIMATE_NODES: u64 = 400_000;
/// What Master spends on showing that a hole is as good as the one it has already proved.
const MASTER_VARIETY_NODES: u64 = 50_000;

const MASTER_MEGABYTES: usize = 56;
/// The marbles of the usual Kalah, which is the game that the book is of.
const BOOK_MARBLES: u8 = 48;

impl Strength {
    /// The computers that have names of their own, from the weakest.
    pub(crate) const NAMED: [Self; 4] = [Self::Easy, Self::Classic, Self::Hard, Self::Master];

    /// As a sentence names it, in lower case.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Classic => "classic",
            Self::Hard => "hard",
            Self::Master => "master",
            Self::Level(level) => level.name(),
        }
    }

    /// Its name in flags and saves.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Level(level) => level.id(),
            _ => self.name(),
        }
    }

    /// Master takes its moves from the book, but its solver must not lean on it: a move that only
    /// the book's margins prove would leave no proof behind for the moves that follow.
    pub fn solver() -> Solver {
        Solver::with_memory(MASTER_MEGABYTES).without_book()
    }

    /// The hole that this computer sows on move number `turn` of the game with this seed, and the
    /// result that it is proved to keep, if it is. Master should get the same solver all game, since
    /// its proofs stay in there.
    pub fn choose(
        self,
        game: &Game,
        seed: u64,
        turn: usize,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Option<(Hole, Option<Value>)> {
        // Every choice below takes the first of equally good holes.
        let mut random = Pcg32::new(seed, turn as u64);
        let mut holes: Vec<_> = game.position().legal_holes().collect();
        holes.sort_by_cached_key(|_| random.next_u32());
        let unproved = match self {
            Self::Easy => holes.first().copied(),
            Self::Classic => game.position().classic_choice(),
            Self::Hard => hard(game, &holes, budget),
            Self::Master | Self::Level(Level::TOP) => return master(game, &holes, solver, budget),
            Self::Level(level) => level.choose(game, &holes, &mut random, budget),
        };
        Some((unproved?, None))
    }
}

fn hard(game: &Game, holes: &[Hole], budget: &mut Budget) -> Option<Hole> {
    let outlook = budget.lend(HARD_NODES, |budget| {
        lookahead::look(game, holes, HARD_TURNS, budget)
    });
    let (_, best) = outlook.best()?;
    let is_as_good = |&hole: &Hole| outlook.of(hole).is_some_and(|guess| guess.is_near(best));
    holes.iter().copied().find(is_as_good)
}

fn master(
    game: &Game,
    holes: &[Hole],
    solver: &mut Solver,
    budget: &mut Budget,
) -> Option<(Hole, Option<Value>)> {
    let board = game.position().board();
    let nodes = if is_tuned(board) {
        MASTER_PROOF_NODES
    } else {
        MASTER_GENERAL_NODES
    };
    // The book stops where a proof comes easily, so with the book's marbles Master tries harder.
    let tries_harder = board == Board::Kalah && game.position().at_stake() == BOOK_MARBLES;
    // Nine in ten of the positions in Avalanche's proofs are endings.
    if tries_harder || board == Board::Avalanche {
        solver.prepare(game, budget);
    }
    if tries_harder && let Some((hole, verdict)) = from_book(game.position()) {
        return Some((hole, Some(verdict.value)));
    }
    let mut prove = |holes: &[Hole], nodes, budget: &mut Budget| {
        budget.lend(nodes, |budget| {
            solver.best_in_order(game, holes, MASTER_VARIETY_NODES, budget)
        })
    };
    let quick = prove(holes, nodes, budget);
    if let Some((hole, verdict)) = quick
        && verdict.is_complete(board)
    {
        return Some((hole, Some(verdict.value)));
    }
    // Where a proof leaves the choice open, the estimate makes it.
    let likeliest = budget.lend(MASTER_ESTIMATE_NODES, |budget| {
        rank(game, holes, GUESSER_MEGABYTES, budget)
    });
    let mut proved = prove(&likeliest, 2 * nodes, budget).or(quick);
    if proved.is_none() && tries_harder {
        proved = prove(&likeliest, 3 * nodes, budget);
    }
    match proved {
        Some((hole, verdict)) => Some((hole, Some(verdict.value))),
        None => Some((*likeliest.first()?, None)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mancala::{Board, Outcome, Player, Position};

    /// After these replies the book knows a margin that is far beyond a search.
    #[test]
    fn master_keeps_a_proof_in_hand_when_it_leaves_the_book() {
        let mut game = Game::new(Position::start(Board::Kalah, Player::One));
        let mut solver = Strength::solver();
        let mut replies = [2, 1, 4]
            .into_iter()
            .map(|label| Board::Kalah.hole(label).unwrap());
        for turn in 0..7 {
            let hole = if game.position().to_move() == Some(Player::One) {
                let (hole, proved) = Strength::Master
                    .choose(&game, 12, turn, &mut solver, &mut Budget::unlimited())
                    .unwrap();
                assert_eq!(proved, Some(Value::Win));
                hole
            } else {
                replies.next().unwrap()
            };
            game.play(hole).unwrap();
        }
    }

    #[test]
    fn master_moving_first_wins_within_the_proved_twelve_sowings() {
        let mut solver = Solver::new();
        for (seed, rival) in (0..).zip([
            Strength::Easy,
            Strength::Classic,
            Strength::Hard,
            Strength::Master,
        ]) {
            let mut position = Position::start(Board::Cross, Player::One);
            for turn in 0..12 {
                let mover = if position.to_move() == Some(Player::One) {
                    Strength::Master
                } else {
                    rival
                };
                let hole = mover.choose(
                    &Game::new(position),
                    seed,
                    turn,
                    &mut solver,
                    &mut Budget::unlimited(),
                );
                position = hole.map_or(position, |(hole, _)| position.play(hole).unwrap());
            }
            assert_eq!(position.outcome(), Some(Outcome::Won(Player::One)));
        }
    }
}
