//! The daily puzzles that were solved, and the streak that all the dailies share.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::game::Medal;
use crate::platform::Date;

/// A solution of a day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    pub medal: Medal,
    pub moves: u64,
    pub hints: u32,
}

impl Solved {
    pub(super) fn is_better_than(self, other: Self) -> bool {
        let merit = |it: Self| (it.medal, Reverse(it.moves), Reverse(it.hints));
        merit(self) > merit(other)
    }
}

/// The days on which a daily was played in time.
pub struct KeptDays(pub(super) BTreeSet<Date>);

impl KeptDays {
    pub fn contains(&self, day: Date) -> bool {
        self.0.contains(&day)
    }

    /// Days in a row, up to today or, while today is still open, yesterday.
    pub fn streak(&self, today: Date) -> usize {
        let mut wanted = if self.contains(today) { today } else { today.previous() };
        let mut days = 0;
        for &day in self.0.range(..=wanted).rev() {
            if day != wanted {
                break;
            }
            days += 1;
            wanted = day.previous();
        }
        days
    }

    pub fn longest_streak(&self) -> usize {
        let last_days = self.0.iter().filter(|day| !self.contains(day.plus_days(1)));
        last_days.map(|&day| self.streak(day)).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_streak_need_not_be_the_latest() {
        let kept = KeptDays([1, 2, 3, 5, 7, 8].map(|day| Date::new(2027, 3, day)).into());
        assert_eq!((kept.longest_streak(), kept.streak(Date::new(2027, 3, 9))), (3, 2));
    }
}
