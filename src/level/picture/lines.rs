//! Looks along a lattice's lines, and recognises grid lines to leave out.

use super::Pixel;
use super::outline::{Axis, Outline};
use super::patches::{Band, Crop, Patches};
use crate::game::{Heading, Size, Tile};

/// The fewest columns and rows, counting the lines, that show a pattern.
const FEWEST_BANDS: u16 = 7;

pub struct Ruled {
    pub cells: Patches,
    /// The lines show all over, not only as hairs between the wall tiles.
    pub is_squared_paper: bool,
}

/// Grid lines are thin, and each looks the same all along.
pub fn as_ruled(whole: &Patches, outline: &Outline, period: f64, gap: f64) -> Option<Ruled> {
    if gap > (period / 5.0 - 0.1).max((period / 3.8).min(3.4)) {
        return None;
    }
    let drawn = whole.cropped(&between_edges(whole, outline, period));
    let pieces = Pieces::of(&drawn);
    let contrast = whole.contrast();
    let is_squared_paper = drawn.size().width.min(drawn.size().height) >= FEWEST_BANDS
        && pieces.shares_showing(8).iter().all(|&share| share > 0.9);
    let is_faint =
        pieces.shares_showing(telling_difference(contrast)).iter().all(|&share| share < 0.03);
    if !(is_faint || is_squared_paper && pieces.uneven_share(contrast) < 0.03) {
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
    let unlike = || cells.colours.iter().filter(|(_, colour)| colour.distance(pieces.common) > 16);
    let has_walls = unlike().count() > 7 || unlike().any(|(_, colour)| colour.marker().is_none());
    let is_light = cells.colours[Tile::new(0, 0)].lightness() >= 128;
    let is_blank_paper = is_squared_paper && gap <= period / 7.0 && is_light;
    (has_walls || is_blank_paper).then_some(Ruled { cells, is_squared_paper })
}

/// The bands from the first edge to the last.
pub fn between_edges(whole: &Patches, outline: &Outline, period: f64) -> Crop {
    let range = |bands: &[Band], axis: &Axis| {
        let longest = axis.edges.iter().map(|edge| edge.length).fold(0.0, f64::max);
        let mut edges = axis.edges.iter().filter(|edge| edge.length >= (0.6 * period).min(longest));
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
    upright: Vec<Vec<Pixel>>,
    level: Vec<Vec<Pixel>>,
}

impl Pieces {
    pub fn of(patches: &Patches) -> Self {
        let size = patches.size();
        let cells = size.tiles().filter(|&tile| patches.lines_at(tile) == 0);
        let common =
            Pixel::median(&mut cells.map(|tile| patches.colours[tile]).collect::<Vec<_>>());
        let piece = |tile: Tile, across: Heading| {
            let is_common =
                |way| Some(patches.colours[size.beside(tile, way)?].distance(common) <= 16);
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
            upright: lines(&patches.columns).into_iter().map(column).collect(),
            level: lines(&patches.rows).into_iter().map(row).collect(),
        }
    }

    /// The share of the upright pieces, and of the level ones, that differ from the cells.
    fn shares_showing(&self, difference: u8) -> [f64; 2] {
        [self.upright.concat(), self.level.concat()].map(|pieces| {
            let showing = pieces.iter().filter(|piece| piece.distance(self.common) > difference);
            showing.count() as f64 / pieces.len().max(1) as f64
        })
    }

    /// The share of the pieces that differ from the rest of their line.
    pub fn uneven_share(&self, contrast: u8) -> f64 {
        let (mut uneven, mut all) = (0, 0);
        for line in self.upright.iter().chain(&self.level) {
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
    (contrast / 2).max(24)
}
