//! A day of the Gregorian calendar, from 1970 to 9999.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const LAST_DAY: u32 = 2_932_896;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

fn days_in(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl Date {
    /// The UTC date at a Unix time.
    pub fn at(unix_seconds: u64) -> Self {
        let mut left = (unix_seconds / 86_400).min(LAST_DAY.into()) as u32;
        let (mut year, mut month) = (1970, 1);
        while left >= days_in(year, month) {
            left -= days_in(year, month);
            year += month / 12;
            month = month % 12 + 1;
        }
        Self { year, month, day: left + 1 }
    }

    pub fn previous(self) -> Self {
        match self {
            Self { year, month: 1, day: 1 } => Self { year: year - 1, month: 12, day: 31 },
            Self { year, month, day: 1 } => {
                Self { year, month: month - 1, day: days_in(year, month - 1) }
            }
            Self { day, .. } => Self { day: day - 1, ..self },
        }
    }

    /// The digits `YYYYMMDD`.
    pub fn number(self) -> u64 {
        (self.year * 10_000 + self.month * 100 + self.day).into()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split('-').map(str::parse).collect::<Result<Vec<u32>, _>>().as_deref() {
            Ok(&[year @ 1970..=9999, month @ 1..=12, day @ 1..=31])
                if day <= days_in(year, month) =>
            {
                Ok(Self { year, month, day })
            }
            _ => Err("give a date as YYYY-MM-DD, such as 2027-01-31".into()),
        }
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unix_time_becomes_the_utc_date() {
        let dates =
            [0, 951_782_400, 1_798_761_599, u64::MAX].map(|time| Date::at(time).to_string());
        assert_eq!(dates, ["1970-01-01", "2000-02-29", "2026-12-31", "9999-12-31"]);
    }

    #[test]
    fn the_previous_day_crosses_months_and_years() {
        for day in 1..1500 {
            assert_eq!(Date::at(day * 86_400).previous(), Date::at((day - 1) * 86_400));
        }
        assert!("2027-02-29".parse::<Date>().is_err());
    }
}
