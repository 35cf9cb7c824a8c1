//! Reads a picture as a level, however it was drawn, scaled or compressed, and [`write`]s one.
//!
//! 1. [`decode`] opens the file, and [`outline`] finds where its colours change.
//! 2. [`guesses`] proposes the grids on whose lines those edges lie ([`lattice`]).
//! 3. [`layout`] lays each over the pixels: each tile votes for a colour ([`patches`]), grid
//!    [`lines`] are left out, a [`maze`]'s thin walls are kept, and any [`margin`] is cut away.
//! 4. Each reading is [`paint`]ed back, and its [`fit`] alone ranks it ([`choose`]), as it does
//!    those of a [`retouch`]ed copy. [`tiling`] takes the best and says what is in doubt, or has a
//!    drawing with no grid [`trace`]d.
//! 5. The [`legend`], the hues of [`markers`] and then the [`tones`] give the colours [`meanings`].
//!
//! The limits: the grid must be upright, and a level whose every feature is two tiles wide is the
//! same picture as one half the size, which is how it is read.

mod areas;
mod bitmap;
mod blobs;
mod choose;
mod decode;
mod error;
mod fit;
mod ground;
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
mod paint;
mod palette;
mod patches;
mod pixel;
mod read;
mod retouch;
#[cfg(test)]
mod tests;
mod thumbnail;
mod tiling;
mod tones;
mod trace;
mod write;

pub use crate::options::ReadOptions;
use bitmap::Bitmap;
pub use decode::{MAX_FILE_BYTES, extension_for, is_picture_name};
pub use error::ReadError;
pub use ground::painting;
pub use layout::FoundGrid;
#[cfg(test)]
pub use legend::Meaning;
pub use legend::{Legend, LegendError, Rgb};
use pixel::Pixel;
pub use read::{Reading, read};
pub use thumbnail::thumbnail;
pub use write::write;

/// The longest side of a [`Bitmap::is_small`] picture.
const PIXEL_A_TILE_SIDE: usize = 64;
