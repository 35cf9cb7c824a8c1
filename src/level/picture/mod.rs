//! Reads a picture as a level, however it was drawn, scaled or compressed.
//!
//! 1. [`bitmap`] decodes the file, and [`outline`] finds where its colours change.
//! 2. [`guesses`] proposes grids, each scored by how well it explains those edges ([`lattice`]).
//! 3. [`layout`] tries the best on the pixels: each tile votes for a colour ([`patchwork`]), grid
//!    [`lines`] are left out, a [`maze`]'s thin walls are kept, and any [`canvas`] is cut away.
//! 4. [`choose`] settles on one. If none will do, [`tiling`] has the drawing [`trace`]d.
//! 5. [`legend`] turns the colours into markers and, by their [`tones`], wall and floor.
//!
//! The limits: the grid must be upright, and a level whose every feature is two tiles wide is the
//! same picture as one half the size, which is how it is read.

mod bitmap;
mod canvas;
mod choose;
mod colour;
mod dabs;
mod enlarged;
mod error;
mod guesses;
mod lattice;
mod layout;
mod legend;
mod lines;
mod maze;
mod negative;
mod outline;
mod patchwork;
#[cfg(test)]
mod tests;
mod tiling;
mod tones;
mod trace;
mod write;

pub(super) use bitmap::Picture;
pub(super) use colour::Colour;
pub use error::ReadError;
use layout::FoundGrid;
use legend::Legend;
use tiling::Tiling;
use tones::Tones;
pub use write::write;

use super::Warning;
use crate::game::{Grid, Map, Size, TileKind};

pub const MAX_FILE_BYTES: u64 = 64 << 20;
/// A picture no larger than this has a pixel a tile.
pub(super) const PIXEL_A_TILE_SIDE: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// Pixels a tile.
    pub cell: Option<u32>,
    /// The level's size, whatever the picture's. It overrides `cell`, and is kept within limits.
    pub tiles: Option<Size>,
    /// Swaps wall and floor.
    pub invert: bool,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub level: Map,
    pub grid: FoundGrid,
    /// Doubts about the reading itself; [`super::diagnose`] has those about play.
    pub warnings: Vec<Warning>,
    /// The file is as [`super::write`] made it, so replacing it loses nothing but the level.
    pub saved_by_game: bool,
}

pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Reading, ReadError> {
    let picture = Picture::decode(bytes)?;
    let is_tinted = write::is_tinted(&picture);
    let is_small = picture.width().max(picture.height()) <= PIXEL_A_TILE_SIDE;
    let Tiling { colours, grid, doubt } = match options {
        ReadOptions { tiles: Some(size), .. } => {
            Tiling::with_size(&picture, Map::open(size).size())
        }
        ReadOptions { cell: Some(cell), .. } => Tiling::with_cell(&picture, cell)?,
        _ if is_small || is_tinted => Tiling::a_pixel_a_tile(&picture),
        _ => Tiling::find(&picture)?,
    };
    let legend = Legend::of(&colours);
    let is_wall = |tile| legend.tones.is_wall(colours[tile]) != options.invert;
    let mut kinds =
        Grid::from_fn(
            colours.size(),
            |tile| if is_wall(tile) { TileKind::Wall } else { TileKind::Floor },
        );
    let mut warnings = Vec::from_iter(doubt);
    warnings.extend(legend.place_markers(&mut kinds));
    warnings.extend(legend.splashes(&colours));
    warnings.extend(legend.doubtful_tiles(&colours));
    let level = Map::new(kinds)?;
    let saved_by_game = write::is_labelled(bytes, &level);
    if is_small && !saved_by_game && !is_tinted && options.tiles.is_none() && options.cell.is_none()
    {
        warnings.extend(enlarged::looks_enlarged(&picture));
    }
    let may_be_negative = matches!(legend.tones, Tones::Two { .. }) && !saved_by_game && !is_tinted;
    if may_be_negative && !options.invert {
        warnings.extend(negative::looks_inverted(&level));
    }
    Ok(Reading { level, grid, warnings, saved_by_game })
}
