//! Lays tiles over a drawing that has no grid of its own, and makes wall where there is ink.

use std::ops::Range;

use super::legend::Legend;
use super::tones::Tones;
use super::{Colour, Picture, dabs};
use crate::game::{Grid, Size, Tile, TileKind};
use crate::level::picture::write::plain;

/// The points a side that vote on whether a tile is a marker.
const VOTERS: usize = 5;

/// The tiles' colours, as the game itself would draw them.
pub fn trace(picture: &Picture, size: Size, period: [f64; 2]) -> Grid<Colour> {
    let pixels = |tile: Tile| {
        [span(tile.x, period[0], picture.width()), span(tile.y, period[1], picture.height())]
    };
    let majority = Grid::from_fn(size, |tile| {
        let [xs, ys] = pixels(tile).map(|span| -> [usize; VOTERS] {
            std::array::from_fn(|voter| span.start + (2 * voter + 1) * span.len() / (2 * VOTERS))
        });
        Colour::median(ys.map(|y| xs.map(|x| picture.at(x, y))).as_flattened_mut())
    });
    let legend = Legend::of(&majority);
    let dabs = dabs::find(picture, size, period);
    let is_dabbed = |colour: Colour| dabs.iter().any(|dab| Some(dab.kind) == colour.marker());
    let is_plain =
        |colour: Colour| !is_dabbed(colour) && !legend.is_marker_colour(colour, &majority);
    let tones =
        Tones::of(&picture.sample().into_iter().filter(|&c| is_plain(c)).collect::<Vec<_>>());

    let cover = Grid::from_fn(size, |tile| {
        let [xs, ys] = pixels(tile);
        let runs = ys.clone().flat_map(|y| picture.row(y)[xs.clone()].chunk_by(Colour::eq));
        let ink = runs.filter(|run| tones.is_wall(run[0]) && is_plain(run[0])).map(<[_]>::len);
        ink.sum::<usize>() as f32 / (xs.len() * ys.len()) as f32
    });
    let enough = enough_cover(&cover);
    let mut colours = Grid::from_fn(size, |tile| match cover[tile] {
        _ if legend.is_marked(tile) && !is_dabbed(majority[tile]) => majority[tile],
        cover => {
            Colour::opaque(plain(if cover >= enough { TileKind::Wall } else { TileKind::Floor }))
        }
    });
    for dab in &dabs {
        colours[dab.tile] = Colour::opaque(plain(dab.kind));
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
    let typical = inked.into_iter().find(|cover| {
        so_far += cover;
        so_far >= ink / 2.0
    });
    // In a photograph or a hatching every tile has some ink, and only the darker ones are wall.
    let average = ink / cover.size().area() as f32;
    (typical.unwrap_or(1.0) / 2.0).max(average.min(0.5))
}
