//! Decodes a PNG of any encoding, a row at a time, into bounded memory.

use super::{Pixel, ReadError};
use crate::formats::png_rows::{MAX_SIDE, PngHeader, RowPlace};
use crate::game::{Grid, Size};
use crate::text::{Text, t};

pub const MAX_FILE_BYTES: u64 = 64 << 20;
/// A picture with more pixels is halved as it is decoded, so none takes over 64 MiB.
const MAX_KEPT_PIXELS: usize = 4096 * 4096;
const SAMPLE_PIXELS: usize = 1 << 14;
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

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
    pub fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        check_format(bytes).map_err(ReadError)?;
        let header = PngHeader::read(bytes)?;
        let PngHeader { width, height, .. } = header;
        if header.is_too_large() {
            let message = t!("picture.too-large", width = width, height = height, most = MAX_SIDE);
            return Err(ReadError(message));
        }
        let (mut rows, mut colours) = (header.rows()?, Vec::new());
        let mut picture = Self::blank(width as usize, height as usize);
        while let Some(place) = rows.next(&mut colours)? {
            picture.store(&colours, place);
        }
        Ok(picture)
    }

    fn blank(width: usize, height: usize) -> Self {
        let reduction = if width * height > MAX_KEPT_PIXELS { 2 } else { 1 };
        let (width, height) = (width / reduction, height / reduction);
        Self { width, height, reduction, pixels: vec![Pixel::CLEAR; width * height] }
    }

    fn store(&mut self, colours: &[[u8; 4]], RowPlace { y, left, step }: RowPlace) {
        let Some(row) = self.pixels.chunks_exact_mut(self.width).nth(y / self.reduction) else {
            return;
        };
        let colours = colours.iter().map(|&[r, g, b, alpha]| Pixel::with_alpha([r, g, b], alpha));
        let placed = (left..row.len() * self.reduction).step_by(step).zip(colours);
        if self.reduction == 1 {
            placed.for_each(|(x, colour)| row[x] = colour);
            return;
        }
        // Each of four pixels adds a quarter of every channel at once. The first also makes up
        // for the rounding, so that four equal pixels give exactly their colour.
        for (x, colour) in placed {
            let channels = u32::from_ne_bytes(colour.0);
            let remainder = if (x | y) & 1 == 0 { channels & 0x0303_0303 } else { 0 };
            let share = (channels >> 2 & 0x3f3f_3f3f) + remainder;
            row[x / 2].0 = (u32::from_ne_bytes(row[x / 2].0) + share).to_ne_bytes();
        }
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
        let (pixels, count) = (self.pixels.len(), self.pixels.len().min(SAMPLE_PIXELS));
        if count == pixels {
            return self.pixels.clone();
        }
        let across = |i: usize| ((i as u32).wrapping_mul(0x9e37_79b9) >> 16) as usize * self.width;
        (0..count).map(|i| self.at(across(i) >> 16, i * self.height / count)).collect()
    }

    pub fn at(&self, x: usize, y: usize) -> Pixel {
        self.pixels[y * self.width + x]
    }
}

fn check_format(bytes: &[u8]) -> Result<(), Text> {
    let format = match bytes {
        [] => return Err(t!("picture.empty")),
        _ if bytes.len() as u64 > MAX_FILE_BYTES => {
            return Err(t!("picture.file-too-large", most = MAX_FILE_BYTES >> 20));
        }
        _ if bytes.starts_with(SIGNATURE) => return Ok(()),
        _ if SIGNATURE.starts_with(bytes) => return Err(t!("picture.cut-short")),
        [0xff, 0xd8, 0xff, ..] => "JPEG",
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => "GIF",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "WebP",
        [b'B', b'M', _, _, _, _, _, _, _, _, _, _, _, _, _, 0, 0, 0, ..] => "BMP",
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => "TIFF",
        [b'8', b'B', b'P', b'S', ..] => "Photoshop",
        _ if bytes.starts_with(b"gimp xcf") => "GIMP",
        _ => return Err(t!("picture.not-a-picture")),
    };
    Err(t!("picture.other-format", format = format))
}
