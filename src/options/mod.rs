//! Every option of a game, in one table.
//!
//! The table drives the flags and their help, Custom game, a level's file, the share line, the
//! labels of scores, and replays. [`Options`] holds those that someone chose, and comes to a
//! [`Config`], which has a value for all.

mod row;
mod table;
#[cfg(test)]
mod tests;
mod values;

use std::collections::BTreeMap;

pub use row::{Row, Scope};
pub use table::OPTIONS;

use crate::ai::autopilot::Strength;
use crate::game::{Mode, Rules, Size};
use crate::text::{Text, t};
use crate::view::{Scenery, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    pub mode: Mode,
    /// Of the mode's own board; a level has its own.
    pub size: Size,
    pub rules: Rules,
    pub strength: Strength,
    /// Rounds to win, when there are several snakes.
    pub wins: u8,
    pub reading: ReadOptions,
    /// `None` leaves it to the player's settings.
    pub theme: Option<&'static Theme>,
    pub scenery: Scenery,
}

impl Config {
    pub fn of(mode: Mode) -> Self {
        Self {
            mode,
            size: mode.size(),
            rules: mode.rules(),
            strength: Strength::Medium,
            wins: 3,
            reading: ReadOptions::default(),
            theme: None,
            scenery: Scenery::default(),
        }
    }
}

/// How to read a level's picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// Pixels a tile.
    pub cell: Option<u32>,
    /// The level's size, whatever the picture's. It overrides `cell`, and is kept within limits.
    pub tiles: Option<Size>,
    /// Swaps wall and floor, except in the legend's colours.
    pub invert: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionError {
    Unknown,
    /// What to give instead.
    BadValue(Text),
}

impl From<OptionError> for Text {
    fn from(error: OptionError) -> Self {
        match error {
            OptionError::Unknown => t!("option.unknown"),
            OptionError::BadValue(remedy) => remedy,
        }
    }
}

/// Chosen options, each as the checked word for its value, by its place in [`OPTIONS`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(BTreeMap<usize, String>);

impl Options {
    /// The options that give `rules` in the default mode.
    pub fn of(rules: &Rules) -> Self {
        let usual = Config::of(Mode::default());
        Self::between(&usual, &Config { rules: *rules, ..usual })
    }

    /// The fewest options that turn `from` into `to`.
    pub fn between(from: &Config, to: &Config) -> Self {
        let changed = OPTIONS.iter().enumerate().filter(|(_, row)| row.word(from) != row.word(to));
        Self(changed.map(|(place, row)| (place, row.word(to))).collect())
    }

    /// Letter case and spaces round the value do not matter.
    pub fn set(&mut self, id: &str, value: &str) -> Result<(), OptionError> {
        let place = place_of(id).ok_or(OptionError::Unknown)?;
        self.0.insert(place, OPTIONS[place].check(value).map_err(OptionError::BadValue)?);
        Ok(())
    }

    pub fn get(&self, id: &str) -> Option<&str> {
        self.0.get(&place_of(id)?).map(String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// These, and those of `base` that these leave open.
    pub fn or(&self, base: &Self) -> Self {
        let mut both = base.clone();
        both.0.extend(self.0.clone());
        both
    }

    pub fn filtered(&self, keeps: impl Fn(&Row) -> bool) -> Self {
        let mut kept = Self::default();
        for (&place, word) in self.0.iter().filter(|&(&place, _)| keeps(&OPTIONS[place])) {
            kept.0.insert(place, word.clone());
        }
        kept
    }

    /// Each id with its value, in the table's order.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.rows().map(|(row, word)| (row.id, word))
    }

    pub fn config(&self) -> Config {
        self.over(Config::of(self.over(Config::of(Mode::default())).mode))
    }

    pub fn over(&self, mut config: Config) -> Config {
        self.rows().for_each(|(row, word)| row.apply(word, &mut config));
        config
    }

    /// Without those that would change nothing when laid over `base`. Those for reading stay,
    /// since a level that was read with them has them in its own.
    pub fn pruned(&self, base: &Self) -> Self {
        let whole = self.or(base).config();
        let matters =
            |row: &Row| self.filtered(|other| other.id != row.id).or(base).config() != whole;
        self.filtered(|row| row.scope == Scope::Reading || matters(row))
    }

    pub fn rules(&self) -> Rules {
        self.config().rules
    }

    /// Moves an option on to the value `step` places from its own, going round at the ends.
    /// `base` holds what these options are laid over.
    pub fn turn(&mut self, row: &Row, step: i32, base: &Self) {
        let usual = self.filtered(|other| other.id != row.id).or(base).config();
        let word = row.turned(&self.or(base).config(), &usual, step);
        self.0.extend(place_of(row.id).map(|place| (place, word)));
    }

    /// As flags.
    pub fn arguments(&self) -> Vec<String> {
        let flag = |(row, word): (&Row, &str)| match word {
            "on" if row.is_bare_flag => vec![format!("--{}", row.id)],
            _ if row.is_bare_flag => vec![format!("--{}={word}", row.id)],
            _ => vec![format!("--{}", row.id), word.into()],
        };
        self.rows().flat_map(flag).collect()
    }

    /// A few words on each that changes the game.
    pub fn summaries(&self) -> impl Iterator<Item = Text> {
        let config = self.config();
        self.rows().filter_map(move |(row, _)| row.summary(&config))
    }

    fn rows(&self) -> impl Iterator<Item = (&'static Row, &str)> {
        self.0.iter().map(|(&place, word)| (&OPTIONS[place], word.as_str()))
    }
}

fn place_of(id: &str) -> Option<usize> {
    OPTIONS.iter().position(|row| row.id.eq_ignore_ascii_case(id.trim()))
}
