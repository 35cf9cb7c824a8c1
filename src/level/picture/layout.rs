//! Tries a guessed lattice on the pixels, and works out what its lines are: nothing, grid lines
//! to leave out, or the thin walls of a maze.

use std::fmt;
use std::ops::Range;

use super::Bitmap;
use super::guesses::Guess;
use super::lattice::Ruler;
use super::lines::as_ruled;
use super::margin::{Extent, trim};
use super::maze::Maze;
use super::outline::{Axis, Outline};
use super::paint::{Filter, unsmooth};
use super::patches::{Band, Patches};
use crate::game::Size;
use crate::text::{Text, t};

/// A grid whose lines miss the picture's side by more pixels than rounding explains has a margin.
const ROUNDING: f64 = 0.9;
/// Periods that differ by less than this share are one grid.
const SAME_PERIOD: f64 = 0.02;
/// In pixels. A band needs a pixel's middle, and one cut short is dropped only if it is a sliver.
const THINNEST_BAND: f64 = 0.45;
const WIDEST_SLIVER: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GridStyle {
    Plain,
    /// With grid lines between the tiles.
    Ruled,
    /// Both the lines, this many pixels wide, and the spaces between them are tiles.
    Maze {
        line: f64,
    },
    /// No grid was drawn: the tiles were laid over the picture.
    Traced,
}

/// The grid that a picture was read on, in the file's pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct FoundGrid {
    pub(super) style: GridStyle,
    pub(super) period: [f64; 2],
    pub(super) corner: [f64; 2],
    /// Where each column and row starts, and where the last ends. Empty if `period` says it all.
    pub(super) edges: [Vec<f64>; 2],
}

impl FoundGrid {
    pub(super) const PIXELS: Self = Self::even(GridStyle::Plain, [1.0; 2]);

    pub(super) const fn even(style: GridStyle, period: [f64; 2]) -> Self {
        Self { style, period, corner: [0.0; 2], edges: [Vec::new(), Vec::new()] }
    }

    /// The pixels of each column and each row: at least one, and all inside the picture.
    pub(super) fn spans(&self, size: Size, picture: &Bitmap) -> [Vec<Range<usize>>; 2] {
        let along = |axis: usize, tiles: u16, extent: usize| {
            let found = |place: usize| {
                let even = place as f64 * self.period[axis];
                let edge = self.edges[axis].get(place).unwrap_or(&even);
                (edge / picture.reduction() as f64).round() as usize
            };
            // A texture can pull the grid a pixel off tiles that divide the picture exactly.
            let side = extent / usize::from(tiles);
            let is_even = extent.is_multiple_of(tiles.into())
                && (0..=usize::from(tiles)).all(|place| found(place).abs_diff(place * side) <= 1);
            let edge = |place: usize| if is_even { place * side } else { found(place) };
            let span = |place: usize| {
                let start = edge(place).min(extent - 1);
                start..edge(place + 1).clamp(start + 1, extent)
            };
            (0..usize::from(tiles)).map(span).collect()
        };
        [along(0, size.width, picture.width()), along(1, size.height, picture.height())]
    }

    pub fn text(&self) -> Text {
        let tenths = |pixels: f64| (pixels * 10.0).round() / 10.0;
        let [x, y] = self.period.map(tenths);
        let tile = match self.style {
            GridStyle::Maze { line } => {
                let [wall, passage] = [line, x - line].map(|width| tenths(width).to_string());
                t!("picture.grid.maze", wall = wall, passage = passage)
            }
            _ if [x, y] == [1.0; 2] => t!("picture.grid.pixel"),
            _ if (x - y).abs() < 0.15 => t!("picture.grid.tile", pixels = x.to_string()),
            _ => t!("picture.grid.tile", pixels = format!("{x}x{y}")),
        };
        let style = match self.style {
            GridStyle::Ruled => Some(t!("picture.grid.ruled")),
            GridStyle::Traced => Some(t!("picture.grid.traced")),
            GridStyle::Plain | GridStyle::Maze { .. } => None,
        };
        let [left, top] = self.corner.map(|pixels| pixels.round() as u32);
        let corner = (left + top > 0).then(|| t!("picture.grid.from", left = left, top = top));
        Text::list([Some(tile), style, corner].into_iter().flatten())
    }
}

impl fmt::Display for FoundGrid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

pub struct Layout {
    pub guess: Guess,
    pub style: GridStyle,
    /// All of the picture, with any grid lines and margin, and the filter that paints it back.
    pub whole: Patches,
    pub filter: Filter,
    /// The level's tiles.
    pub patches: Patches,
    pub extent: Extent,
}

