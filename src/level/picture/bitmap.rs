//! A decoded picture.

use super::{PIXEL_A_TILE_SIDE, Pixel};
use crate::game::{Grid, Size};

const SAMPLE_PIXELS: usize = 1 << 14;
/// Its fractional part, in 32 bits.
const GOLDEN_RATIO: u32 = 0x9e37_79b9;

/// At least one pixel.
#[derive(Clone)]
pub struct Bitmap {
    width: usize,
    height: usize,
    /// The file's pixels to each of these, along a side: 1 or 2.
    reduction: usize,
    pixels: Vec<Pixel>,
}

impl Bitmap {
    pub fn new(width: usize, reduction: usize, pixels: Vec<Pixel>) -> Self {
        Self { width, height: pixels.len() / width, reduction, pixels }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn size(&self) -> Size {
        Size::new(self.width as u16, self.height as u16)
    }

    /// A small picture has a pixel a tile, unless its markers or its smoothing show otherwise.
    pub fn is_small(&self) -> bool {
        self.width.max(self.height) <= PIXEL_A_TILE_SIDE
    }

    pub fn reduction(&self) -> usize {
        self.reduction
    }

    /// `recolour` takes a pixel's row and its colour.
    pub fn mapped(&self, recolour: impl Fn(usize, Pixel) -> Pixel) -> Self {
        let pixels = self.pixels.iter().enumerate().map(|(i, &own)| recolour(i / self.width, own));
        Self { pixels: pixels.collect(), ..*self }
    }

    pub fn to_grid(&self) -> Grid<Pixel> {
        Grid::from_fn(self.size(), |tile| self.at(tile.x.into(), tile.y.into()))
    }

    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    pub fn row(&self, y: usize) -> &[Pixel] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// A fair sample of the pixels. The golden ratio keeps it out of step with any grid.
    pub fn sample(&self) -> Vec<Pixel> {
        if self.pixels.len() <= SAMPLE_PIXELS {
            return self.pixels.clone();
        }
        let pixel = |index: usize| {
            let across = (index as u32).wrapping_mul(GOLDEN_RATIO) >> 16;
            self.at((across as usize * self.width) >> 16, index * self.height / SAMPLE_PIXELS)
        };
        (0..SAMPLE_PIXELS).map(pixel).collect()
    }

    pub fn at(&self, x: usize, y: usize) -> Pixel {
        self.pixels[y * self.width + x]
    }
}
