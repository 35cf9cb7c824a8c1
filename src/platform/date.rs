//! A day of the calendar.

use std::fmt;
use std::str::FromStr;

use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp, civil};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date(civil::Date);

impl Date {
    /// Panics if there is no such day.
    pub const fn new(year: i16, month: i8, day: i8) -> Self {
        Self(civil::date(year, month, day))
    }

    /// Negative if `earlier` is later.
    pub fn days_since(self, earlier: Self) -> i32 {
        (self.0.duration_since(earlier.0).as_hours() / 24) as i32
    }

    /// The date this many seconds after 1970 began, by the same clock.
    pub fn at(seconds: u64) -> Self {
        let time = seconds.try_into().ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
        Self(Offset::UTC.to_datetime(time.unwrap_or(Timestamp::MAX)).date())
    }

    pub fn previous(self) -> Self {
        Self(self.0.yesterday().unwrap_or(self.0))
    }

    /// It stops at the ends of the calendar.
    pub fn plus_days(self, days: i32) -> Self {
        Self(self.0.saturating_add(SignedDuration::from_hours(i64::from(days) * 24)))
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    /// The one that begins its week.
    pub fn monday(self) -> Self {
        self.plus_days(-(self.weekday() as i32))
    }

    /// Of the month, from 1.
    pub fn day(self) -> u8 {
        self.0.day().unsigned_abs()
    }

    /// From 1.
    pub fn month(self) -> u8 {
        self.0.month().unsigned_abs()
    }

    pub fn year(self) -> i16 {
        self.0.year()
    }

    /// The digits `YYYYMMDD`.
    pub fn number(self) -> u64 {
        let [year, month, day] = [self.0.year(), self.0.month().into(), self.0.day().into()];
        (i64::from(year) * 10_000 + i64::from(month * 100 + day)).unsigned_abs()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match civil::Date::strptime("%Y-%m-%d", text) {
            Ok(date) if date.year() >= 1970 => Ok(Self(date)),
            Ok(_) => Err("give a date in 1970 or later"),
            Err(_) => Err("give a day of the calendar as YYYY-MM-DD, such as 2027-01-31"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_read_with_or_without_leading_zeros_and_gives_its_digits() {
        assert_eq!("2027-3-1".parse().map(Date::previous).map(Date::number), Ok(20_270_228));
        assert_eq!(Date::at(1_798_761_599).to_string(), "2026-12-31");
        assert_eq!(Date::new(2027, 1, 3).monday(), Date::new(2026, 12, 28));
        assert!("2027-02-29".parse::<Date>().is_err());
        assert_eq!("1969-12-31".parse::<Date>(), Err("give a date in 1970 or later"));
    }
}
