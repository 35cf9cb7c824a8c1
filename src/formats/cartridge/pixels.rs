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
/// Enough to cross the stripes of a small cartridge on a large screen.
const ROWS_SEARCHED: usize = 1200;

/// The part of each of red, green and blue that carries data.
const DATA_MASK: u8 = 0b11;
const CHANNELS: usize = 3;
/// A byte takes four channels, its highest bits first.
const SHIFTS: [u8; 4] = [6, 4, 2, 0];

/// What a cartridge looks like: rows of `0x00RRGGBB`, of which the first shows the [`STRIPES`].
#[derive(Clone, Copy)]
pub struct Cover<'a> {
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
    for (index, stripe) in STRIPES.into_iter().enumerate() {
        let middle = (2 * index + 1) * row.len() / (2 * STRIPES.len());
        if !is_like(row[middle], stripe) {
            return Some(false);
        }
    }
    Some(true)
}

fn is_like(pixel: [u8; 4], stripe: u32) -> bool {
    let mut pairs = pixel.into_iter().zip(channels(stripe));
    pairs.all(|(found, wanted)| found.abs_diff(wanted) <= STRIPE_TOLERANCE)
}

/// Whether a cartridge's stripes show anywhere in a picture, as they do in a screenshot of one.
pub fn is_pictured_in(
    width: usize,
    height: usize,
    pixel: impl Fn(usize, usize) -> [u8; 4],
) -> bool {
    // Two looks at each stripe of the narrowest cartridge.
    let step = MIN_WIDTH as usize / STRIPES.len() / 2;
    let mut wanted = STRIPES.to_vec();
    wanted.dedup();
    (0..height).step_by(1 + height / ROWS_SEARCHED).any(|y| {
        let mut seen = Vec::new();
        let mut starts = Vec::new();
        for x in (0..width).step_by(step) {
            let pixel = pixel(x, y);
            let stripe = STRIPES[..STRIPES.len() / 2].iter().find(|&&it| is_like(pixel, it));
            if let Some(&stripe) = stripe
                && seen.last() != Some(&stripe)
            {
                seen.push(stripe);
                starts.push(x);
            }
        }
        let mut found = seen.windows(wanted.len()).zip(starts.windows(wanted.len()));
        found.any(|(seen, starts)| seen == wanted && are_evenly_spaced(&starts[1..], step))
    })
}

/// `starts` are those of the second stripe to the last, with the two in the middle as one.
fn are_evenly_spaced(starts: &[usize], step: usize) -> bool {
    let width = (starts[starts.len() - 1] - starts[0]) / starts.len();
    let is_in_place = |(nth, &start): (usize, &usize)| {
        let stripes = nth + usize::from(nth >= starts.len() / 2);
        start.abs_diff(starts[0] + stripes * width) <= step + width / 2
    };
    width >= 2 * step && starts.iter().enumerate().all(is_in_place)
}

/// How many whole bytes this many pixels hold.
fn capacity(pixels: usize) -> usize {
    pixels * CHANNELS / SHIFTS.len()
}

pub(super) fn embed(cover: Cover, bytes: &[u8]) -> Result<Vec<u8>, CartridgeError> {
    let width = cover.width;
    let height = cover.pixels.len() / width;
    let largest_scale = MAX_SIDE as usize / width.max(height);
    let holds_all = |scale: &usize| capacity(width * height * scale * scale) >= bytes.len();
    let scale = (1..=largest_scale).find(holds_all).ok_or(TooLarge)?;
    let mut bit_pairs =
        bytes.iter().flat_map(|byte| SHIFTS.map(|shift| (byte >> shift) & DATA_MASK));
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
        for pixels in cover.pixels.chunks_exact(width) {
            let enlarged = pixels.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, scale));
            let plain: Vec<u8> = enlarged.flat_map(channels).collect();
            for _ in 0..scale {
                let mut row = plain.clone();
                for (channel, bits) in row.iter_mut().zip(&mut bit_pairs) {
                    *channel = (*channel & !DATA_MASK) | bits;
                }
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
    let width = header.width as usize;
    let height = header.height as usize;
    let mut rows = header.rows().or(Err(Damaged))?;
    let mut row = Vec::new();
    let mut bytes = vec![0; most.min(capacity(width * height))];
    while let Some(RowPlace { y, left, step }) = rows.next(&mut row).or(Err(Damaged))? {
        if capacity(y * width) >= bytes.len() {
            continue;
        }
        for (x, pixel) in (left..width).step_by(step).zip(&row) {
            for (place, channel) in ((y * width + x) * CHANNELS..).zip(&pixel[..CHANNELS]) {
                if let Some(byte) = bytes.get_mut(place / SHIFTS.len()) {
                    *byte |= (channel & DATA_MASK) << SHIFTS[place % SHIFTS.len()];
                }
            }
        }
        let is_whole_top_row = y == 0 && left == 0 && step == 1;
        if is_whole_top_row {
            bytes.truncate(needed(&bytes));
        }
    }
    Ok(bytes)
}

fn channels(pixel: u32) -> [u8; 3] {
    let [_, channels @ ..] = pixel.to_be_bytes();
    channels
}
