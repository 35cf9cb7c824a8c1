//! From a file's bytes to a map, with any doubts about the reading.

use super::layout::FoundGrid;
use super::markers::Meanings;
use super::tiling::{Tiler, Tiling};
use super::tones::Tones;
use super::{Bitmap, Legend, PIXEL_A_TILE_SIDE, ReadError, enlarged, negative, palette};
use crate::game::{Map, Size};
use crate::level::Warning;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// Pixels a tile.
    pub cell: Option<u32>,
    /// The level's size, whatever the picture's. It overrides `cell`, and is kept within limits.
    pub tiles: Option<Size>,
    /// Swaps wall and floor, except in the legend's colours.
    pub invert: bool,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub level: Map,
    pub grid: FoundGrid,
    /// Doubts about the reading itself, any about the grid first.
    pub warnings: Vec<Warning>,
    /// The file is as [`super::write`] made it, so replacing it loses nothing but the level.
    pub saved_by_game: bool,
}

pub fn read(bytes: &[u8], options: ReadOptions, legend: &Legend) -> Result<Reading, ReadError> {
    let picture = Bitmap::decode(bytes)?;
    let tiler = Tiler { picture: &picture, legend };
    let is_tinted = palette::is_tinted(&picture);
    let is_small = picture.width().max(picture.height()) <= PIXEL_A_TILE_SIDE;
    let Tiling { colours, grid, doubt } = match options {
        ReadOptions { tiles: Some(size), .. } => tiler.with_size(Map::open(size).size()),
        ReadOptions { cell: Some(cell), .. } => tiler.with_cell(cell)?,
        _ if is_small || is_tinted => tiler.a_pixel_a_tile(),
        _ => tiler.find()?,
    };
    let meanings = Meanings::of(&colours, legend);
    let mut warnings = Vec::from_iter(doubt);
    let level = Map::new(meanings.kinds(options.invert, &mut warnings))?;
    let saved_by_game = palette::is_labelled(bytes, &level);
    if is_small && !saved_by_game && !is_tinted && options.tiles.is_none() && options.cell.is_none()
    {
        warnings.splice(..0, enlarged::looks_enlarged(&picture));
    }
    let is_settled = legend.entries().iter().any(|entry| entry.meaning.is_tone());
    let is_settled = is_settled || options.invert || saved_by_game || is_tinted;
    if matches!(meanings.tones, Tones::Two { .. }) && !is_settled {
        warnings.extend(negative::looks_inverted(&level));
    }
    Ok(Reading { level, grid, warnings, saved_by_game })
}
