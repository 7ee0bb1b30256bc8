//! Days, by the local calendar.

use std::ops::RangeInclusive;

use time::macros::format_description;
use time::{Date, OffsetDateTime};

const YEARS: RangeInclusive<i32> = 1000..=9999;

/// The time, in the local time zone.
pub fn now() -> OffsetDateTime {
    OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc())
}

/// Reads a date as it is shown, `2027-01-05`, or without the zeros, `2027-1-5`.
pub fn parse_date(text: &str) -> Result<Date, &'static str> {
    let format = format_description!("[year]-[month padding:none]-[day padding:none]");
    match Date::parse(text.trim(), format) {
        Ok(date) if YEARS.contains(&date.year()) => Ok(date),
        _ => Err("a date is a day of the calendar, written as in 2027-01-31"),
    }
}

#[cfg(test)]
mod tests {
    use time::macros::date;

    use super::*;

    #[test]
    fn a_date_is_read_with_or_without_its_zeros() {
        for text in ["2027-01-05", "2027-1-5", " 2027-01-5\n"] {
            assert_eq!(parse_date(text), Ok(date!(2027 - 01 - 05)));
        }
    }

    #[test]
    fn only_a_whole_day_of_the_calendar_is_read() {
        let not_days = ["2027-02-30", "2027-13-01", "2027-01", "2027-01-05x", ""];
        let odd_years = ["27-01-05", "0999-01-05", "10000-01-05", "-2027-01-05"];
        for text in not_days.into_iter().chain(odd_years) {
            assert!(parse_date(text).is_err(), "{text}");
        }
    }
}
