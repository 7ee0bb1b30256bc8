//! How far the player has come with lessons and puzzles. The save file has it in this very form.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use time::{Date, OffsetDateTime};

use super::daily::Daily;
use super::format::Unknown;
use crate::game::Variant;
use crate::learn::{Attempt, Level};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// The ids of the lessons that are done.
    pub lessons: BTreeSet<String>,
    /// The player's level of puzzle on each board.
    levels: BTreeMap<String, u8>,
    #[serde(flatten)]
    pub daily: Daily,
    #[serde(flatten)]
    unknown: Unknown,
}

/// Something that the player has done in a lesson or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Lesson(&'static str),
    /// How the first try at a puzzle on this board went.
    Puzzle(Variant, Attempt),
    /// The daily puzzle that was opened at this local time is solved.
    Daily(OffsetDateTime),
    /// A wrong move in that day's puzzle, or an answer shown.
    Slip(Date),
}

impl Learning {
    pub fn level(&self, variant: Variant) -> Level {
        Level::new(self.levels.get(variant.id()).copied().unwrap_or(1))
    }

    pub(super) fn apply(&mut self, progress: Progress) {
        match progress {
            Progress::Lesson(id) => {
                self.lessons.insert(id.to_owned());
            }
            Progress::Puzzle(variant, attempt) => {
                let level = self.level(variant).after(attempt);
                self.levels.insert(variant.id().to_owned(), level.number());
            }
            Progress::Daily(opened) => self.daily.solve(opened),
            Progress::Slip(date) => self.daily.slip(date),
        }
    }
}
