//! Saves a level as an ordinary PNG, a pixel a tile, and recognises such files again.
//!
//! A blocky level over 64 tiles a side looks just like a smaller one enlarged. So its two far
//! corners are tinted by an invisible amount. The tint survives a paint program, which drops text
//! chunks, and stops counting once the picture is really enlarged, as it is then no lone pixel.

use super::{Colour, PIXEL_A_TILE_SIDE, Picture};
use crate::game::{Map, Tile, TileKind};

const KEYWORD: &str = "Pixel Snake level";
/// The text chunk follows the header, so it ends within this many bytes.
const LABEL_REACH: usize = 128;

pub fn write(level: &Map) -> Vec<u8> {
    let size = level.size();
    let is_large = usize::from(size.width.max(size.height)) > PIXEL_A_TILE_SIDE;
    let corners = [Tile::new(0, 0), size.tile(size.area() - 1)];
    let pixel =
        |(tile, kind)| if is_large && corners.contains(&tile) { tinted(kind) } else { plain(kind) };
    let pixels: Vec<_> = level.kinds().iter().flat_map(pixel).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width.into(), size.height.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .add_text_chunk(KEYWORD.to_owned(), checksum(level))
        .and_then(|()| encoder.write_header())
        .and_then(|mut writer| writer.write_image_data(&pixels).and_then(|()| writer.finish()))
        .expect("a level has a legal size, and writing to memory cannot fail");
    bytes
}

/// Whether [`write`] made `bytes` from this very level, with nothing painted over it since.
pub(super) fn is_labelled(bytes: &[u8], level: &Map) -> bool {
    let label = format!("tEXt{KEYWORD}\0{}", checksum(level));
    let head = &bytes[..bytes.len().min(LABEL_REACH)];
    head.windows(label.len()).any(|window| window == label.as_bytes())
}

/// Whether either far corner is still a lone tinted pixel.
pub(super) fn is_tinted(picture: &Picture) -> bool {
    let (right, bottom) = (picture.width() - 1, picture.height() - 1);
    let is_tint =
        |colour| TileKind::ALL.into_iter().any(|kind| Colour::opaque(tinted(kind)) == colour);
    let is_plain =
        |colour| TileKind::ALL.into_iter().any(|kind| Colour::opaque(plain(kind)) == colour);
    let is_lone = |x: usize, y: usize, inner_x: usize, inner_y: usize| {
        is_tint(picture.at(x, y))
            && is_plain(picture.at(inner_x, y))
            && is_plain(picture.at(x, inner_y))
    };
    picture.size().is_playable()
        && (is_lone(0, 0, 1, 1) || is_lone(right, bottom, right - 1, bottom - 1))
}

fn checksum(level: &Map) -> String {
    format!("{:08x}", crc32fast::hash(level.kinds().rows().join("\n").as_bytes()))
}

pub(super) const fn plain(kind: TileKind) -> [u8; 3] {
    match kind {
        TileKind::Floor => [255, 255, 255],
        TileKind::Wall => [0, 0, 0],
        TileKind::Start1 => [0, 255, 0],
        TileKind::Start2 => [0, 0, 255],
        TileKind::Food => [255, 0, 0],
        TileKind::PortalA => [255, 0, 255],
        TileKind::PortalB => [0, 255, 255],
        _ => [255, 255, 255],
    }
}

const fn tinted(kind: TileKind) -> [u8; 3] {
    let [red, green, blue] = plain(kind);
    [red ^ 3, green ^ 1, blue ^ 2]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::samples::seeded;
    use crate::game::{Grid, Rng, Size};
    use crate::level::{ReadOptions, read};

    /// Blocks of any size at any density, from no wall to almost all wall, with any markers.
    fn blocky_level(rng: &mut Rng) -> Option<Map> {
        let block = rng.pick(&[1, 1, 2, 3, 8, 16])?;
        let most = rng.pick(&[16, 80, 256])? / block;
        let blocks = Size::new(rng.between(1, most) as u16, rng.between(1, most) as u16);
        let (block, percent) = (block as u16, rng.pick(&[0, 2, 30, 60, 98, 100])?);
        let walls = Grid::from_fn(blocks, |_| rng.below(100) < percent);
        let size = Size::new(blocks.width * block, blocks.height * block);
        let mut kinds = Grid::from_fn(size, |tile| {
            if walls[Tile::new(tile.x / block, tile.y / block)] {
                TileKind::Wall
            } else {
                TileKind::Floor
            }
        });
        for marker in TileKind::MARKERS {
            for _ in 0..marker.count()? * rng.below(2) as usize {
                let anywhere = rng.below(size.area() as u32) as usize;
                kinds[size.tile(rng.pick(&[0, 1, size.area() - 1, anywhere, anywhere])?)] = marker;
            }
        }
        Map::new(kinds).ok()
    }

    /// As a paint program would: the same pixels enlarged `factor` times, and no text.
    fn saved_again(bytes: &[u8], factor: usize) -> Vec<u8> {
        let picture = Picture::decode(bytes).unwrap();
        let (width, height) = (picture.width() * factor, picture.height() * factor);
        let pixel = |i: usize| picture.at(i % width / factor, i / width / factor).0;
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let pixels: Vec<_> = (0..width * height).flat_map(pixel).collect();
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        bytes
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_level_reads_back_exactly(seed: u64) {
            let level = blocky_level(&mut Rng::new(seed));
            prop_assume!(level.is_some());
            let level = level.unwrap();
            let bytes = write(&level);
            let reading = read(&bytes, ReadOptions::default()).unwrap();
            prop_assert_eq!(&reading.level, &level);
            prop_assert!(reading.saved_by_game && reading.warnings.is_empty());
            let again = read(&saved_again(&bytes, 1), ReadOptions::default()).unwrap();
            prop_assert_eq!(&again.level, &level);
            prop_assert!(!again.saved_by_game);
        }
    }

    #[test]
    fn a_saved_level_can_still_be_enlarged() {
        let mut rng = Rng::new(1);
        let kind = |_| if rng.below(5) == 0 { TileKind::Wall } else { TileKind::Floor };
        let level = Map::new(Grid::from_fn(Size::new(70, 30), kind)).unwrap();
        let reading = read(&saved_again(&write(&level), 3), ReadOptions::default()).unwrap();
        assert_eq!(reading.level, level);
    }

    #[test]
    fn a_label_kept_over_new_pixels_does_not_count() {
        let (old, new) = (Map::open(Size::new(4, 4)), Map::from_text("#... .... .... ...."));
        assert!(is_labelled(&write(&old), &old) && !is_labelled(&write(&old), &new));
    }
}
