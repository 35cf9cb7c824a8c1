//! Saves a map as an ordinary PNG, a pixel a tile.

use super::negative::markers_lie_on_dark;
use super::palette::{LABEL_KEYWORD, label, plain, tinted};
use super::{Legend, PIXEL_A_TILE_SIDE};
use crate::game::{Map, Tile, TileKind};

/// The picture reads back as `map` with the legend [`Legend::for_map`].
pub fn write(map: &Map) -> Vec<u8> {
    let size = map.size();
    let is_large = usize::from(size.width.max(size.height)) > PIXEL_A_TILE_SIDE;
    // With no lone start to show the scale, blocks of crates or doors could pass for single ones.
    let has_start = TileKind::STARTS.into_iter().any(|start| map.find(start).is_some());
    let is_unscaled = !has_start && !Legend::for_map(map).is_empty();
    let needs_tint = is_large || is_unscaled || markers_lie_on_dark(map.kinds());
    let corners = [Tile::new(0, 0), size.tile(size.area() - 1)];
    let pixel = |(tile, kind)| {
        if needs_tint && corners.contains(&tile) { tinted(kind) } else { plain(kind) }
    };
    let pixels: Vec<_> = map.kinds().iter().flat_map(pixel).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width.into(), size.height.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .add_text_chunk(LABEL_KEYWORD.to_owned(), label(map.kinds()))
        .and_then(|()| encoder.write_header())
        .and_then(|mut writer| writer.write_image_data(&pixels).and_then(|()| writer.finish()))
        .expect("a level has a legal size, and writing to memory cannot fail");
    bytes
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::samples::seeded;
    use crate::game::{Grid, Rng, Size};
    use crate::level::picture::decode::decode;
    use crate::level::picture::palette::is_labelled;
    use crate::level::picture::{ReadOptions, read};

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
        let kinds_used = rng.pick(&[7, TileKind::ALL.len()])?;
        for &marker in &TileKind::ALL[2..kinds_used] {
            for _ in 0..marker.count().unwrap_or(5) * rng.below(2) as usize {
                let anywhere = rng.below(size.area() as u32) as usize;
                kinds[size.tile(rng.pick(&[0, 1, size.area() - 1, anywhere, anywhere])?)] = marker;
            }
        }
        for marker in TileKind::ALL {
            let tiles: Vec<_> = kinds.tiles_with(marker).collect();
            if marker.count().is_some_and(|count| count != tiles.len()) {
                tiles.into_iter().for_each(|tile| kinds[tile] = TileKind::Floor);
            }
        }
        Map::new(kinds).ok()
    }

    /// As a paint program would: the same pixels enlarged `factor` times, and no text.
    fn saved_again(bytes: &[u8], factor: usize) -> Vec<u8> {
        let picture = decode(bytes).unwrap();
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
            let (bytes, legend) = (write(&level), Legend::for_map(&level));
            let reading = read(&bytes, ReadOptions::default(), &legend).unwrap();
            prop_assert_eq!(&reading.map, &level);
            prop_assert!(reading.saved_by_game && reading.warnings.is_empty());
            let again = read(&saved_again(&bytes, 1), ReadOptions::default(), &legend).unwrap();
            prop_assert_eq!(&again.map, &level);
            prop_assert!(!again.saved_by_game);
        }
    }

    #[test]
    fn a_saved_level_can_still_be_enlarged() {
        let mut rng = Rng::new(1);
        let kind = |_| if rng.below(5) == 0 { TileKind::Wall } else { TileKind::Floor };
        let level = Map::new(Grid::from_fn(Size::new(70, 30), kind)).unwrap();
        let reading =
            read(&saved_again(&write(&level), 3), ReadOptions::default(), &Legend::default())
                .unwrap();
        assert_eq!(reading.map, level);
    }

    #[test]
    fn a_label_kept_over_new_pixels_does_not_count() {
        let (old, new) = (Map::open(Size::new(4, 4)), Map::from_text("#... .... .... ...."));
        assert!(is_labelled(&write(&old), old.kinds()) && !is_labelled(&write(&old), new.kinds()));
    }
}
