//! Frames as PNG files.

use std::path::Path;

use image::{Rgb, RgbImage};
use png::ColorType;

use super::failure::Failure;
use super::{atomic, files};
use crate::formats::png_rows::{MAX_SIDE, PngHeader, RowPlace};
use crate::gfx::{Canvas, Colour};

const MAX_FILE_BYTES: u64 = 64 << 20;

pub fn of(canvas: &Canvas) -> RgbImage {
    let (bounds, pixels) = (canvas.bounds(), canvas.pixels());
    let (width, height) = (bounds.width as u32, bounds.height as u32);
    RgbImage::from_fn(
        width,
        height,
        |x, y| Rgb(Colour(pixels[(y * width + x) as usize]).channels()),
    )
}

pub fn write(path: &Path, picture: &RgbImage) -> Result<(), Failure> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(ColorType::Rgb);
    // Flat colours and repeated tiles pack best as they are.
    encoder.set_filter(png::Filter::NoFilter);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(picture));
    written.map_err(|error| Failure::at(path, error))?;
    atomic::write(path, &file)
}

/// In any of PNG's encodings, since an optimiser may have rewritten it. Alpha is dropped.
pub fn read(path: &Path) -> Result<RgbImage, Failure> {
    let file =
        files::read_bounded(path, MAX_FILE_BYTES).map_err(|error| Failure::io(path, &error))?;
    decode(&file).ok_or_else(|| {
        Failure::at(path, format_args!("this is not a whole PNG of at most {MAX_SIDE} pixels a side; restore it or remove it"))
    })
}

fn decode(file: &[u8]) -> Option<RgbImage> {
    let header = PngHeader::read(file).ok().filter(|header| !header.is_too_large())?;
    let mut picture = RgbImage::new(header.width, header.height);
    let (mut rows, mut row) = (header.rows().ok()?, Vec::new());
    while let Some(RowPlace { y, left, step }) = rows.next(&mut row).ok()? {
        for (x, &[red, green, blue, _]) in (left..).step_by(step).zip(&row) {
            picture.put_pixel(x as u32, y as u32, Rgb([red, green, blue]));
        }
    }
    Some(picture)
}

#[cfg(test)]
mod tests {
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
