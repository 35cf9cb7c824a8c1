//! Every encoding of PNG, and files that are no level.

use png::{BitDepth, ColorType};

use super::drawing::*;
use crate::game::{Map, Size, Tile};
use crate::level::picture::ReadError;
use crate::level::{Legend, MAX_FILE_BYTES, ReadOptions, read};

fn chunk(kind: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let body = [kind, data].concat();
    [&(data.len() as u32).to_be_bytes(), &body[..], &crc32fast::hash(&body).to_be_bytes()].concat()
}

/// A zlib stream of one stored block.
fn stored(data: &[u8]) -> Vec<u8> {
    let sums = data.iter().fold([1, 0], |[a, b]: [u32; 2], &byte| {
        let a = (a + u32::from(byte)) % 65521;
        [a, (a + b) % 65521]
    });
    let length = data.len() as u16;
    let head = [[0x78, 1, 1].as_slice(), &length.to_le_bytes(), &(!length).to_le_bytes()].concat();
    [&head, data, &(sums[1] << 16 | sums[0]).to_be_bytes()].concat()
}

fn header(width: u32, height: u32, depth: u8, kind: u8, interlaced: bool) -> Vec<u8> {
    let size = [width.to_be_bytes(), height.to_be_bytes()].concat();
    let fields = [size, vec![depth, kind, 0, 0, interlaced.into()]].concat();
    [b"\x89PNG\r\n\x1a\n".to_vec(), chunk(b"IHDR", &fields)].concat()
}

/// Black walls on white. The `png` crate cannot write interlaced files, so this does it all.
fn encode(level: &Map, kind: ColorType, depth: BitDepth, interlaced: bool) -> Vec<u8> {
    let Size { width, height } = level.size();
    let adam7 = [
        [0, 0, 8, 8],
        [4, 0, 8, 8],
        [0, 4, 4, 8],
        [2, 0, 4, 4],
        [0, 2, 2, 4],
        [1, 0, 2, 2],
        [0, 1, 1, 2],
    ];
    let passes = if interlaced { &adam7[..] } else { &[[0, 0, 1, 1]] };
    let has_alpha = matches!(kind, ColorType::GrayscaleAlpha | ColorType::Rgba);
    let mut data = Vec::new();
    for &[left, top, step_x, step_y] in passes.iter().filter(|pass| pass[0] < width) {
        for y in (top..height).step_by(step_y.into()) {
            let mut bits = Vec::new();
            for x in (left..width).step_by(step_x.into()) {
                for sample in 1..=kind.samples() {
                    let is_light = level.kinds()[Tile::new(x, y)].is_floor();
                    let is_full = is_light || has_alpha && sample == kind.samples();
                    bits.extend(std::iter::repeat_n(u8::from(is_full), depth as usize));
                }
            }
            let byte =
                |bits: &[u8]| bits.iter().zip((0..8).rev()).map(|(bit, at)| bit << at).sum::<u8>();
            data.extend([0].into_iter().chain(bits.chunks(8).map(byte)));
        }
    }
    let mut bytes = header(width.into(), height.into(), depth as u8, kind as u8, interlaced);
    if kind == ColorType::Indexed {
        let mut palette = vec![255; 3 << depth as u8];
        palette[..3].fill(0);
        bytes.extend(chunk(b"PLTE", &palette));
    }
    [bytes, chunk(b"IDAT", &stored(&data)), chunk(b"IEND", &[])].concat()
}

fn read_level(bytes: &[u8]) -> Result<Map, ReadError> {
    read(bytes, ReadOptions::default(), &Legend::default()).map(|reading| reading.map)
}

#[test]
fn every_encoding_reads_alike() {
    use BitDepth::*;
    let encodings: [(ColorType, &[BitDepth]); 5] = [
        (ColorType::Grayscale, &[One, Two, Four, Eight, Sixteen]),
        (ColorType::Indexed, &[One, Two, Four, Eight]),
        (ColorType::GrayscaleAlpha, &[Eight, Sixteen]),
        (ColorType::Rgb, &[Eight, Sixteen]),
        (ColorType::Rgba, &[Eight, Sixteen]),
    ];
    for level in [maze(9, 6, 1), Map::from_text("#... .... ..#. ....")] {
        for (kind, depths) in encodings {
            for (&depth, interlaced) in
                depths.iter().flat_map(|depth| [(depth, false), (depth, true)])
            {
                let bytes = encode(&level, kind, depth, interlaced);
                assert_eq!(
                    read_level(&bytes).as_ref(),
                    Ok(&level),
                    "{kind:?} {depth:?} {interlaced}"
                );
            }
        }
    }
}

#[test]
fn a_colour_key_is_transparent() {
    let level = maze(4, 4, 1);
    let mut bytes = encode(&level, ColorType::Grayscale, BitDepth::Eight, false);
    bytes.splice(33..33, chunk(b"tRNS", &[0, 0]));
    let swapped =
        read(&bytes, ReadOptions { invert: true, ..Default::default() }, &Legend::default());
    assert_eq!(swapped.unwrap().map, level);
}

