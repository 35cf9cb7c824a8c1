//! The formats other than PNG.

use image::ImageFormat::{self, Bmp, Gif, Jpeg, WebP};

use super::drawing::*;
use crate::game::{Map, Rng};
use crate::level::picture::ReadError;
use crate::level::{Legend, ReadOptions, read};

const FORMATS: [ImageFormat; 4] = [Bmp, Gif, Jpeg, WebP];

fn read_level(bytes: &[u8]) -> Result<Map, ReadError> {
    read(bytes, ReadOptions::default(), &Legend::default()).map(|reading| reading.map)
}

fn position(bytes: &[u8], wanted: &[u8]) -> usize {
    bytes.windows(wanted.len()).position(|window| window == wanted).unwrap()
}

#[test]
fn every_format_reads_as_the_png_does() {
    for format in FORMATS {
        let bytes = Drawing::of(&courtyard()).scaled(10.0).saved_as(format);
        let reading = read(&bytes, ReadOptions::default(), &Legend::default()).unwrap();
        assert_eq!((reading.map, reading.warnings), (courtyard(), Vec::new()), "{format:?}");
        assert!(!reading.saved_by_game);
    }
}

#[test]
fn a_jpeg_is_turned_as_its_orientation_says() {
    let upright = Drawing::of(&courtyard()).scaled(8.0);
    let on_its_side = Drawing::from_fn(upright.height, upright.width, |x, y| {
        upright.at(upright.width - 1 - y, x)
    });
    let turn_clockwise =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut bytes = on_its_side.saved_as(Jpeg);
    bytes.splice(2..2, *turn_clockwise);
    assert_eq!(read_level(&bytes), Ok(courtyard()));
}

#[test]
fn a_half_written_file_is_never_another_level() {
    for format in FORMATS {
        let bytes = Drawing::of(&courtyard()).scaled(8.0).saved_as(format);
        for length in (1..40).map(|part| bytes.len() * part / 40) {
            assert!(read_level(&bytes[..length]).is_err(), "{format:?} cut at {length}");
        }
    }
}

#[test]
fn a_picture_past_the_limits_is_refused_from_its_header() {
    let small = Drawing::of(&courtyard());
    let mut gif = small.saved_as(Gif);
    gif[6..10].copy_from_slice(&[0, 32, 0, 32]);
    let mut bmp = small.saved_as(Bmp);
    bmp[18..22].copy_from_slice(&8193_u32.to_le_bytes());
    let mut progressive = small.saved_as(Jpeg);
    let frame = position(&progressive, &[0xff, 0xc0]);
    progressive[frame + 1] = 0xc2;
    progressive[frame + 5..frame + 9].copy_from_slice(&[32, 0, 32, 0]);
    let mut webp = small.saved_as(WebP);
    webp[16..20].fill(0xf0);
    let heavy = "8192x8192 pixels is too large for this format";
    for (bytes, cause) in
        [(gif, heavy), (progressive, heavy), (bmp, "at most 8192 a side"), (webp, "cut short")]
    {
        let message = read_level(&bytes).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn damage_gives_a_level_or_one_line() {
    let mut rng = Rng::new(1);
    let mut refused = 0;
    for original in FORMATS.map(|format| Drawing::of(&courtyard()).saved_as(format)) {
        for _ in 0..100 {
            let mut bytes = original.clone();
            let place = rng.below(bytes.len() as u32) as usize;
            bytes[place] ^= 1 << rng.below(8);
            if let Err(error) = read_level(&bytes) {
                assert_eq!(error.to_string().lines().count(), 1);
                refused += 1;
            }
        }
    }
    assert!(refused > 20, "{refused}");
}
