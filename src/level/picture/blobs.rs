//! Finds markers in a freehand drawing, where each is a dab of paint that fits no tile.

use super::Bitmap;
use super::areas::areas;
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
    let blob_tile = |points: &Vec<Tile>| {
        let x = middle(points.iter().map(|point| point.x), across)?;
        let y = middle(points.iter().map(|point| point.y), down)?;
        Some(Tile::new(x.min(size.width - 1), y.min(size.height - 1)))
    };
    let mut blobs = Vec::new();
    for kind in TileKind::MARKERS {
        let mut patches = areas(hues.size(), |point| hues[point] == Some(kind));
        let largest = patches.iter().map(Vec::len).max().unwrap_or(0);
        patches.retain(|points| points.len() * FRINGE > largest);
        let tiles: Vec<_> = patches.iter().filter_map(blob_tile).collect();
        if tiles.len() == patches.len() && kind.count() == Some(tiles.len()) {
            blobs.extend(tiles.into_iter().map(|tile| Blob { kind, tile }));
        }
    }
    blobs
}

/// The tile at the middle of `points` along one axis, unless they are too narrow or too wide.
fn middle(points: impl Iterator<Item = u16> + Clone, tiles_a_point: f64) -> Option<u16> {
    let first = points.clone().min()?;
    let width = f64::from(points.max()? - first + 1) * tiles_a_point;
    let middle = f64::from(first) * tiles_a_point + width / 2.0;
    if WIDTHS.contains(&width) { Some(middle as u16) } else { None }
}
