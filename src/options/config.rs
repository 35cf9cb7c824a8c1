//! A value for every option.

use crate::ai::rivals::Strength;
use crate::game::{Mode, Rules, Size};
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

impl Default for Config {
    fn default() -> Self {
        Self::of(Mode::default())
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
