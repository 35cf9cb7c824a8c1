//! Reads a picture as a level.

mod colour;
mod error;
mod legend;
mod picture;
mod tones;

pub(super) use colour::Colour;
pub use error::ReadError;
use legend::Legend;
pub(super) use picture::Picture;

use super::{Warning, write};
use crate::game::{Grid, Level, Mark, Size};

pub const MAX_FILE_BYTES: u64 = 64 << 20;
/// A picture no larger than this has a pixel a tile.
pub(super) const PIXEL_A_TILE_SIDE: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// Pixels a tile.
    pub cell: Option<u32>,
    /// The level's size, whatever the picture's. It overrides `cell`.
    pub tiles: Option<Size>,
    /// Swaps wall and floor.
    pub invert: bool,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub level: Level,
    pub grid: FoundGrid,
    /// Doubts about the reading itself; [`super::diagnose`] has those about play.
    pub warnings: Vec<Warning>,
    /// The file is as [`super::write`] made it, so replacing it loses nothing but the level.
    pub saved_by_game: bool,
}

#[derive(Clone, Debug)]
pub struct FoundGrid(usize);

impl std::fmt::Display for FoundGrid {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.0 == 1 {
            write!(f, "a pixel a tile")
        } else {
            write!(f, "{} pixels a tile", self.0)
        }
    }
}

pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
    let picture = Picture::decode(bytes)?;
    let (width, height) = (picture.width(), picture.height());
    let fits = |&cell: &usize| {
        let is_flat = |x, y| picture.at(x, y) == picture.at(x - x % cell, y - y % cell);
        width % cell == 0
            && height % cell == 0
            && (0..height).all(|y| (0..width).all(|x| is_flat(x, y)))
    };
    let cell = match options.cell {
        Some(cell) => (cell as usize / picture.reduction()).max(1),
        None if width.max(height) <= PIXEL_A_TILE_SIDE || write::is_tinted(&picture) => 1,
        None => (1..=width.min(height) / 4).rev().find(fits).unwrap_or(1),
    };
    let size = options.tiles.unwrap_or(Size::new((width / cell) as u16, (height / cell) as u16));
    let middle = |tile: u16, tiles: u16, pixels| {
        (2 * usize::from(tile) + 1) * pixels / (2 * usize::from(tiles))
    };
    let colours = Grid::from_fn(size, |tile| {
        picture.at(middle(tile.x, size.width, width), middle(tile.y, size.height, height))
    });
    let legend = Legend::of(&colours);
    let is_wall = |tile| legend.tones.is_wall(colours[tile]) != options.invert;
    let mut marks =
        Grid::from_fn(size, |tile| if is_wall(tile) { Mark::Wall } else { Mark::Floor });
    let mut warnings = legend.place_markers(&mut marks);
    warnings.extend(legend.doubtful_tiles(&colours));
    let level = Level::new(marks)?;
    let saved_by_game = write::is_labelled(bytes, &level);
    Ok(Reading { level, grid: FoundGrid(cell), warnings, saved_by_game })
}
