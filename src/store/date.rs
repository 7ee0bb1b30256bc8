//! Days, by the local calendar.

use time::{Date, OffsetDateTime};

/// The time, in the local time zone.
pub fn now() -> OffsetDateTime {
    OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc())
}

/// Reads the form that a `Date` is shown in.
pub fn date(text: &str) -> Result<Date, &'static str> {
    let read = || {
        let [year, month, day] = text.trim().split('-').collect::<Vec<_>>()[..] else {
            return None;
        };
        let year = year
            .parse()
            .ok()
            .filter(|year| (1000..=9999).contains(year))?;
        Date::from_calendar_date(
            year,
            month.parse::<u8>().ok()?.try_into().ok()?,
            day.parse().ok()?,
        )
        .ok()
    };
    read().ok_or("a date is a day of the calendar, written as in 2027-01-31")
}
