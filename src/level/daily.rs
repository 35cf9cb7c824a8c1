//! The daily puzzles: a year of them, made beforehand, a line each in `assets/daily.txt`.

use std::sync::Arc;

use super::file::LevelFile;
use super::generated::in_every_language;
use super::source::{Bundle, LevelSource};
use crate::ai::generator::Puzzle;
use crate::formats::cartridge::{Cartridge, PackedLevel};
use crate::platform::Date;
use crate::text::t;

const YEAR: &str = include_str!("../../assets/daily.txt");

/// The puzzle of one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPuzzle {
    number: u32,
}

impl DailyPuzzle {
    /// The id of the built-in pack.
    pub const PACK: &str = "daily";
    /// Whole weeks, so that each comes round on its own weekday.
    pub const COUNT: u32 = 364;
    /// A Monday.
    pub const FIRST_DAY: Date = Date::new(2026, 12, 28);

    /// `None` before the first day.
    pub fn on(date: Date) -> Option<Self> {
        Self::numbered(u32::try_from(date.days_since(Self::FIRST_DAY) + 1).ok()?)
    }

    /// The day's puzzle, or the first for a clock that is set before it.
    pub fn latest(today: Date) -> Self {
        Self::on(today).unwrap_or(Self { number: 1 })
    }

    /// From a built-in level's id, such as `daily/10`.
    pub fn named(id: &str) -> Option<Self> {
        let (Self::PACK, number) = id.split_once(['/', '\\'])? else { return None };
        Self::numbered(number.parse().ok()?)
    }

    pub fn date(self) -> Date {
        Self::FIRST_DAY.plus_days((self.number - 1).try_into().unwrap_or(i32::MAX))
    }

    /// Numbers start at 1, and go on past the end of the year.
    pub fn numbered(number: u32) -> Option<Self> {
        (number > 0).then_some(Self { number })
    }

    pub fn year() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(|number| Self { number })
    }

    pub fn number(self) -> u32 {
        self.number
    }

    /// Every other round is mirrored.
    pub fn puzzle(self) -> Puzzle {
        let day = self.number - 1;
        let line = YEAR.lines().nth((day % Self::COUNT) as usize);
        let puzzle = line.and_then(Puzzle::from_line).expect("the tests read every day");
        if (day / Self::COUNT).is_multiple_of(2) { puzzle } else { puzzle.mirrored() }
    }

    /// It is held as a pack of one level, so that no other day need be read.
    pub fn source(self) -> LevelSource {
        let mut file = LevelFile::of_puzzle(&self.puzzle(), self.number.into());
        file.name = Some(in_every_language(&t!("puzzle.daily", number = self.number)));
        let file = file.to_toml().into();
        let levels = vec![PackedLevel { name: self.number.to_string(), picture: Vec::new(), file }];
        let contents = Cartridge { name: String::new(), file: Vec::new(), levels };
        let bundle = Bundle {
            argument: Self::PACK.into(),
            is_builtin: true,
            file: <_>::default(),
            contents,
        };
        LevelSource::in_bundle(&Arc::new(bundle), 0)
    }
}
