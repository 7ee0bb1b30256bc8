//! The daily puzzles that the player has solved, and their streak.
//!
//! A day is a date on the local calendar, and travel can move that date by up to two days in either
//! direction. The streak counts each date once, and travel never breaks it.

use serde::{Deserialize, Serialize};
use time::{Date, Duration, OffsetDateTime, UtcOffset};

use super::parse_date;

/// The most that two calendars in the world can differ by.
const WIDEST_GAP: Duration = Duration::days(2);

/// Its days are kept as text, so that one which cannot be read costs none of the other progress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Daily {
    /// The latest day whose puzzle was solved on that day.
    #[serde(rename = "daily")]
    latest: Option<String>,
    /// The time zone in which it was solved, in seconds east of Greenwich.
    #[serde(skip_serializing_if = "Option::is_none")]
    zone: Option<i32>,
    /// The solved days just before it, to which a journey west can bring the player back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_days: Vec<String>,
    /// The days in a row, up to the latest.
    pub streak: u32,
    pub best_streak: u32,
    /// The last day whose puzzle was missed before it was solved, and how often.
    slips: Option<(String, u32)>,
}

impl Daily {
    pub fn has_solved(&self, date: Date) -> bool {
        self.latest_day() == Some(date) || self.earlier_days.contains(&date.to_string())
    }

    pub fn slips(&self, date: Date) -> u32 {
        match &self.slips {
            Some((day, slips)) if *day == date.to_string() => *slips,
            _ => 0,
        }
    }

    /// The streak stands until a whole day has been missed, both here and where it was last added to.
    pub fn streak(&self, now: OffsetDateTime) -> u32 {
        let today = now.date().min(self.today_in_last_zone(now));
        if self.latest_day() >= today.previous_day() {
            self.streak
        } else {
            0
        }
    }

    pub(super) fn slip(&mut self, date: Date) {
        if !self.has_solved(date) {
            self.slips = Some((date.to_string(), self.slips(date).saturating_add(1)));
        }
    }

    pub(super) fn solve(&mut self, now: OffsetDateTime) {
        let today = now.date();
        if self.has_solved(today) {
            return;
        }
        match self.latest_day() {
            // The player has gone west, to a day that the streak has already passed.
            Some(latest) if latest > today && latest - today <= WIDEST_GAP => {
                self.earlier_days.push(today.to_string());
            }
            // No journey explains this, so a clock that ran ahead has been put right.
            Some(latest) if latest > today => self.make_latest(now),
            _ => {
                self.streak = self.streak(now).saturating_add(1);
                self.best_streak = self.best_streak.max(self.streak);
                self.make_latest(now);
            }
        }
    }

    fn make_latest(&mut self, now: OffsetDateTime) {
        let today = now.date();
        let is_within_reach = |day: Date| day < today && today - day <= WIDEST_GAP;
        if let Some(previous) = self.latest.take() {
            self.earlier_days.push(previous);
        }
        self.earlier_days
            .retain(|day| parse_date(day).is_ok_and(is_within_reach));
        self.latest = Some(today.to_string());
        self.zone = Some(now.offset().whole_seconds());
    }

    fn latest_day(&self) -> Option<Date> {
        parse_date(self.latest.as_ref()?).ok()
    }

    fn today_in_last_zone(&self, now: OffsetDateTime) -> Date {
        self.zone
            .and_then(|seconds| UtcOffset::from_whole_seconds(seconds).ok())
            .and_then(|zone| now.checked_to_offset(zone))
            .unwrap_or(now)
            .date()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMOA: i8 = -11;
    const LONDON: i8 = 0;
    const KIRITIMATI: i8 = 14;

    /// Half past ten at Greenwich, when the three calendars above all show different days.
    fn on_day(day: i64, zone: i8) -> OffsetDateTime {
        let at_greenwich = OffsetDateTime::UNIX_EPOCH
            + Duration::days(day)
            + Duration::hours(10)
            + Duration::minutes(30);
        at_greenwich.to_offset(UtcOffset::from_hms(zone, 0, 0).unwrap())
    }

    fn solved(days: &[(i64, i8)]) -> Daily {
        let mut daily = Daily::default();
        for &(day, zone) in days {
            daily.solve(on_day(day, zone));
        }
        daily
    }

    #[test]
    fn hopping_between_zones_counts_no_day_twice() {
        let there_and_back = [(10, KIRITIMATI), (10, LONDON), (10, SAMOA)].repeat(3);
        let daily = solved(&there_and_back);
        assert_eq!(daily.best_streak, 1);
        assert!(daily.has_solved(on_day(10, SAMOA).date()));
    }

    #[test]
    fn a_journey_east_that_skips_a_date_keeps_the_streak() {
        let mut daily = solved(&[(9, SAMOA), (10, SAMOA)]);
        assert_eq!(daily.streak(on_day(11, KIRITIMATI)), 2);
        daily.solve(on_day(11, KIRITIMATI));
        assert_eq!(daily.streak(on_day(11, KIRITIMATI)), 3);
    }

    #[test]
    fn a_day_in_the_west_does_not_break_the_streak_at_home() {
        let days = [
            (9, KIRITIMATI),
            (10, KIRITIMATI),
            (10, SAMOA),
            (11, KIRITIMATI),
        ];
        assert_eq!(solved(&days).streak(on_day(11, KIRITIMATI)), 3);
    }

    #[test]
    fn a_whole_day_missed_ends_the_streak() {
        let daily = solved(&[(9, LONDON), (10, LONDON)]);
        assert_eq!(daily.streak(on_day(11, LONDON)), 2);
        assert_eq!(daily.streak(on_day(12, LONDON)), 0);
    }

    #[test]
    fn the_streak_goes_on_after_a_clock_is_put_right() {
        let daily = solved(&[(400, LONDON), (10, LONDON), (11, LONDON)]);
        assert_eq!(daily.streak(on_day(11, LONDON)), 2);
    }
}
