//! The colour of each tile, on the grid that the options give or that fits best, and any doubt.

use super::choose::{CLOSE, Candidate, Wanted, rank};
use super::layout::{FoundGrid, GridStyle};
use super::margin::Extent;
use super::outline::{Axis, Outline};
use super::retouch::Retouch;
use super::trace::trace;
use super::{Bitmap, Legend, Pixel, ReadError};
use crate::game::{Grid, Size, Tile};
use crate::level::warning::{Warning, WarningCode, places};
use crate::text::{Text, t};

/// The tiles along the longer side when there is no grid to go by.
const BLANK_SIDE: f64 = 20.0;
const DRAWING_SIDE: f64 = 40.0;
/// The other sizes that are offered for a drawing.
const OTHER_SIDES: [f64; 2] = [20.0, 60.0];
/// The bits of evidence that chance seldom gives an odd grid: a stretched one, or one adrift.
const LIKELY_EVIDENCE: f64 = 12.0;
/// A rival whose edges are this many bits less in line only fits for want of features.
const WEAKER_EVIDENCE: f64 = 3.0;
/// A small picture's walls are often two pixels thick, so only a coarser grid is remarked on.
const THICK_WALL: f64 = 2.4;
/// A picture is a drawing if more than one edge in this many steps aside from row to row.
const STEPS_ONE_IN: usize = 6;

pub struct Tiling {
    pub colours: Grid<Pixel>,
    pub grid: FoundGrid,
    pub doubts: Vec<Warning>,
    /// Of the other readings, the best first, if this one is in doubt.
    pub other_sizes: Vec<Size>,
}

impl Tiling {
    fn sure(colours: Grid<Pixel>, grid: FoundGrid) -> Self {
        Self { colours, grid, doubts: Vec::new(), other_sizes: Vec::new() }
    }
}

pub struct Tiler<'a> {
    pub picture: &'a Bitmap,
    pub legend: &'a Legend,
}

impl Tiler<'_> {
    pub fn a_pixel_a_tile(&self) -> Tiling {
        Tiling::sure(self.picture.to_grid(), FoundGrid::PIXELS)
    }

    pub fn with_size(&self, size: Size) -> Tiling {
        if size == self.picture.size() {
            return self.a_pixel_a_tile();
        }
        self.as_told(Wanted::Size(size)).unwrap_or_else(|| self.stretched_over(size))
    }

    pub fn with_cell(&self, cell: u32) -> Result<Tiling, ReadError> {
        let period = f64::from(cell.max(1)) / self.picture.reduction() as f64;
        let tiles = |pixels: usize| (pixels as f64 / period).round() as u16;
        let size = Size::new(tiles(self.picture.width()), tiles(self.picture.height()));
        if period >= 2.0
            && let Some(tiling) = self.as_told(Wanted::Period(period, size))
        {
            return Ok(tiling);
        }
        if cell == 0 || !size.is_playable() {
            return Err(ReadError(t!("picture.bad-cell", cell = cell, size = size.to_string())));
        }
        Ok(if cell == 1 { self.a_pixel_a_tile() } else { self.traced(size, [period; 2]) })
    }

    /// The picture's own grid, if it has one that is as the options say.
    fn as_told(&self, wanted: Wanted) -> Option<Tiling> {
        let outline = Outline::of(self.picture, self.legend);
        let best = rank(self.picture, &outline, self.legend, wanted).into_iter().next()?;
        // Tracing lays the same tiles over the whole picture, and is kinder to thin strokes.
        let is_drawing = best.layout.guess.is_spanning && !best.fit.is_exact();
        if is_drawing { None } else { Some(self.drawn(best)) }
    }

    pub fn find(&self) -> Result<Tiling, ReadError> {
        let outline = Outline::of(self.picture, self.legend);
        let mut ranked = rank(self.picture, &outline, self.legend, Wanted::Any);
        let Some(place) = ranked.iter().position(|candidate| !candidate.is_unproven) else {
            return self.without_grid(&outline);
        };
        let best = ranked.remove(place);
        if !best.layout.size().is_playable() {
            return Err(ReadError::too_fine(best.layout.size()));
        }
        ranked.retain(|Candidate { layout, .. }| {
            layout.size().is_playable()
                && layout.size() != best.layout.size()
                && !layout.has_period_of(&best.layout)
        });
        let mut doubts = Vec::from_iter(lost_detail(&best));
        if let Some(rival) = ranked.iter().find(|other| self.is_close(other, &best)) {
            let grid = rival.layout.found_grid(self.picture).text();
            let size = rival.layout.size().to_string();
            doubts.push(doubt(t!("picture.guess.other", grid = grid, size = size)));
        } else if best.fit.markers == 0 && doubts.is_empty() {
            doubts.extend(self.lack_of_evidence(&best, &outline).map(doubt));
        }
        if doubts.is_empty() {
            ranked.clear();
        }
        let mut other_sizes = Vec::new();
        for other in &ranked {
            if !other_sizes.contains(&other.layout.size()) {
                other_sizes.push(other.layout.size());
            }
        }
        Ok(Tiling { doubts, other_sizes, ..self.drawn(best) })
    }

    fn is_close(&self, other: &Candidate, best: &Candidate) -> bool {
        let guess = other.layout.guess;
        if other.is_unproven {
            let is_thick_walls = self.picture.is_small() && guess.lattice.period() < THICK_WALL;
            return other.fit.cost < best.fit.cost
                && other.fit.is_exact()
                && !is_weak(other)
                && !is_thick_walls;
        }
        // Every picture also fits the same grid halved, which makes nearly four times the tiles.
        let is_halved = other.layout.size().area() * 2 > best.layout.size().area() * 7;
        let is_borne_out = guess.score() > best.layout.guess.score() - WEAKER_EVIDENCE;
        other.fit.cost < best.fit.cost + CLOSE && is_borne_out && !is_halved
    }

    /// Why a reading with no marker and no rival may still be wrong.
    fn lack_of_evidence(&self, best: &Candidate, outline: &Outline) -> Option<Text> {
        if best.layout.guess.lattice.period() > 1.0 {
            let is_guess = best.fit.retouch == Some(Retouch::Undecorated) || is_weak(best);
            return if is_guess { Some(t!("picture.guess")) } else { None };
        }
        let is_drawing =
            !self.picture.is_small() && !has_pixel_border(outline) && is_curvy(self.picture);
        if is_drawing { Some(no_grid(best.layout.size())) } else { None }
    }

    fn without_grid(&self, outline: &Outline) -> Result<Tiling, ReadError> {
        let pixels = self.picture.size();
        let side = if outline.is_blank() { BLANK_SIDE } else { DRAWING_SIDE };
        let longer = f64::from(pixels.width.max(pixels.height));
        let period = longer / side;
        let size_at = |side: f64| {
            let tiles = |pixels| (f64::from(pixels) / (longer / side)).round() as u16;
            Size::new(
                tiles(pixels.width).max(Size::MIN_SIDE),
                tiles(pixels.height).max(Size::MIN_SIDE),
            )
        };
        let is_sliver = pixels.width.min(pixels.height) < Size::MIN_SIDE;
        let mut tiling = if is_sliver || (outline.is_blank() && pixels.is_playable()) {
            self.a_pixel_a_tile()
        } else if !pixels.is_playable() && has_pixel_sized_tiles(outline, period) {
            return Err(ReadError::too_fine(pixels));
        } else {
            self.stretched_over(size_at(side))
        };
        if !outline.is_blank() {
            tiling.other_sizes = OTHER_SIDES.map(size_at).into();
        }
        tiling.doubts.push(doubt(no_grid(tiling.colours.size())));
        Ok(tiling)
    }

    fn drawn(&self, Candidate { layout, .. }: Candidate) -> Tiling {
        let grid = layout.found_grid(self.picture);
        Tiling::sure(layout.patches.colours, grid)
    }

    fn stretched_over(&self, size: Size) -> Tiling {
        let across = self.picture.width() as f64 / f64::from(size.width);
        let down = self.picture.height() as f64 / f64::from(size.height);
        self.traced(size, [across, down])
    }

    fn traced(&self, size: Size, period: [f64; 2]) -> Tiling {
        let in_file = period.map(|period| period * self.picture.reduction() as f64);
        let grid = FoundGrid::even(GridStyle::Traced, in_file);
        Tiling::sure(trace(self.picture, self.legend, size, period), grid)
    }
}

