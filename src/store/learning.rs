//! How far the player has come with lessons and puzzles. The save file has it in this very form.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use time::Date;

use super::format::Unknown;
use crate::coach::Level;
use crate::game::Variant;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// The ids of those that are done.
    pub lessons: BTreeSet<String>,
    /// By board.
    levels: BTreeMap<String, u8>,
    /// The last day whose puzzle was solved on that day, and the days in a row up to it.
    daily: Option<String>,
    streak: u32,
    pub best_streak: u32,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Lesson(&'static str),
    Level(Variant, Level),
    Daily(Date),
}

impl Learning {
    pub fn level(&self, variant: Variant) -> Level {
        Level::new(self.levels.get(variant.id()).copied().unwrap_or(1))
    }

    fn last_daily(&self) -> Option<Date> {
        super::date(self.daily.as_ref()?).ok()
    }

    pub fn has_solved(&self, date: Date) -> bool {
        self.last_daily() == Some(date)
    }

    /// It stands until a whole day has been missed.
    pub fn streak(&self, today: Date) -> u32 {
        if self.last_daily() >= today.previous_day() { self.streak } else { 0 }
    }

    pub(super) fn apply(&mut self, progress: Progress) {
        match progress {
            Progress::Lesson(id) => _ = self.lessons.insert(id.to_owned()),
            Progress::Level(variant, level) => {
                _ = self.levels.insert(variant.id().to_owned(), level.number())
            }
            Progress::Daily(date) if self.has_solved(date) => {}
            Progress::Daily(date) => {
                // Whoever flies west, or mends a clock, goes back a day and loses nothing.
                let is_new = self.last_daily() < Some(date);
                self.streak = self.streak(date).saturating_add(is_new.into());
                self.best_streak = self.best_streak.max(self.streak);
                self.daily = Some(date.to_string());
            }
        }
    }
}
