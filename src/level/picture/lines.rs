//! Looks along a lattice's lines, and recognises grid lines to leave out.

use super::Pixel;
use super::outline::{Axis, Outline, TILE_SIDE};
use super::patches::{Band, Crop, Patches};
use crate::game::{Heading, Size, Tile};

/// The fewest columns and rows, counting the lines, that show a pattern.
const FEWEST_BANDS: u16 = 7;
/// The widest grid line, in periods. Any wider, and it is a wall in a level of regular rooms.
const WIDEST_LINE: f64 = 0.195;
/// A line of a few pixels may take more of a small tile, since smoothing widens it.
const FEW_PIXELS: f64 = 3.4;
const WIDEST_SMOOTHED_LINE: f64 = 1.0 / 3.8;
/// With no walls at all, only lines thinner than this are plainly squared paper.
const HAIRLINE: f64 = 1.0 / 7.0;
/// Differences in a channel: the least that shows as a line, and the most that is only noise.
const VISIBLE: u8 = 8;
const SAME_COLOUR: u8 = 16;
/// The shares of the pieces of line that are nearly all of them, and hardly any.
const NEARLY_ALL: f64 = 0.9;
const HARDLY_ANY: f64 = 0.03;
/// Markers cover at most this many cells, so any more that are painted are walls.
const MARKER_TILES: usize = 7;

pub struct Ruled {
    pub cells: Patches,
    /// The lines show all over, not only as hairs between the wall tiles.
    pub is_squared_paper: bool,
}

/// Grid lines are thin, and each looks the same all along.
pub fn as_ruled(whole: &Patches, outline: &Outline, period: f64, gap: f64) -> Option<Ruled> {
    let is_thin = gap <= WIDEST_LINE * period;
    let may_be_smoothed = gap <= FEW_PIXELS && gap <= WIDEST_SMOOTHED_LINE * period;
    if !is_thin && !may_be_smoothed {
        return None;
    }
    let drawn = whole.cropped(&between_edges(whole, outline, period));
    let pieces = Pieces::of(&drawn);
    let contrast = whole.contrast();
    let is_squared_paper = drawn.size().width.min(drawn.size().height) >= FEWEST_BANDS
        && pieces.shares_showing(VISIBLE).iter().all(|&share| share > NEARLY_ALL);
    let is_faint =
        pieces.shares_showing(telling_difference(contrast)).iter().all(|&share| share < HARDLY_ANY);
    let is_evenly_ruled = is_squared_paper && pieces.uneven_share(contrast) < HARDLY_ANY;
    if !is_faint && !is_evenly_ruled {
        return None;
    }
    // Paper that is ruled only in part shows where the level ends.
    let all_cells = whole.without_lines();
    let cells =
        if is_squared_paper && all_cells.has_margin() { drawn.without_lines() } else { all_cells };
    if cells.size().width.min(cells.size().height) < Size::MIN_SIDE {
        return None;
    }
    // With nothing in the cells the lines are the level, unless they are plainly squared paper.
    let unlike =
        || cells.colours.iter().filter(|(_, colour)| colour.distance(pieces.common) > SAME_COLOUR);
    let has_walls =
        unlike().count() > MARKER_TILES || unlike().any(|(_, colour)| colour.marker().is_none());
    let is_light = !cells.colours[Tile::new(0, 0)].is_dark();
    let is_blank_paper = is_squared_paper && gap <= HAIRLINE * period && is_light;
    if has_walls || is_blank_paper { Some(Ruled { cells, is_squared_paper }) } else { None }
}

/// The bands from the first edge to the last.
pub fn between_edges(whole: &Patches, outline: &Outline, period: f64) -> Crop {
    let range = |bands: &[Band], axis: &Axis| {
        let longest = axis.edges.iter().map(|edge| edge.length).fold(0.0, f64::max);
        let mut edges =
            axis.edges.iter().filter(|edge| edge.length >= (TILE_SIDE * period).min(longest));
        let first = edges.next().map_or(0.0, |edge| edge.at);
        let last = edges.next_back().map_or(axis.extent, |edge| edge.at);
        let before = |limit| bands.partition_point(|band| band.middle() < limit) as u16;
        before(first)..before(last)
    };
    let [x, y] = &outline.axes;
    Crop { columns: range(&whole.columns, x), rows: range(&whole.rows, y) }
}

/// The pieces of line that lie between two cells of the commonest colour.
pub struct Pieces {
    common: Pixel,
    /// Line by line.
    vertical: Vec<Vec<Pixel>>,
    horizontal: Vec<Vec<Pixel>>,
}

impl Pieces {
    pub fn of(patches: &Patches) -> Self {
        let size = patches.size();
        let cells = size.tiles().filter(|&tile| patches.lines_at(tile) == 0);
        let common =
            Pixel::median(&mut cells.map(|tile| patches.colours[tile]).collect::<Vec<_>>());
        let piece = |tile: Tile, across: Heading| {
            let is_common = |way| {
                Some(patches.colours[size.beside(tile, way)?].distance(common) <= SAME_COLOUR)
            };
            let is_between = is_common(across)? && is_common(across.opposite())?;
            (is_between && patches.lines_at(tile) == 1).then(|| patches.colours[tile])
        };
        let column =
            |x| (0..size.height).filter_map(|y| piece(Tile::new(x, y), Heading::Right)).collect();
        let row =
            |y| (0..size.width).filter_map(|x| piece(Tile::new(x, y), Heading::Down)).collect();
        let lines = |bands: &[Band]| -> Vec<u16> {
            (0..).zip(bands).filter(|(_, band)| band.is_line).map(|(place, _)| place).collect()
        };
        Self {
            common,
            vertical: lines(&patches.columns).into_iter().map(column).collect(),
            horizontal: lines(&patches.rows).into_iter().map(row).collect(),
        }
    }

    /// The share of the vertical pieces, and of the horizontal ones, that differ from the cells.
    fn shares_showing(&self, difference: u8) -> [f64; 2] {
        [self.vertical.concat(), self.horizontal.concat()].map(|pieces| {
            let showing = pieces.iter().filter(|piece| piece.distance(self.common) > difference);
            showing.count() as f64 / pieces.len().max(1) as f64
        })
    }

    /// The share of the pieces that differ from the rest of their line.
    pub fn uneven_share(&self, contrast: u8) -> f64 {
        let mut uneven = 0;
        let mut all = 0;
        for line in self.vertical.iter().chain(&self.horizontal) {
            let usual = Pixel::median(&mut line.clone());
            let differs = |piece: &&Pixel| piece.distance(usual) > telling_difference(contrast);
            uneven += line.iter().filter(differs).count();
            all += line.len();
        }
        uneven as f64 / all.max(1) as f64
    }
}

/// Enough to tell wall from floor, and more than noise.
fn telling_difference(contrast: u8) -> u8 {
    (contrast / 2).max(3 * VISIBLE)
}
