//! How far the player has come with lessons and puzzles. The save file has it in this very form.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use time::{Date, OffsetDateTime};

use super::daily::Daily;
use super::format::Unknown;
use crate::game::{Value, Variant};
use crate::learn::{Attempt, Lesson, Level, PlayerRating, Recipe};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// The ids of the lessons that are done.
    pub lessons: BTreeSet<String>,
    /// The player's level of puzzle on each board.
    pub levels: BTreeMap<String, u8>,
    #[serde(skip_serializing_if = "is_zero")]
    puzzles_solved: u32,
    /// `None` until a puzzle has been rated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle_rating: Option<PlayerRating>,
    #[serde(flatten)]
    pub daily: Daily,
    #[serde(flatten)]
    unknown: Unknown,
}

/// Something that the player has done in a lesson or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Lesson(&'static str),
    /// How the first try went at a puzzle that the app chose for the player, on this board.
    Puzzle(Variant, Attempt),
    /// A puzzle is solved that says nothing of the player's level: a friend's, another day's, or
    /// one that they have already missed.
    UnratedPuzzle,
    /// The daily puzzle that was opened at this local time is solved.
    Daily(OffsetDateTime),
    /// A wrong move in that day's puzzle, or an answer shown.
    Slip(Date),
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Learning {
    pub fn level(&self, variant: Variant) -> Level {
        Level::new(self.levels.get(variant.id()).copied().unwrap_or(1))
    }

    pub fn lessons_done(&self) -> usize {
        Lesson::ids()
            .filter(|id| self.lessons.contains(*id))
            .count()
    }

    /// Earlier versions did not count them, but each day of a streak was one.
    pub fn puzzles_solved(&self) -> u32 {
        self.puzzles_solved.max(self.daily.best_streak)
    }

    pub(super) fn apply(&mut self, progress: Progress) {
        match progress {
            Progress::Lesson(id) => {
                self.lessons.insert(id.to_owned());
            }
            Progress::Puzzle(variant, attempt) => {
                let level = self.level(variant).after(attempt);
                self.levels.insert(variant.id().to_owned(), level.number());
                self.rate(attempt);
                if let Attempt::Solved(_) = attempt {
                    self.count_solved();
                }
            }
            Progress::UnratedPuzzle => self.count_solved(),
            Progress::Daily(opened) => {
                self.rate_if_first_try(opened.date(), Attempt::Solved);
                if !self.daily.has_solved(opened.date()) {
                    self.count_solved();
                }
                self.daily.solve(opened);
            }
            Progress::Slip(date) => {
                self.rate_if_first_try(date, Attempt::Missed);
                self.daily.slip(date);
            }
        }
    }

    fn count_solved(&mut self) {
        self.puzzles_solved = self.puzzles_solved().saturating_add(1);
    }

    /// For this day's daily puzzle.
    fn rate_if_first_try(&mut self, date: Date, attempt: fn(Level) -> Attempt) {
        if !self.daily.has_solved(date) && self.daily.slips(date) == 0 {
            self.rate(attempt(Recipe::daily(date).level));
        }
    }

    fn rate(&mut self, attempt: Attempt) {
        let (result, level) = match attempt {
            Attempt::Solved(level) => (Value::Win, level),
            Attempt::Missed(level) => (Value::Loss, level),
        };
        self.puzzle_rating
            .get_or_insert_default()
            .count(result, level.rating());
    }
}
