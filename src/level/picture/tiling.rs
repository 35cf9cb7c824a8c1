//! The colour of each tile, on the grid that the options give or that the picture has.

use super::Legend;
use super::choose::{Choice, Chooser, Decision, LIKELY};
use super::layout::{FoundGrid, GridStyle, Layout};
use super::outline::{Axis, Outline};
use super::patches::Patches;
use super::trace::trace;
use super::{Bitmap, Pixel, ReadError};
use crate::game::{Grid, Size};
use crate::level::{Warning, WarningCode};
use crate::text::t;

/// The tiles along the longer side when there is no grid to go by.
const BLANK_SIDE: f64 = 20.0;
const DRAWING_SIDE: f64 = 40.0;

/// A larger picture is not worth the time and memory of a second try.
const SECOND_LOOK_PIXELS: usize = 2048 * 2048;

pub struct Tiling {
    pub colours: Grid<Pixel>,
    pub grid: FoundGrid,
    pub doubt: Option<Warning>,
}

pub struct Tiler<'a> {
    pub picture: &'a Bitmap,
    pub legend: &'a Legend,
}

impl Tiler<'_> {
    pub fn a_pixel_a_tile(&self) -> Tiling {
        Tiling { colours: self.picture.to_grid(), grid: FoundGrid::PIXELS, doubt: None }
    }

    pub fn with_size(&self, size: Size) -> Tiling {
        if size == self.picture.size() {
            return self.a_pixel_a_tile();
        }
        match Chooser::new(self.picture, self.legend, None).with_size(size) {
            Some(layout) => self.drawn(layout),
            None => self.stretched_over(size),
        }
    }

    pub fn with_cell(&self, cell: u32) -> Result<Tiling, ReadError> {
        let period = f64::from(cell.max(1)) / self.picture.reduction() as f64;
        if period >= 2.0
            && let Some(layout) =
                Chooser::new(self.picture, self.legend, Some(period)).with_period(period)
        {
            return Ok(self.drawn(layout));
        }
        let tiles = |pixels: usize| (pixels as f64 / period).round() as u16;
        let size = Size::new(tiles(self.picture.width()), tiles(self.picture.height()));
        match cell {
            _ if cell == 0 || !size.is_playable() => Err(ReadError::BadCell { cell, size }),
            1 => Ok(self.a_pixel_a_tile()),
            _ => Ok(self.traced(size, [period; 2])),
        }
    }

    pub fn find(&self) -> Result<Tiling, ReadError> {
        let chooser = Chooser::new(self.picture, self.legend, None);
        let Decision { choice, doubt } = chooser.best();
        let is_sure =
            doubt.is_none() && matches!(&choice, Choice::Drawn(layout) if layout.guess.is_spanning);
        if !is_sure
            && !chooser.outline.is_sharp
            && let Some(tiling) = self.smoothed_in_linear_light()
        {
            return Ok(tiling);
        }
        match choice {
            Choice::Drawn(layout) if !layout.size().is_playable() => {
                Err(ReadError::TooFine(layout.size()))
            }
            Choice::Drawn(layout) => Ok(Tiling { doubt, ..self.drawn(*layout) }),
            Choice::PixelATile => {
                let tiling = self.a_pixel_a_tile();
                let is_drawing = !has_pixel_border(&chooser.outline)
                    && is_curvy(self.picture)
                    && chooser.whole_markers(&tiling.colours) == 0;
                Ok(Tiling {
                    doubt: doubt.or(is_drawing.then(|| no_grid(self.picture.size()))),
                    ..tiling
                })
            }
            Choice::NoGrid => self.without_grid(&chooser.outline),
        }
    }

    /// Some paint programs scale that way, which thins dark walls by half a tile.
    fn smoothed_in_linear_light(&self) -> Option<Tiling> {
        let linear = (self.picture.pixels().len() <= SECOND_LOOK_PIXELS)
            .then(|| self.picture.linearised())?;
        match Chooser::new(&linear, self.legend, None).best() {
            Decision { choice: Choice::Drawn(mut layout), doubt: None }
                if layout.guess.is_spanning
                    && layout.guess.score > LIKELY
                    && layout.size().is_playable() =>
            {
                if !self.legend.is_empty() {
                    // A legend's colours are the file's own.
                    let Patches { columns, rows, .. } = layout.patches;
                    layout.patches = Patches::cut(self.picture, columns, rows);
                }
                Some(self.drawn(*layout))
            }
            _ => None,
        }
    }

    fn without_grid(&self, outline: &Outline) -> Result<Tiling, ReadError> {
        let pixels = self.picture.size();
        let side = if outline.is_blank() { BLANK_SIDE } else { DRAWING_SIDE };
        let period = f64::from(pixels.width.max(pixels.height)) / side;
        let tiles = |pixels: u16| ((f64::from(pixels) / period).round() as u16).max(Size::MIN_SIDE);
        let is_sliver = pixels.width.min(pixels.height) < Size::MIN_SIDE;
        let tiling = if is_sliver || outline.is_blank() && pixels.is_playable() {
            self.a_pixel_a_tile()
        } else if !pixels.is_playable() && has_pixel_sized_tiles(outline, period) {
            return Err(ReadError::TooFine(pixels));
        } else {
            self.stretched_over(Size::new(tiles(pixels.width), tiles(pixels.height)))
        };
        Ok(Tiling { doubt: Some(no_grid(tiling.colours.size())), ..tiling })
    }

    fn drawn(&self, layout: Layout) -> Tiling {
        Tiling {
            grid: layout.found_grid(self.picture),
            colours: layout.patches.colours,
            doubt: None,
        }
    }

    fn stretched_over(&self, size: Size) -> Tiling {
        let period = |pixels: usize, tiles: u16| pixels as f64 / f64::from(tiles);
        let periods =
            [period(self.picture.width(), size.width), period(self.picture.height(), size.height)];
        self.traced(size, periods)
    }

    fn traced(&self, size: Size, period: [f64; 2]) -> Tiling {
        let in_file = period.map(|period| period * self.picture.reduction() as f64);
        let grid = FoundGrid { style: GridStyle::Traced, period: in_file, corner: [0.0; 2] };
        Tiling { colours: trace(self.picture, self.legend, size, period), grid, doubt: None }
    }
}

fn no_grid(size: Size) -> Warning {
    Warning::general(WarningCode::DoubtfulGrid, t!("picture.no-grid", size = size.to_string()))
}

/// Whether this is a level drawn a pixel a tile, which tracing at `period` would turn to mush.
fn has_pixel_sized_tiles(outline: &Outline, period: f64) -> bool {
    let [x, y] = &outline.axes;
    let is_dense = outline.total_length() * period > 2.0 * x.extent * y.extent;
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
    let (mut edges, mut steps) = (0, 0);
    for y in 1..picture.height() {
        for (row, above) in picture.row(y).windows(4).zip(picture.row(y - 1).windows(4)) {
            let is_above = |x: usize| above[x..x + 2] == row[1..3];
            edges += usize::from(row[1] != row[2]);
            steps += usize::from(row[1] != row[2] && !is_above(1) && (is_above(0) || is_above(2)));
        }
    }
    steps * 6 > edges
}
