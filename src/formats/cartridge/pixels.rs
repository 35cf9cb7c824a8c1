//! Bytes inside a picture: the two lowest bits of red, green and blue, in reading order.
//!
//! They depend on the colours alone, so any lossless save keeps them. Both directions work a
//! row at a time, as the largest cartridge would not fit in memory twice.

use std::io::Write;

use super::CartridgeError::{self, *};
use crate::formats::png_rows::{MAX_SIDE, PngHeader, RowPlace};

/// The top row, in equal parts from left to right.
pub const STRIPES: [u32; 12] = [
    0xe43b44, 0xf77622, 0xfee761, 0x63c74d, 0x0099db, 0xb55088, 0xb55088, 0x0099db, 0x63c74d,
    0xfee761, 0xf77622, 0xe43b44,
];
/// How far a channel of a stripe may have strayed.
const STRIPE_TOLERANCE: u8 = 40;
/// Narrower than this, a picture is a level whatever its colours.
const MIN_WIDTH: u32 = 96;

/// What a cartridge looks like: rows of `0x00RRGGBB`, of which the first shows the [`STRIPES`].
#[derive(Clone, Copy)]
pub struct Label<'a> {
    pub width: usize,
    pub pixels: &'a [u32],
}

/// Looks at the top row only, so the start of a file will do. `None` if that row is not there.
pub fn is_cartridge(png: &[u8]) -> Option<bool> {
    let header = PngHeader::read(png).ok()?;
    if !(MIN_WIDTH..=2 * MAX_SIDE).contains(&header.width) {
        return Some(false);
    }
    // The first row of an interlaced picture is every eighth pixel, which shows the same stripes.
    let mut row = Vec::new();
    header.rows().ok()?.next(&mut row).ok()??;
    Some(STRIPES.iter().enumerate().all(|(index, &stripe)| {
        let found = row[(2 * index + 1) * row.len() / (2 * STRIPES.len())];
        found
            .iter()
            .zip(channels(stripe))
            .all(|(one, other)| one.abs_diff(other) <= STRIPE_TOLERANCE)
    }))
}

pub(super) fn embed(label: Label, bytes: &[u8]) -> Result<Vec<u8>, CartridgeError> {
    let (width, height) = (label.width, label.pixels.len() / label.width);
    let mut scales = 1..=MAX_SIDE as usize / width.max(height);
    let holds = |scale: &usize| width * height * scale * scale * 3 >= bytes.len() * 4;
    let scale = scales.find(holds).ok_or(TooLarge)?;
    let mut bit_pairs = bytes.iter().flat_map(|byte| [6, 4, 2, 0].map(|shift| byte >> shift & 3));
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, (width * scale) as u32, (height * scale) as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Filtering would spread each pixel's noise over its neighbours, and the search for long
    // matches in noise takes minutes.
    if scale > 1 {
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
        encoder.set_filter(png::Filter::NoFilter);
    }
    let mut write = |encoder: png::Encoder<_>| {
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer()?;
        for pixels in label.pixels.chunks_exact(width) {
            let enlarged = pixels.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, scale));
            let plain: Vec<u8> = enlarged.flat_map(channels).collect();
            for _ in 0..scale {
                let mut row = plain.clone();
                row.iter_mut().zip(&mut bit_pairs).for_each(|(to, bits)| *to = *to & !3 | bits);
                stream.write_all(&row)?;
            }
        }
        stream.finish()?;
        writer.finish()
    };
    write(encoder).expect("the size is legal, and writing to memory cannot fail");
    Ok(png)
}

/// Up to `most` bytes, and perhaps no more than the top row says are `needed`.
pub(super) fn extract(
    png: &[u8],
    most: usize,
    needed: fn(&[u8]) -> usize,
) -> Result<Vec<u8>, CartridgeError> {
    if is_cartridge(png) != Some(true) {
        return Err(NotACartridge);
    }
    let header = PngHeader::read(png).or(Err(Damaged))?;
    if header.is_too_large() {
        return Err(TooLarge);
    }
    let (width, height) = (header.width as usize, header.height as usize);
    let (mut rows, mut row) = (header.rows().or(Err(Damaged))?, Vec::new());
    let mut bytes = vec![0; most.min(width * height * 3 / 4)];
    while let Some(RowPlace { y, left, step }) = rows.next(&mut row).or(Err(Damaged))? {
        if y * width * 3 / 4 >= bytes.len() {
            continue;
        }
        for (x, pixel) in (left..width).step_by(step).zip(&row) {
            for (place, channel) in ((y * width + x) * 3..).zip(&pixel[..3]) {
                if let Some(byte) = bytes.get_mut(place / 4) {
                    *byte |= (channel & 3) << (6 - place % 4 * 2);
                }
            }
        }
        if y == 0 && left == 0 && step == 1 {
            bytes.truncate(needed(&bytes));
        }
    }
    Ok(bytes)
}

fn channels(pixel: u32) -> [u8; 3] {
    let [_, channels @ ..] = pixel.to_be_bytes();
    channels
}
