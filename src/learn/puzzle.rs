//! Puzzles. One depends only on its recipe and on exact values, so every machine and release makes the
//! same. A change to how they are made changes every daily puzzle, which a test pins.

use std::time::Duration;

use rand_core::Rng;
use rand_pcg::Pcg32;
use time::Date;

use super::Taught;
use crate::coach::{Coach, Question, Reason};
use crate::game::{Game, History, Variant};
use crate::search::{Budget, Spent};
use crate::{mancala, pegs};

/// The games take turns, as do two boards of each.
const DAILY_BOARDS: [Variant; 4] = [
    Variant::Mancala(mancala::Board::Cross),
    Variant::Pegs(pegs::Board::Triangle),
    Variant::Mancala(mancala::Board::Kalah),
    Variant::Pegs(pegs::Board::English),
];
/// The level of the daily puzzle, from Monday to Sunday.
const DAILY_LEVELS: [u8; 7] = [1, 2, 2, 3, 4, 4, 5];

/// All that a puzzle is made from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub variant: Variant,
    pub level: Level,
    pub seed: u64,
    /// The day, if it is a daily puzzle.
    pub date: Option<Date>,
    /// Whether its seed was given, so that it may be a friend's puzzle, or one that was seen before.
    pub is_given: bool,
}

/// How hard a puzzle is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Level(u8);

/// How the first try at a puzzle of some level went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    Solved(Level),
    Missed(Level),
}

/// Which puzzle does this recipe make? `board` is the recipe's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MakePuzzle<R: Taught> {
    pub board: R::Board,
    pub recipe: Recipe,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle<R: Taught> {
    pub start: R::Position,
    /// In Mancala it has the best defence too, and ends where the point is made.
    pub solution: Vec<R::Move>,
    pub reason: Reason<R>,
    /// Random moves win one game in this many, where that has been counted.
    pub odds: Option<u64>,
}

impl Level {
    const HARDEST: u8 = 5;

    /// The nearest level that there is.
    pub fn new(number: u8) -> Self {
        Self(number.clamp(1, Self::HARDEST))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// A puzzle is rated by its level alone. These points are a convention, and are not measured.
    pub fn rating(self) -> f64 {
        *self.entry_in(&[800.0, 1000.0, 1200.0, 1400.0, 1600.0])
    }

    /// Where a player's level goes. Solving an easier puzzle or missing a harder one leaves it alone.
    pub fn after(self, attempt: Attempt) -> Self {
        match attempt {
            Attempt::Solved(level) if level >= self => Self::new(level.0 + 1),
            Attempt::Missed(level) if level <= self => Self::new(self.0 - 1),
            _ => self,
        }
    }

    /// This level's entry in a table that has one for each.
    pub(super) fn entry_in<T>(self, table: &[T; Self::HARDEST as usize]) -> &T {
        &table[usize::from(self.0 - 1)]
    }
}

impl Recipe {
    /// The boards of Mancala that have puzzles. Every peg board has them.
    pub const MANCALA_BOARDS: [mancala::Board; 7] = [
        mancala::Board::Cross,
        mancala::Board::Kalah,
        mancala::Board::Avalanche,
        mancala::Board::Oware,
        mancala::Board::Toguz,
        mancala::Board::Bestemshe,
        mancala::Board::Mangala,
    ];

    /// Whether puzzles are made for this board.
    pub fn exists_for(variant: Variant) -> bool {
        match variant {
            Variant::Mancala(board) => Self::MANCALA_BOARDS.contains(&board),
            Variant::Pegs(_) => true,
        }
    }

    pub fn daily(date: Date) -> Self {
        let day = date.to_julian_day().unsigned_abs();
        let weekday = date.weekday().number_days_from_monday();
        Self {
            variant: DAILY_BOARDS[day as usize % DAILY_BOARDS.len()],
            level: Level(DAILY_LEVELS[usize::from(weekday)]),
            seed: day.into(),
            date: Some(date),
            is_given: false,
        }
    }

    /// `board` is the recipe's own.
    pub fn make<R: Taught>(
        &self,
        board: R::Board,
        budget: &mut Budget,
    ) -> Result<Puzzle<R>, Spent> {
        let mut random = Pcg32::new(self.seed, self.level.0.into());
        R::make_puzzle(board, self.level, &mut random, budget)
    }
}

impl<R: Taught> Question for MakePuzzle<R> {
    type Game = R;
    type Answer = Result<Puzzle<R>, Spent>;

    fn board(&self) -> Variant {
        self.recipe.variant
    }

    fn answer(
        &self,
        _: &mut Coach<R>,
        budget: &mut Budget,
        _: &mut dyn FnMut(Self::Answer),
    ) -> Self::Answer {
        self.recipe.make(self.board, budget)
    }

    /// The clock never ends it, so that a seed always makes the same puzzle.
    fn patience(&self, _: bool) -> Duration {
        Duration::MAX
    }

    fn must_repeat(&self) -> bool {
        true
    }

    fn may_use_cache(&self) -> bool {
        false
    }
}

impl<R: Taught> Puzzle<R> {
    pub fn game(&self) -> Game<R> {
        Game::practice(History::new(self.start), R::EXERCISE_TERMS)
    }
}

/// One of the choices at random, unless there are none.
pub(super) fn pick<T: Copy>(choices: &[T], random: &mut Pcg32) -> Option<T> {
    let index = (random.next_u32() as usize).checked_rem(choices.len())?;
    Some(choices[index])
}
