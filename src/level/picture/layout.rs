//! Tries a guessed lattice on the pixels, and works out what its lines are: nothing, grid lines
//! to leave out, or the thin walls of a maze.

use std::fmt;

use super::guesses::Guess;
use super::lattice::Ruler;
use super::lines::as_ruled;
use super::margin::{Extent, trim};
use super::maze::Maze;
use super::meanings::Meanings;
use super::outline::{Axis, Outline};
use super::patches::{Band, Patches};
use super::{Bitmap, Legend};
use crate::game::{Size, Tile};
use crate::level::{Warning, WarningCode};
use crate::text::{Text, t};

const TILES_TO_A_MIXED_ONE: usize = 25;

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
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FoundGrid {
    pub(super) style: GridStyle,
    pub(super) period: [f64; 2],
    pub(super) corner: [f64; 2],
}

impl FoundGrid {
    pub(super) const PIXELS: Self =
        Self { style: GridStyle::Plain, period: [1.0; 2], corner: [0.0; 2] };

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

#[derive(Clone, Debug)]
pub struct Layout {
    pub guess: Guess,
    pub style: GridStyle,
    pub patches: Patches,
    /// The tiles that hold more than one colour.
    pub mixed: Vec<Tile>,
    pub extent: Extent,
    /// How many are whole.
    pub markers: usize,
}

impl Layout {
    /// `None` if the pixels do not bear the guess out.
    pub fn of(picture: &Bitmap, legend: &Legend, outline: &Outline, guess: Guess) -> Option<Self> {
        let [columns, rows] = [0, 1].map(|axis| bands(guess.lattice.0[axis], &outline.axes[axis]));
        if columns.len().min(rows.len()) < usize::from(Size::MIN_SIDE) {
            return None;
        }
        let whole = Patches::cut(picture, columns, rows);
        let (period, gap) = (guess.lattice.period(), guess.lattice.gap());
        let (style, (patches, extent)) = if gap == 0.0 {
            // A drawing in thin strokes can fit a lattice and yet leave no mark on its tiles.
            (whole.boundary_length(outline.step / 2) >= outline.total_length() / 2.0)
                .then_some(())?;
            let has_sliver = |(ruler, axis): (&Ruler, &Axis)| {
                [0.0, axis.extent].into_iter().any(|side| ruler.nearest(side).error.abs() > 0.9)
            };
            let has_sliver =
                outline.is_flat && guess.lattice.0.iter().zip(&outline.axes).any(has_sliver);
            (GridStyle::Plain, trim(whole, has_sliver))
        } else if let Some(maze) = Maze::recognise(&whole, outline, period) {
            let mut mixed = maze.patches.mixed_tiles(picture);
            mixed.retain(|&tile| maze.patches.lines_at(tile) < 2);
            let patches = Patches { colours: maze.clean_colours(), ..maze.patches };
            let style = GridStyle::Maze { line: gap };
            return Self { guess, style, patches, mixed, extent: Extent::Framed, markers: 0 }
                .if_tidy(legend);
        } else {
            let ruled = as_ruled(&whole, outline, period, gap)?;
            let style = if ruled.is_squared_paper { GridStyle::Ruled } else { GridStyle::Plain };
            (style, trim(ruled.cells, false))
        };
        (outline.is_sharp || !patches.is_blurred()).then_some(())?;
        Self { guess, style, mixed: patches.mixed_tiles(picture), patches, extent, markers: 0 }
            .if_tidy(legend)
    }

    fn if_tidy(self, legend: &Legend) -> Option<Self> {
        let size = self.size();
        let is_tidy = self.mixed.len() <= size.area() / TILES_TO_A_MIXED_ONE + 1;
        (is_tidy && size.width.min(size.height) >= Size::MIN_SIDE).then_some(())?;
        Some(Self { markers: Meanings::of(&self.patches.colours, legend).whole_markers(), ..self })
    }

    pub fn size(&self) -> Size {
        self.patches.size()
    }

    pub fn period(&self) -> f64 {
        self.guess.lattice.period()
    }

    /// A warning that this may be the right grid.
    pub fn suggestion(&self, picture: &Bitmap) -> Warning {
        let (grid, size) = (self.found_grid(picture).text(), self.size().to_string());
        Warning::general(
            WarningCode::DoubtfulGrid,
            t!("picture.guess.other", grid = grid, size = size),
        )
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
        }
    }
}

/// The lines and the spaces between them, as far as the picture shows more than a sliver.
fn bands(ruler: Ruler, axis: &Axis) -> Vec<Band> {
    let Ruler { origin, period, gap } = ruler;
    let band = |from: f64, width: f64, is_line| {
        let (start, end) = (from.max(0.0), (from + width).min(axis.extent));
        let visible = (end - start + 0.5) / width;
        (end - start >= (width / 4.0).clamp(0.45, 2.5)).then_some(Band {
            start,
            end,
            is_line,
            visible,
        })
    };
    let first = origin.rem_euclid(period) - period;
    let lines = (0..).map(|line| first + f64::from(line) * period);
    lines
        .take_while(|&line| line < axis.extent)
        .flat_map(|line| [band(line, gap, true), band(line + gap, period - gap, false)])
        .flatten()
        .collect()
}
