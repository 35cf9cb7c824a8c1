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
    let middle = |places: Vec<u16>, scale: f64, tiles: u16| {
        let (first, last) = (*places.iter().min()?, *places.iter().max()?);
        let width = f64::from(last - first + 1) * scale;
        let tile = (f64::from(first) * scale + width / 2.0) as u16;
        WIDTHS.contains(&width).then_some(tile.min(tiles - 1))
    };
    let blobs_of = |kind: TileKind| {
        let mut own = areas(hues.size(), |point| hues[point] == Some(kind));
        let largest = own.iter().map(Vec::len).max()?;
        own.retain(|points| points.len() * FRINGE > largest);
        let blob = |points: &Vec<Tile>| {
            let x = middle(points.iter().map(|point| point.x).collect(), across, size.width)?;
            let y = middle(points.iter().map(|point| point.y).collect(), down, size.height)?;
            Some(Blob { kind, tile: Tile::new(x, y) })
        };
        let is_whole = Some(own.len()) == kind.count();
        if is_whole { own.iter().map(blob).collect::<Option<Vec<_>>>() } else { None }
    };
    TileKind::MARKERS.into_iter().filter_map(blobs_of).flatten().collect()
}

/// The connected areas of the tiles that are `inside`.
pub fn areas(size: Size, inside: impl Fn(Tile) -> bool) -> Vec<Vec<Tile>> {
    let mut unseen = Grid::from_fn(size, inside);
    // Flooding a tile that has been seen gives nothing.
    size.tiles().map(|tile| unseen.flood(tile, false)).filter(|area| !area.is_empty()).collect()
}
