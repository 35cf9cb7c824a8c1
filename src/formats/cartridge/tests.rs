use std::io::Cursor;

use super::CartridgeError::*;
use super::archive::seal;
use super::*;
use crate::game::Rng;
use crate::game::samples::{fuzz_rounds, mutated};

const WIDTH: usize = 240;

fn noise(length: usize, rng: &mut Rng) -> Vec<u8> {
    (0..length).map(|_| rng.below(256) as u8).collect()
}

fn level(name: &str, picture: Vec<u8>) -> PackedLevel {
    PackedLevel { name: name.into(), picture, file: b"goal = 3\r\n".into() }
}

fn sample(picture_bytes: usize) -> Cartridge {
    let picture = noise(picture_bytes, &mut Rng::new(1));
    let levels = vec![level("../洞穴", picture), level("", Vec::new())];
    Cartridge { name: "Caves".into(), file: Vec::new(), levels }
}

fn png_of(cartridge: &Cartridge) -> Vec<u8> {
    let pixels: Vec<_> = (0..WIDTH * 11).map(|i| STRIPES[i % WIDTH / 20]).collect();
    cartridge.to_png(Cover { width: WIDTH, pixels: &pixels }).unwrap()
}

/// The width, and the red, green and blue of every pixel.
fn decoded(png: &[u8]) -> (usize, Vec<[u8; 3]>) {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut samples).unwrap().width;
    (width as usize, samples.as_chunks().0.to_vec())
}

/// Saves the pixels as another program would, with `samples` giving each one's bytes.
fn resaved(
    (width, pixels): &(usize, Vec<[u8; 3]>),
    describe: impl FnOnce(&mut png::Info),
    samples: impl Fn([u8; 3]) -> Vec<u8>,
) -> Vec<u8> {
    let height = pixels.len() / width;
    let mut info = png::Info::with_size(*width as u32, height as u32);
    info.color_type = png::ColorType::Rgb;
    describe(&mut info);
    let order = "16462646 77777777 56565656 77777777 36463646 77777777 56565656 77777777";
    let pass_of = |x: usize, y: usize| order.as_bytes()[y % 8 * 9 + x % 8];
    let mut rows = Vec::new();
    for pass in b'1'..=if info.interlaced { b'7' } else { b'1' } {
        for y in 0..height {
            let columns = (0..*width).filter(|&x| !info.interlaced || pass_of(x, y) == pass);
            let row: Vec<_> = columns.flat_map(|x| samples(pixels[y * width + x])).collect();
            rows.extend(row.first().map(|_| 0).into_iter().chain(row));
        }
    }
    let mut png = Vec::new();
    let mut writer = png::Encoder::with_info(&mut png, info).unwrap().write_header().unwrap();
    let deflated = miniz_oxide::deflate::compress_to_vec_zlib(&rows, 1);
    writer.write_chunk(png::chunk::IDAT, &deflated).unwrap();
    drop(writer);
    png
}

#[test]
fn a_cover_is_enlarged_until_it_holds_the_pack() {
    for (bytes, width) in [(0, WIDTH), (1700, WIDTH), (2000, 2 * WIDTH), (20_000, 4 * WIDTH)] {
        let png = png_of(&sample(bytes));
        assert_eq!(decoded(&png).0, width, "{bytes}");
        assert_eq!(Cartridge::from_png(&png), Ok(sample(bytes)));
    }
}

#[test]
fn any_lossless_save_keeps_the_pack() {
    let picture = decoded(&png_of(&sample(60)));
    let mut palette = picture.1.clone();
    palette.sort();
    palette.dedup();
    let indexed = |info: &mut png::Info| {
        (info.color_type, info.palette) = (png::ColorType::Indexed, Some(palette.concat().into()));
    };
    let saves = [
        resaved(&picture, |info| info.interlaced = true, Vec::from),
        resaved(
            &picture,
            |info| info.color_type = png::ColorType::Rgba,
            |[r, g, b]| vec![r, g, b, 255],
        ),
        resaved(
            &picture,
            |info| info.bit_depth = png::BitDepth::Sixteen,
            |[r, g, b]| vec![r, r, g, g, b, b],
        ),
        resaved(&picture, indexed, |rgb| vec![palette.binary_search(&rgb).unwrap() as u8]),
    ];
    for png in saves {
        assert_eq!(Cartridge::from_png(&png), Ok(sample(60)));
    }
}

#[test]
fn a_blurred_scaled_or_cut_cartridge_is_still_known_as_one() {
    let png = png_of(&sample(1000));
    let (width, pixels) = decoded(&png);
    let dulled = resaved(&(width, pixels.clone()), |_| {}, |rgb| rgb.map(|c| c / 16 * 15).into());
    let doubled = pixels.iter().flat_map(|&pixel| [pixel; 2]).collect();
    let scaled = resaved(&(2 * width, doubled), |_| {}, Vec::from);
    let cropped = resaved(&(width, pixels[..width * 5].into()), |_| {}, Vec::from);
    for spoilt in [dulled, scaled, cropped, png[..png.len() - 200].into()] {
        assert_eq!(Cartridge::from_png(&spoilt), Err(Damaged));
    }
    let grey = resaved(&(width, pixels), |_| {}, |_| vec![128; 3]);
    assert_eq!(Cartridge::from_png(&grey), Err(NotACartridge));
}

#[test]
fn a_newer_version_is_named() {
    let mut bytes = sample(10).to_bytes().unwrap();
    bytes[8] = 3;
    assert_eq!(Cartridge::from_bytes(&bytes), Err(Newer(3)));
}

#[test]
fn the_limits_hold_in_both_directions() {
    let many = |count| Cartridge { levels: vec![level("a", vec![1]); count], ..sample(0) };
    let large = |extra| Cartridge {
        levels: vec![level("a", vec![0; MAX_UNPACKED_BYTES - 10 + extra])],
        ..sample(0)
    };
    for within in [many(MAX_LEVELS), large(0)] {
        assert!(Cartridge::from_bytes(&within.to_bytes().unwrap()) == Ok(within));
    }
    for (beyond, error) in
        [(many(MAX_LEVELS + 1), TooManyLevels), (large(1), TooLarge), (large(1 << 20), TooLarge)]
    {
        assert_eq!(beyond.to_bytes(), Err(error));
        assert_eq!(Cartridge::from_bytes(&seal(1, &beyond.body())), Err(error));
    }
}

/// Damage never yields another pack, and a body that lies is refused or read as it stands.
#[test]
fn fuzzed_cartridges_are_never_misread() {
    let (cartridge, mut rng) = (sample(40), Rng::new(7));
    let (png, sealed, body) = (png_of(&cartridge), cartridge.to_bytes().unwrap(), cartridge.body());
    for _ in 0..fuzz_rounds(1500) {
        let from_png = Cartridge::from_png(&mutated(&png, &mut rng));
        let from_bytes = Cartridge::from_bytes(&mutated(&sealed, &mut rng));
        assert!([from_png, from_bytes].iter().flatten().all(|read| *read == cartridge));
        let lie = mutated(&body, &mut rng);
        assert!(Cartridge::from_bytes(&seal(2, &lie)).iter().all(|read| read.body() == lie));
    }
}
