//! Finds markers in a freehand drawing, where each is a dab of paint that fits no tile.

use super::Bitmap;
use crate::game::{Grid, Size, Tile, TileKind};

/// The picture is looked at in at most this many points a side.
const POINTS_A_SIDE: usize = 512;
/// In tiles. A smaller patch is a speck, and a larger one is paint.
const WIDTHS: std::ops::RangeInclusive<f64> = 0.3..=4.0;
/// A patch this many times smaller than the largest of its hue is a fringe or noise.
const FRINGE: usize = 12;

pub struct Blob {
    pub kind: TileKind,
    pub tile: Tile,
}

/// The blobs of each hue that has just as many as its marker takes, on tiles of `period` pixels.
pub fn find(picture: &Bitmap, size: Size, period: [f64; 2]) -> Vec<Blob> {
    let stride = picture.width().max(picture.height()).div_ceil(POINTS_A_SIDE);
    let count = |pixels: usize| pixels.div_ceil(stride) as u16;
    let hues = Grid::from_fn(Size::new(count(picture.width()), count(picture.height())), |point| {
        picture.at(usize::from(point.x) * stride, usize::from(point.y) * stride).marker()
    });
    let [across, down] = period.map(|period| stride as f64 / period);
    let tile_of = |patch: &HuedArea| {
        let (first, last) = (patch.top_left, patch.bottom_right);
        let middle = |first: u16, last: u16, scale: f64, tiles: u16| {
            let width = f64::from(last - first + 1) * scale;
            let tile = (f64::from(first) * scale + width / 2.0) as u16;
            WIDTHS.contains(&width).then_some(tile.min(tiles - 1))
        };
        Some(Tile::new(
            middle(first.x, last.x, across, size.width)?,
            middle(first.y, last.y, down, size.height)?,
        ))
    };
    let patches = patches(hues);
    let blobs_of = |kind: TileKind| {
        let own = || patches.iter().filter(move |patch| patch.kind == kind);
        let largest = own().map(|patch| patch.points).max()?;
        let blobs = own().filter(|patch| patch.points * FRINGE > largest);
        let blobs: Vec<_> =
            blobs.map(|patch| Some(Blob { kind, tile: tile_of(patch)? })).collect::<Option<_>>()?;
        (Some(blobs.len()) == kind.count()).then_some(blobs)
    };
    TileKind::MARKERS.into_iter().filter_map(blobs_of).flatten().collect()
}

/// Connected points of one hue.
struct HuedArea {
    kind: TileKind,
    points: usize,
    top_left: Tile,
    bottom_right: Tile,
}

fn patches(mut hues: Grid<Option<TileKind>>) -> Vec<HuedArea> {
    let (size, mut patches) = (hues.size(), Vec::new());
    for start in size.tiles() {
        let Some(kind) = hues[start] else { continue };
        let mut patch = HuedArea { kind, points: 0, top_left: start, bottom_right: start };
        for point in hues.flood(start, None) {
            let HuedArea { top_left: first, bottom_right: last, .. } = patch;
            patch.points += 1;
            patch.top_left = Tile::new(first.x.min(point.x), first.y.min(point.y));
            patch.bottom_right = Tile::new(last.x.max(point.x), last.y.max(point.y));
        }
        patches.push(patch);
    }
    patches
}