/// Whether so few edges are in line that chance could have done it.
fn is_weak(Candidate { layout, .. }: &Candidate) -> bool {
    let is_odd = layout.extent == Extent::Adrift || !layout.guess.is_square;
    let needed = if is_odd { LIKELY_EVIDENCE } else { 0.0 };
    layout.guess.score() < needed
}

fn doubt(message: Text) -> Warning {
    Warning::general(WarningCode::DoubtfulGrid, message)
}

fn no_grid(size: Size) -> Text {
    t!("picture.no-grid", size = size.to_string())
}

fn lost_detail(reading: &Candidate) -> Option<Warning> {
    if reading.fit.flaws.is_empty() {
        return None;
    }
    let tiles: Vec<Tile> = reading.fit.flaws.iter().flatten().copied().collect();
    let message = match tiles.len() {
        0 => t!("picture.lost-detail"),
        n => t!("picture.partly-painted", n = n, places = places(&tiles)),
    };
    Some(Warning { code: WarningCode::LostDetail, message, tiles })
}

/// Whether this is a level drawn a pixel a tile, which tracing at `period` would turn to mush.
fn has_pixel_sized_tiles(outline: &Outline, period: f64) -> bool {
    let [x, y] = &outline.axes;
    let length: f64 = outline.edges().map(|edge| edge.length).sum();
    let is_dense = length * period > 2.0 * x.extent * y.extent;
    outline.is_flat && (is_dense || has_pixel_border(outline))
}

fn has_pixel_border(outline: &Outline) -> bool {
    let [x, y] = &outline.axes;
    let has_border = |axis: &Axis, across: &Axis| {
        axis.edges.iter().any(|edge| edge.at == 1.0 && edge.length > across.extent / 3.0)
    };
    has_border(x, y) && has_border(y, x)
}

/// Whether edges often step aside by a pixel from row to row, as slopes and curves do.
fn is_curvy(picture: &Bitmap) -> bool {
    let mut edges = 0;
    let mut steps = 0;
    for y in 1..picture.height() {
        for (row, above) in picture.row(y).windows(4).zip(picture.row(y - 1).windows(4)) {
            let is_above = |x: usize| above[x..x + 2] == row[1..3];
            edges += usize::from(row[1] != row[2]);
            steps += usize::from(row[1] != row[2] && !is_above(1) && (is_above(0) || is_above(2)));
        }
    }
    steps * STEPS_ONE_IN > edges
}
