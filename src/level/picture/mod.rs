//! Reads a picture as a level, however it was drawn, scaled or compressed, and [`write`]s one.
//!
//! 1. [`decode`] opens the file, and [`outline`] finds where its colours change.
//! 2. [`guesses`] proposes grids, each scored by how well it explains those edges ([`lattice`]).
//! 3. [`layout`] tries the best on the pixels: each tile votes for a colour ([`patches`]), grid
//!    [`lines`] are left out, a [`maze`]'s thin walls are kept, and any [`margin`] is cut away.
//! 4. [`choose`] settles on one. [`tiling`] weighs it against that of a [`retouch`]ed copy and, if
//!    none will do, has the drawing [`trace`]d.
//! 5. The [`legend`], the hues of [`markers`] and then the [`tones`] give the colours [`meanings`].
//!
//! The limits: the grid must be upright, and a level whose every feature is two tiles wide is the
//! same picture as one half the size, which is how it is read.

mod bitmap;
mod blobs;
mod choose;
mod decode;
mod error;
mod guesses;
mod lattice;
mod layout;
mod legend;
mod legend_tiles;
mod lines;
mod margin;
mod markers;
mod maze;
mod meanings;
mod negative;
mod outline;
mod palette;
mod patches;
mod pixel;
mod read;
mod retouch;
#[cfg(test)]
mod tests;
mod tiling;
mod tones;
mod trace;
mod write;

pub use crate::options::ReadOptions;
use bitmap::Bitmap;
pub use decode::{EXTENSIONS, MAX_FILE_BYTES};
pub use error::ReadError;
pub use layout::FoundGrid;
pub use legend::{Legend, LegendError, Meaning, Rgb};
use pixel::Pixel;
pub use read::{Reading, read};
pub use write::write;

/// A picture no larger than this has a pixel a tile, unless its markers are whole blocks.
const PIXEL_A_TILE_SIDE: usize = 64;