#[test]
fn profiles_text_and_trailing_bytes_are_never_opened() {
    let mut bytes = Drawing::of(&courtyard()).png();
    let nonsense = [b"name\0\0".as_slice(), &[0xff; 4000]].concat();
    let gamma = chunk(b"gAMA", &[0, 0, 1, 0]);
    bytes.splice(33..33, [chunk(b"iCCP", &nonsense), chunk(b"zTXt", &nonsense), gamma].concat());
    bytes.extend(b"and more");
    assert_eq!(read_level(&bytes), Ok(courtyard()));
}

#[test]
fn a_picture_too_large_to_keep_whole_is_read_in_the_files_pixels() {
    let (level, scale) = (maze(20, 20, 1), 101);
    let side = 41 * scale;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side as u32, side as u32);
    encoder.set_compression(png::Compression::Fastest);
    let rows = level.kinds().rows().into_iter().flat_map(|row| {
        let greys = row.bytes().flat_map(|tile| vec![if tile == b'#' { 0 } else { 255 }; scale]);
        greys.collect::<Vec<u8>>().repeat(scale)
    });
    encoder.write_header().unwrap().write_image_data(&rows.collect::<Vec<_>>()).unwrap();
    let reading = read(&bytes, ReadOptions::default(), &Legend::default()).unwrap();
    assert_eq!((reading.map, reading.warnings), (level, Vec::new()));
    assert_eq!(reading.grid.to_string(), "101 pixels a tile");
}

#[test]
fn refusals_name_the_cause() {
    let good = Drawing::of(&courtyard()).png();
    let mut damaged = good.clone();
    damaged[20] ^= 1;
    let cases = [
        (Vec::new(), "empty"),
        (b"BMX bikes are not pictures at all".to_vec(), "not a PNG, BMP"),
        (b"II*\0".to_vec(), "TIFF"),
        (good[..5].to_vec(), "cut short"),
        (good[..good.len() / 2].to_vec(), "cut short"),
        (damaged, "damaged"),
        ([&good[..33], &chunk(b"eXIf", &vec![0; 17 << 20]), &good[33..]].concat(), "metadata"),
        (header(8193, 4, 8, 0, false), "8193x4 pixels is too large"),
        (vec![0; MAX_FILE_BYTES as usize + 1], "64 MiB"),
        (Drawing::from_fn(3, 9, |_, _| WHITE).png(), "too small"),
        (Drawing::from_fn(900, 1, |_, _| WHITE).png(), "tiles is too"),
        (Drawing::from_fn(9, 9, |_, _| BLACK).png(), "no floor"),
    ];
    for (bytes, cause) in cases {
        let message = read_level(&bytes).unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("; "), "{message}");
    }
}

#[test]
fn a_palette_of_any_length_is_read_or_refused_as_damaged() {
    let level = maze(5, 4, 1);
    let good = encode(&level, ColorType::Indexed, BitDepth::One, false);
    for length in 0..800 {
        let palette: Vec<_> = (0..length).map(|i| if i < 3 { 0 } else { 255 }).collect();
        let bytes = [&good[..33], &chunk(b"PLTE", &palette), &good[33 + 18..]].concat();
        match read_level(&bytes) {
            _ if length == 3 => {}
            Ok(read) => assert!(read == level && length % 3 == 0, "{length}"),
            Err(error) => assert!(error.to_string().contains("damaged"), "{length}: {error}"),
        }
    }
}

#[test]
fn a_half_written_file_is_never_another_level() {
    let bytes = Drawing::of(&courtyard()).png();
    let mut levels = (0..=bytes.len()).filter_map(|length| read_level(&bytes[..length]).ok());
    assert_eq!(levels.next(), Some(courtyard()));
    assert!(levels.all(|level| level == courtyard()));
}

/// Changes bytes and then mends the checksums, so that the damage reaches the decoder.
#[test]
fn damage_gives_a_level_or_one_line() {
    let mut rng = crate::game::Rng::new(1);
    let originals = [
        encode(&maze(5, 4, 1), ColorType::Indexed, BitDepth::Two, true),
        Drawing::of(&courtyard()).png(),
    ];
    let mut refused = 0;
    for round in 0..3000 {
        let original = &originals[round % 2];
        let mut bytes = original[..8].to_vec();
        let mut rest = &original[8..];
        while let Some((length, after)) = rest.split_first_chunk() {
            let (kind, after) = after.split_first_chunk().unwrap();
            let mut data = after[..u32::from_be_bytes(*length) as usize].to_vec();
            rest = &after[data.len() + 4..];
            if !data.is_empty() && rng.below(2) == 0 {
                let place = rng.below(data.len() as u32) as usize;
                data[place] ^= 1 << rng.below(8);
            }
            bytes.extend(chunk(kind, &data));
        }
        if let Err(error) = read_level(&bytes) {
            assert_eq!(error.to_string().lines().count(), 1);
            refused += 1;
        }
    }
    assert!((500..2900).contains(&refused), "{refused}");
}
