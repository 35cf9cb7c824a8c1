//! The sprites of everything but snakes.
//!
//! Small things are drawn in `assets/art` at three sizes. What fills a tile is computed
//! dot by dot, so it is crisp at every tile size.

mod blocks;
mod drawings;
mod figure;
mod portal;
mod spike;
mod wall;

pub use drawings::Drawing;
pub use figure::Figure;
pub use portal::{PAIRS, badge, portal};
pub use spike::{spike, spike_heading};
pub use wall::{Joins, Shade, WallSpot, litter, wall};

use crate::gfx::{Colour, Sprite};

/// Dots a side at the usual tile size.
const USUAL_DOTS: i32 = 15;
/// Below this many pixels there is no room for art, and tiles are plain squares.
const SMALLEST_DETAILED: i32 = 7;

/// A snake with fewer dots to a tile has no room for an outline.
pub const FEWEST_OUTLINED: i32 = 9;

/// The steps to a place and to the eight round it, in reading order.
pub const AROUND: [(i32, i32); 9] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// A tile's side as a number of dots, each a whole number of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DotScale {
    pub dots: i32,
    pub scale: i32,
}

impl DotScale {
    pub fn within(pixels: i32) -> Self {
        let scale = (pixels / USUAL_DOTS).max(1);
        Self { dots: (pixels / scale).max(1), scale }
    }

    pub fn pixels(self) -> i32 {
        self.dots * self.scale
    }

    pub fn is_detailed(self) -> bool {
        self.pixels() >= SMALLEST_DETAILED
    }

    pub fn sprite(self, dot: impl FnMut(i32, i32) -> Option<Colour>) -> Sprite {
        Sprite::from_dots(self.dots, self.scale, dot)
    }
}

/// A number that looks random, and is always the same for one place.
pub fn scatter(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32 ^ 0x55).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    mixed ^ mixed >> 13
}
