//! Frames as PNG files.

use std::path::Path;

use image::{Rgb, RgbImage};

use super::failure::{Failure, ignore_closed_output};
use super::files;
use crate::formats::output_label::{OutputLabel, PictureKind, labelled_png};
use crate::formats::png_rows::{PngHeader, RowPlace};
use crate::gfx::{Canvas, Colour};

/// Enough for an 8K screen. A frame, its golden image and their difference then fit in 512 MiB.
pub const MAX_PIXELS: u32 = 8192 * 4096;
const MAX_FILE_BYTES: u64 = 64 << 20;

pub fn of(canvas: &Canvas) -> RgbImage {
    let bounds = canvas.bounds();
    let mut picture = RgbImage::new(bounds.width as u32, bounds.height as u32);
    for (pixel, &colour) in picture.pixels_mut().zip(canvas.pixels()) {
        *pixel = Rgb(Colour(colour).channels());
    }
    picture
}

/// A closed pipe is no failure here, so that a check goes on to its verdict.
pub fn write(path: &Path, picture: &RgbImage, kind: PictureKind) -> Result<(), Failure> {
    let png = labelled_png(kind, picture.width(), picture.height(), picture);
    ignore_closed_output(files::write(path, &png))
}

/// `None` unless the game wrote the picture, and nobody has changed it since.
pub fn label_of(path: &Path) -> Option<OutputLabel> {
    OutputLabel::of_png(&files::read_bounded(path, MAX_FILE_BYTES).ok()?)
}

pub fn has_label(path: &Path, kind: PictureKind) -> bool {
    label_of(path).is_some_and(|label| label.kind == kind)
}

/// In any of PNG's encodings, since an optimiser may have rewritten it. Alpha is dropped.
pub fn read(path: &Path) -> Result<RgbImage, Failure> {
    let file =
        files::read_bounded(path, MAX_FILE_BYTES).map_err(|error| Failure::io(path, &error))?;
    let cause = "this is not a whole PNG of a size that a frame can have; restore it or remove it";
    decode(&file).ok_or_else(|| Failure::at(path, cause))
}

fn decode(file: &[u8]) -> Option<RgbImage> {
    let header = PngHeader::read(file).ok()?;
    if header.is_too_large() || header.width * header.height > MAX_PIXELS {
        return None;
    }
    let mut picture = RgbImage::new(header.width, header.height);
    let mut rows = header.rows().ok()?;
    let mut row = Vec::new();
    while let Some(RowPlace { y, left, step }) = rows.next(&mut row).ok()? {
        for (x, &[red, green, blue, _]) in (left..).step_by(step).zip(&row) {
            picture.put_pixel(x as u32, y as u32, Rgb([red, green, blue]));
        }
    }
    Some(picture)
}

#[cfg(test)]
mod tests {
    use png::ColorType;

    use super::*;

    fn two_pixels(kind: ColorType, palette: &[u8], samples: &[u8]) -> Option<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 2, 1);
        encoder.set_color(kind);
        if kind == ColorType::Indexed {
            encoder.set_palette(palette);
        }
        encoder.write_header().unwrap().write_image_data(samples).unwrap();
        decode(&file).map(RgbImage::into_raw)
    }

    #[test]
    fn every_encoding_gives_the_same_pixels_and_a_bad_palette_none() {
        let expected = Some(vec![1, 1, 1, 9, 9, 9]);
        assert_eq!(two_pixels(ColorType::Grayscale, &[], &[1, 9]), expected);
        assert_eq!(two_pixels(ColorType::Rgba, &[], &[1, 1, 1, 255, 9, 9, 9, 255]), expected);
        assert_eq!(two_pixels(ColorType::Indexed, &[9, 9, 9, 1, 1, 1], &[1, 0]), expected);
        assert_eq!(two_pixels(ColorType::Indexed, &[0; 7], &[1, 0]), None);
    }
}
