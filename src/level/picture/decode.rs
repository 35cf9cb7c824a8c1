//! Decodes a picture file of any ordinary format, in bounded memory.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::{Bitmap, Pixel, ReadError};
use crate::formats::png_rows::{MAX_SIDE, PngHeader, RowPlace, to_rgba};
use crate::text::t;

const EXTENSIONS: [&str; 6] = ["png", "bmp", "gif", "jpg", "jpeg", "webp"];
pub const MAX_FILE_BYTES: u64 = 64 << 20;
/// A picture with more pixels is halved as it is decoded, so none keeps over 64 MiB.
const MAX_KEPT_PIXELS: usize = 4096 * 4096;
/// What a file and its decoder may take together, so that the whole game stays under 256 MiB.
const MAX_DECODING_BYTES: u64 = 216 << 20;
/// The bytes a pixel that a decoder holds besides its output, where it holds a whole picture:
/// a JPEG's coefficients until its last scan, and a WebP's planes or its frame and canvas.
const SCRATCH_BYTES: u64 = 8;
const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

pub fn is_picture_name(path: &Path) -> bool {
    path.extension().is_some_and(|own| EXTENSIONS.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// What to call a file with this content, so that it is found as a level.
pub fn extension_for(bytes: &[u8]) -> &'static str {
    let names = image::guess_format(bytes).map_or(&[][..], ImageFormat::extensions_str);
    EXTENSIONS.into_iter().find(|extension| names.contains(extension)).unwrap_or("png")
}

/// Goes by the content, whatever the file is called. An animation gives its first frame.
pub fn decode(bytes: &[u8]) -> Result<Bitmap, ReadError> {
    let refuse = |message| Err(ReadError(message));
    let export = |format: &str| refuse(t!("picture.other-format", format = format));
    match bytes {
        [] => refuse(t!("picture.empty")),
        _ if bytes.len() as u64 > MAX_FILE_BYTES => {
            refuse(t!("picture.file-too-large", most = MAX_FILE_BYTES >> 20))
        }
        _ if bytes.starts_with(PNG_SIGNATURE) => decode_png(bytes),
        _ if PNG_SIGNATURE.starts_with(bytes) => Err(ReadError::cut_short()),
        [0xff, 0xd8, 0xff, ..] => {
            let scratch = if has_one_scan(bytes)? { 0 } else { SCRATCH_BYTES };
            decode_whole(bytes, ImageFormat::Jpeg, scratch)
        }
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
            check_chunks(bytes)?;
            decode_whole(bytes, ImageFormat::WebP, SCRATCH_BYTES)
        }
        [b'G', b'I', b'F', b'8', ..] => decode_whole(bytes, ImageFormat::Gif, 0),
        [b'B', b'M', _, _, _, _, _, _, _, _, _, _, _, _, _, 0, 0, 0, ..] => {
            decode_whole(bytes, ImageFormat::Bmp, 0)
        }
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => export("TIFF"),
        [b'8', b'B', b'P', b'S', ..] => export("Photoshop"),
        _ if bytes.starts_with(b"gimp xcf") => export("GIMP"),
        _ => refuse(t!("picture.not-a-picture")),
    }
}

/// The file's pixels to each one that is kept, along a side.
fn reduction(width: u32, height: u32) -> Result<usize, ReadError> {
    if width.max(height) > MAX_SIDE {
        let message = t!("picture.too-large", width = width, height = height, most = MAX_SIDE);
        return Err(ReadError(message));
    }
    if width == 0 || height == 0 {
        return Err(ReadError(t!("picture.empty")));
    }
    Ok(if width as usize * height as usize > MAX_KEPT_PIXELS { 2 } else { 1 })
}

/// A row at a time, since the largest PNG takes 512 MiB whole.
fn decode_png(bytes: &[u8]) -> Result<Bitmap, ReadError> {
    let header = PngHeader::read(bytes)?;
    let reduction = reduction(header.width, header.height)?;
    let width = header.width as usize / reduction;
    let mut pixels = vec![Pixel::CLEAR; width * (header.height as usize / reduction)];
    let mut rows = header.rows()?;
    let mut colours = Vec::new();
    while let Some(RowPlace { y, left, step }) = rows.next(&mut colours)? {
        let Some(row) = pixels.chunks_exact_mut(width).nth(y / reduction) else { continue };
        for (x, &rgba) in (left..width * reduction).step_by(step).zip(&colours) {
            let colour = Pixel::from_rgba(rgba);
            if reduction == 1 {
                row[x] = colour;
                continue;
            }
            // Each of four pixels adds a quarter of every channel at once. The first also makes
            // up for the rounding, so that four equal pixels give exactly their colour.
            let channels = u32::from_ne_bytes(colour.0);
            let remainder = if x % 2 == 0 && y % 2 == 0 { channels & 0x0303_0303 } else { 0 };
            let share = (channels >> 2 & 0x3f3f_3f3f) + remainder;
            row[x / 2].0 = (u32::from_ne_bytes(row[x / 2].0) + share).to_ne_bytes();
        }
    }
    Ok(Bitmap::new(width, reduction, pixels))
}