impl Layout {
    pub fn of_pixels(picture: &Bitmap, outline: &Outline) -> Self {
        let guess = Guess::spanning(outline, [picture.width(), picture.height()]);
        let [columns, rows] = [0, 1].map(|axis| bands(guess.lattice.0[axis], &outline.axes[axis]));
        let whole = Patches { columns, rows, colours: picture.to_grid() };
        let patches = whole.clone();
        let style = GridStyle::Plain;
        Self { guess, style, whole, filter: Filter::Nearest, patches, extent: Extent::Whole }
    }

    /// `None` if it makes too few tiles, or has lines that are neither a maze's nor a ruling.
    pub fn of(picture: &Bitmap, outline: &Outline, guess: Guess) -> Option<Self> {
        let [columns, rows] = [0, 1].map(|axis| bands(guess.lattice.0[axis], &outline.axes[axis]));
        if columns.len().min(rows.len()) < usize::from(Size::MIN_SIDE) {
            return None;
        }
        let mut whole = Patches::cut(picture, columns, rows);
        let period = guess.lattice.period();
        let gap = guess.lattice.gap();
        let mut filter = Filter::Nearest;
        let mut style = GridStyle::Plain;
        let (patches, extent) = if gap == 0.0 {
            if !outline.is_sharp {
                filter = unsmooth(picture, &mut whole);
            }
            let misses_side = |(ruler, axis): (&Ruler, &Axis)| {
                [0.0, axis.extent].iter().any(|&side| ruler.nearest(side).error.abs() > ROUNDING)
            };
            let has_sliver = guess.lattice.0.iter().zip(&outline.axes).any(misses_side);
            trim(whole.clone(), outline.is_flat && has_sliver)
        } else if let Some(maze) = Maze::recognise(&whole, outline, period) {
            style = GridStyle::Maze { line: gap };
            (Patches { colours: maze.clean_colours(), ..maze.patches }, Extent::Framed)
        } else {
            let ruled = as_ruled(&whole, outline, period, gap)?;
            let (patches, mut extent) = trim(ruled.cells, false);
            if ruled.is_squared_paper {
                style = GridStyle::Ruled;
                extent = Extent::Framed;
            }
            (patches, extent)
        };
        if patches.size().width.min(patches.size().height) < Size::MIN_SIDE {
            return None;
        }
        Some(Self { guess, style, whole, filter, patches, extent })
    }

    pub fn size(&self) -> Size {
        self.patches.size()
    }

    pub fn is_maze(&self) -> bool {
        matches!(self.style, GridStyle::Maze { .. })
    }

    pub fn has_period_of(&self, other: &Self) -> bool {
        let mut pairs = self.guess.lattice.0.iter().zip(other.guess.lattice.0);
        pairs.all(|(own, other)| (own.period / other.period - 1.0).abs() < SAME_PERIOD)
    }

    pub fn found_grid(&self, picture: &Bitmap) -> FoundGrid {
        let scale = picture.reduction() as f64;
        let (style, line) = match self.style {
            GridStyle::Maze { line } => (GridStyle::Maze { line: line * scale }, 0.0),
            other => (other, self.guess.lattice.gap()),
        };
        let corner = [self.patches.columns[0], self.patches.rows[0]];
        FoundGrid {
            style,
            period: self.guess.lattice.0.map(|ruler| ruler.period * scale),
            corner: corner.map(|band| (band.start - line).max(0.0) * scale),
            edges: [&self.patches.columns, &self.patches.rows].map(|bands| {
                let starts = bands.iter().map(|band| band.start - line);
                let end = bands.last().map(|band| band.end);
                starts.chain(end).map(|edge| edge.max(0.0) * scale).collect()
            }),
        }
    }
}

/// The lines and the spaces between them, as far as the picture shows more than a sliver.
fn bands(ruler: Ruler, axis: &Axis) -> Vec<Band> {
    let Ruler { origin, period, gap } = ruler;
    let mut bands = Vec::new();
    let mut add = |from: f64, to: f64, is_line| {
        let start = from.max(0.0);
        let end = to.min(axis.extent);
        if end - start >= ((to - from) / 4.0).clamp(THINNEST_BAND, WIDEST_SLIVER) {
            bands.push(Band { start, end, is_line, visible: (end - start + 0.5) / (to - from) });
        }
    };
    let first = origin.rem_euclid(period) - period;
    let lines = (0..).map(|line| ruler.drawn_line(first + f64::from(line) * period, axis));
    for (line, next) in lines.clone().zip(lines.skip(1)).take_while(|&(at, _)| at < axis.extent) {
        add(line, line + gap, true);
        add(line + gap, next, false);
    }
    bands
}
