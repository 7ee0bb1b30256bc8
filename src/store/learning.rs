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
    /// The last day whose puzzle was missed before it was solved, and how often.
    slips: Option<(String, u32)>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Lesson(&'static str),
    Level(Variant, Level),
    Daily(Date),
    /// A wrong move in that day's puzzle, or an answer shown.
    Slip(Date),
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

    pub fn slips(&self, date: Date) -> u32 {
        self.slips
            .as_ref()
            .filter(|(day, _)| *day == date.to_string())
            .map_or(0, |it| it.1)
    }

    /// It stands until a whole day has been missed.
    pub fn streak(&self, today: Date) -> u32 {
        if self.last_daily() >= today.previous_day() {
            self.streak
        } else {
            0
        }
    }

    pub(super) fn apply(&mut self, progress: Progress) {
        match progress {
            Progress::Lesson(id) => _ = self.lessons.insert(id.to_owned()),
            Progress::Level(variant, level) => {
                _ = self.levels.insert(variant.id().to_owned(), level.number())
            }
            Progress::Daily(date) | Progress::Slip(date) if self.has_solved(date) => {}
            Progress::Slip(date) => {
                self.slips = Some((date.to_string(), self.slips(date).saturating_add(1)))
            }
            Progress::Daily(date) => {
                // Whoever flies west, or mends a clock, goes back a day and loses nothing.
                // The price is that the later day, solved again, counts again.
                let is_new = self.last_daily() < Some(date);
                self.streak = self.streak(date).saturating_add(is_new.into());
                self.best_streak = self.best_streak.max(self.streak);
                self.daily = Some(date.to_string());
            }
        }
    }
}
