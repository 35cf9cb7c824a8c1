//! The daily puzzles: a year of them, made beforehand, a line each in `assets/daily.txt`.

use std::sync::Arc;

use super::file::{LevelFile, parse_body};
use super::generated::in_every_language;
use super::source::{Bundle, LevelSource};
use crate::ai::generator::Puzzle;
use crate::formats::cartridge::{Cartridge, PackedLevel};
use crate::game::{Grid, Heading, Map, Twists};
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

    /// A day before the first has the puzzle of the same day two rounds, or four, or more, later.
    pub fn on(date: Date) -> Self {
        let mut days = date.days_since(Self::FIRST_DAY);
        if days < 0 {
            days = days.rem_euclid(2 * Self::COUNT.cast_signed());
        }
        Self { number: days.cast_unsigned() + 1 }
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
        let puzzle = line.and_then(puzzle_of_line).expect("the tests read every day");
        if (day / Self::COUNT).is_multiple_of(2) { puzzle } else { mirrored(&puzzle) }
    }

    /// It is held as a pack of one level, so that no other day need be read.
    pub fn source(self) -> LevelSource {
        let mut file = LevelFile::of_puzzle(&self.puzzle(), self.number.into());
        file.name = Some(in_every_language(&t!("puzzle.daily", number = self.number)));
        let file = file.written_over(b"").expect("the tests load a day of each kind").into();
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

/// A line has the par, the body, the rows with `/` between them, and any twists.
pub fn puzzle_of_line(line: &str) -> Option<Puzzle> {
    let mut words = line.split_whitespace();
    let par = words.next()?.parse().ok()?;
    let body = parse_body(words.next()?).ok()?;
    let rows: Vec<_> = words.next()?.split('/').collect();
    let map = Map::new(Grid::from_rows(&rows).ok()?).ok()?.with_body(body);
    let twists = words.next().map_or(Ok(Twists::NONE), str::parse).ok()?;
    Some(Puzzle { map, twists, par })
}

/// Left to right, so that gravity still holds.
fn mirrored(puzzle: &Puzzle) -> Puzzle {
    let size = puzzle.map.size();
    let kinds = Grid::from_fn(size, |tile| puzzle.map.kinds()[size.mirror_x(tile)]);
    let mirror = |&step: &Heading| if step.dx() == 0 { step } else { step.opposite() };
    let body = puzzle.map.body().iter().map(mirror).collect();
    let map = Map::new(kinds).expect("a map's mirror image is a map").with_body(body);
    Puzzle { map, ..*puzzle }
}
