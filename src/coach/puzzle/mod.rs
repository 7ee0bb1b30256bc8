//! Puzzles. One depends only on its recipe and on exact values, so every machine and release makes the
//! same. A change to how they are made changes every daily puzzle, which a test pins.

mod mancala;
mod pegs;

use rand_pcg::Pcg32;
use time::Date;

use super::Reason;
use crate::game::{Game, History, Move, Position, Variant};
use crate::mancala::Board;
use crate::pegs::Board as PegBoard;
use crate::search::{Budget, Spent};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub variant: Variant,
    pub level: Level,
    pub seed: u64,
    /// Of a daily puzzle.
    pub date: Option<Date>,
}

/// From 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Level(u8);

/// How the first try at a puzzle of some level went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    Solved(Level),
    Missed(Level),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub start: Position,
    /// In Mancala it has the best defence too, and ends where the point is made.
    pub solution: Vec<Move>,
    pub reason: Reason,
    /// In Pegs: random jumps win one game in this many.
    pub odds: Option<u64>,
}

impl Level {
    /// The nearest that there is.
    pub fn new(number: u8) -> Self {
        Self(number.clamp(1, 5))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// Where a player's level goes. Solving an easier puzzle or missing a harder one leaves it alone.
    pub fn after(self, attempt: Attempt) -> Self {
        match attempt {
            Attempt::Solved(level) if level >= self => Self::new(level.0 + 1),
            Attempt::Missed(level) if level <= self => Self::new(self.0 - 1),
            _ => self,
        }
    }

    fn of<T: Copy>(self, each: [T; 5]) -> T {
        each[usize::from(self.0 - 1)]
    }
}

impl Recipe {
    pub const MANCALA: [Board; 2] = [Board::Cross, Board::Kalah];

    /// The games take turns, as do two boards of each. Monday's is the easiest.
    pub fn daily(date: Date) -> Self {
        let boards = [
            Variant::Mancala(Board::Cross),
            Variant::Pegs(PegBoard::Triangle),
            Variant::Mancala(Board::Kalah),
            Variant::Pegs(PegBoard::English),
        ];
        let (day, weekday) = (
            date.to_julian_day().unsigned_abs(),
            date.weekday().number_days_from_monday(),
        );
        let level = Level([1, 2, 2, 3, 4, 4, 5][usize::from(weekday)]);
        Self {
            variant: boards[day as usize % boards.len()],
            level,
            seed: day.into(),
            date: Some(date),
        }
    }

    /// The budget only ever stops it, and never chooses another puzzle.
    pub fn make(&self, budget: &mut Budget) -> Result<Puzzle, Spent> {
        let random = &mut Pcg32::new(self.seed, self.level.0.into());
        match self.variant {
            Variant::Mancala(board) => mancala::make(board, self.level, random, budget),
            Variant::Pegs(board) => pegs::make(board, self.level, random, budget),
        }
    }
}

impl Puzzle {
    pub fn game(&self) -> Game {
        Game::exercise(History::new(self.start))
    }
}

fn pick<T: Copy>(choices: &[T], random: &mut Pcg32) -> Option<T> {
    let index = (rand_core::Rng::next_u32(random) as usize).checked_rem(choices.len())?;
    Some(choices[index])
}

#[cfg(test)]
mod tests;
