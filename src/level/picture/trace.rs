//! Lays tiles over a drawing that has no grid of its own, and makes wall where there is ink.

use std::ops::Range;

use super::meanings::Meanings;
use super::palette::plain;
use super::tones::Tones;
use super::{Bitmap, Legend, Pixel, blobs};
use crate::game::{Grid, Size, Tile, TileKind};

/// The points a side that vote on whether a tile is a marker.
const VOTERS: usize = 5;
/// A pixel this near to a marked tile's colour is no ink.
const LIKE_MARKER: u8 = 32;

/// The tiles' colours, as the game itself would draw them.
pub fn trace(picture: &Bitmap, legend: &Legend, size: Size, period: [f64; 2]) -> Grid<Pixel> {
    let pixels = |tile: Tile| {
        [span(tile.x, period[0], picture.width()), span(tile.y, period[1], picture.height())]
    };
    let majority = Grid::from_fn(size, |tile| {
        let [xs, ys] = pixels(tile).map(|span| -> [usize; VOTERS] {
            std::array::from_fn(|voter| span.start + (2 * voter + 1) * span.len() / (2 * VOTERS))
        });
        Pixel::median(ys.map(|y| xs.map(|x| picture.at(x, y))).as_flattened_mut())
    });
    let marked = Meanings::of(&majority, legend).marked();
    let mut marks: Vec<_> = size.tiles().filter(|&t| marked[t]).map(|t| majority[t]).collect();
    marks.sort();
    marks.dedup_by(|one, other| one.distance(*other) < LIKE_MARKER / 4);
    let mut blobs = blobs::find(picture, size, period);
    let entries = legend.entries_of(&majority);
    blobs.retain(|blob| entries[blob.tile].is_none());
    let is_in_blob = |colour: Pixel| blobs.iter().any(|blob| Some(blob.kind) == colour.marker());
    let is_plain = |colour: Pixel| {
        !is_in_blob(colour) && marks.iter().all(|m| m.distance(colour) >= LIKE_MARKER)
    };
    let sample: Vec<_> = picture.sample().into_iter().filter(|&c| is_plain(c)).collect();
    let tones = Tones::best(&majority, &sample).tones;

    let cover = Grid::from_fn(size, |tile| {
        let [xs, ys] = pixels(tile);
        let runs = ys.clone().flat_map(|y| picture.row(y)[xs.clone()].chunk_by(Pixel::eq));
        let ink = runs.filter(|run| tones.is_wall(run[0]) && is_plain(run[0])).map(<[_]>::len);
        ink.sum::<usize>() as f32 / (xs.len() * ys.len()) as f32
    });
    let enough = enough_cover(&cover);
    let mut colours = Grid::from_fn(size, |tile| {
        if marked[tile] && (entries[tile].is_some() || !is_in_blob(majority[tile])) {
            return majority[tile];
        }
        Pixel::opaque(plain(if cover[tile] >= enough { TileKind::Wall } else { TileKind::Floor }))
    });
    for blob in &blobs {
        colours[blob.tile] = Pixel::opaque(plain(blob.kind));
    }
    colours
}

/// At least one pixel, even if the tiles are smaller than the pixels.
fn span(tile: u16, period: f64, extent: usize) -> Range<usize> {
    let boundary = |tile: u16| f64::from(tile) * period + period.min(1.0) / 2.0;
    let start = (boundary(tile) as usize).min(extent - 1);
    start..(boundary(tile + 1) as usize).clamp(start + 1, extent)
}

/// Half of a well-inked tile's cover: half the tile in a solid drawing, and less in one made of
/// thin strokes, which would otherwise vanish.
fn enough_cover(cover: &Grid<f32>) -> f32 {
    let mut inked: Vec<_> = cover.iter().map(|(_, cover)| cover).filter(|&c| c > 0.0).collect();
    inked.sort_by(f32::total_cmp);
    let ink: f32 = inked.iter().sum();
    let mut so_far = 0.0;
    let mut typical = 1.0;
    for cover in inked {
        so_far += cover;
        if so_far >= ink / 2.0 {
            typical = cover;
            break;
        }
    }
    // In a photograph or a hatching every tile has some ink, and only the darker ones are wall.
    let average = ink / cover.size().area() as f32;
    (typical / 2.0).max(average.min(0.5))
}