/// Most decoders do not count their own `scratch` bytes against the limit, so that is done here.
fn decode_whole(bytes: &[u8], format: ImageFormat, scratch: u64) -> Result<Bitmap, ReadError> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    let reduction = reduction(width, height)?;
    let channels = decoder.color_type().bytes_per_pixel();
    // The JPEG decoder keeps a copy of the file.
    let copies = if format == ImageFormat::Jpeg { 2 } else { 1 };
    let room = MAX_DECODING_BYTES - copies * bytes.len() as u64;
    let most_pixels = room / (u64::from(channels) + scratch);
    if u64::from(width) * u64::from(height) > most_pixels {
        let most = most_pixels.isqrt();
        let message = t!("picture.too-heavy", width = width, height = height, most = most);
        return Err(ReadError(message));
    }
    let mut limits = Limits::default();
    limits.max_alloc = Some(room - decoder.total_bytes());
    decoder.set_limits(limits)?;
    let orientation = decoder.orientation()?;
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples)?;
    if reduction == 2 {
        halve(&mut samples, width as usize, channels.into());
    }
    let mut colours = Vec::new();
    to_rgba(&samples, channels.into(), &mut colours);
    drop(samples);
    let [width, height] = [width, height].map(|side| side / reduction as u32);
    let picture = RgbaImage::from_raw(width, height, colours.into_flattened());
    let mut picture = DynamicImage::from(picture.expect("the decoder filled its own size"));
    picture.apply_orientation(orientation);
    let pixels = picture.as_bytes().as_chunks().0.iter().map(|&rgba| Pixel::from_rgba(rgba));
    Ok(Bitmap::new(picture.width() as usize, reduction, pixels.collect()))
}

/// In place, as there is no room for a second picture.
fn halve(samples: &mut Vec<u8>, width: usize, channels: usize) {
    let stride = width * channels;
    let mut kept = 0;
    for y in 0..samples.len() / stride / 2 {
        for x in 0..width / 2 {
            let corner = 2 * (y * stride + x * channels);
            for first in corner..corner + channels {
                let square = [0, channels, stride, stride + channels];
                let sum: u16 = square.iter().map(|step| u16::from(samples[first + step])).sum();
                samples[kept] = (sum / 4) as u8;
                kept += 1;
            }
        }
    }
    samples.truncate(kept);
    samples.shrink_to_fit();
}

/// Whether a JPEG is neither progressive nor in planes. One that stops early is refused here,
/// because the decoder would fill it up with grey.
fn has_one_scan(jpeg: &[u8]) -> Result<bool, ReadError> {
    const BASELINE_FRAMES: [u8; 2] = [0xc0, 0xc1];
    const SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let mut baseline_components = None;
    let mut rest = &jpeg[2..];
    loop {
        rest = match rest {
            [0xff, SCAN, _, _, components, scans @ ..] if scans.windows(2).any(|at| at == END) => {
                return Ok(baseline_components == Some(components));
            }
            [0xff, SCAN, ..] | [] => return Err(ReadError::cut_short()),
            [0xff, kind @ ..=0xfe, high, low, body @ ..] => {
                if BASELINE_FRAMES.contains(kind) {
                    baseline_components = body.get(5);
                }
                let length = usize::from(u16::from_be_bytes([*high, *low]));
                rest.get(2 + length..).unwrap_or_default()
            }
            [_padding, after @ ..] => after,
        };
    }
}

/// The WebP decoder reserves as much memory as a chunk claims, so each must be there in full.
fn check_chunks(webp: &[u8]) -> Result<(), ReadError> {
    let length = |header: &[u8]| u32::from_le_bytes([4, 5, 6, 7].map(|at| header[at])) as usize;
    let mut rest = webp[8..].get(4..length(webp)).ok_or_else(ReadError::cut_short)?;
    while let Some((header, body)) = rest.split_at_checked(8) {
        let after = body.get(length(header)..).ok_or_else(ReadError::cut_short)?;
        rest = after.get(length(header) % 2..).unwrap_or_default();
    }
    Ok(())
}

impl From<ImageError> for ReadError {
    fn from(error: ImageError) -> Self {
        match error {
            // Reading from memory fails only by running out.
            ImageError::IoError(_) => Self::cut_short(),
            ImageError::Limits(_) => Self(t!("picture.no-memory")),
            other => Self::damaged(&other.to_string()),
        }
    }
}
