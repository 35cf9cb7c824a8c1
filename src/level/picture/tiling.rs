//! The colour of each tile, on the grid that the options give or that the picture has.

use super::choose::{Choice, Chooser, LIKELY, Verdict};
use super::layout::{FoundGrid, Layout, Style};
use super::legend::whole_markers;
use super::outline::{Axis, Outline};
use super::trace::trace;
use super::{Colour, Picture, ReadError};
use crate::game::{Grid, Size};
use crate::level::Warning;

/// The tiles along the longer side when there is no grid to go by.
const BLANK_SIDE: f64 = 20.0;
const DRAWING_SIDE: f64 = 40.0;

/// A larger picture is not worth the time and memory of a second try.
const SECOND_LOOK_PIXELS: usize = 2048 * 2048;

pub struct Tiling {
    pub colours: Grid<Colour>,
    pub grid: FoundGrid,
    pub doubt: Option<Warning>,
}

impl Tiling {
    pub fn a_pixel_a_tile(picture: &Picture) -> Self {
        Self { colours: picture.to_grid(), grid: FoundGrid::PIXELS, doubt: None }
    }

    pub fn with_size(picture: &Picture, size: Size) -> Self {
        if size == picture.size() {
            return Self::a_pixel_a_tile(picture);
        }
        match Chooser::new(picture, None).with_size(size) {
            Some(layout) => Self::drawn(picture, layout),
            None => Self::stretched_over(picture, size),
        }
    }

    pub fn with_cell(picture: &Picture, cell: u32) -> Result<Self, ReadError> {
        let period = f64::from(cell.max(1)) / picture.reduction() as f64;
        if period >= 2.0
            && let Some(layout) = Chooser::new(picture, Some(period)).with_period(period)
        {
            return Ok(Self::drawn(picture, layout));
        }
        let tiles = |pixels: usize| (pixels as f64 / period).round() as u16;
        let size = Size::new(tiles(picture.width()), tiles(picture.height()));
        match cell {
            _ if cell == 0 || !size.is_playable() => Err(ReadError::BadCell { cell, size }),
            1 => Ok(Self::a_pixel_a_tile(picture)),
            _ => Ok(Self::traced(picture, size, [period; 2])),
        }
    }

    pub fn find(picture: &Picture) -> Result<Self, ReadError> {
        let chooser = Chooser::new(picture, None);
        let Verdict { choice, doubt } = chooser.best();
        let is_sure =
            doubt.is_none() && matches!(&choice, Choice::Drawn(layout) if layout.guess.is_spanning);
        if !is_sure
            && !chooser.outline.is_sharp
            && let Some(tiling) = Self::smoothed_in_linear_light(picture)
        {
            return Ok(tiling);
        }
        match choice {
            Choice::Drawn(layout) if !layout.size().is_playable() => {
                Err(ReadError::TooFine(layout.size()))
            }
            Choice::Drawn(layout) => Ok(Self { doubt, ..Self::drawn(picture, *layout) }),
            Choice::PixelATile => {
                let tiling = Self::a_pixel_a_tile(picture);
                let is_drawing = !has_pixel_border(&chooser.outline)
                    && is_curvy(picture)
                    && whole_markers(&tiling.colours) == 0;
                Ok(Self { doubt: doubt.or(is_drawing.then(|| no_grid(picture.size()))), ..tiling })
            }
            Choice::NoGrid => Self::without_grid(picture, &chooser.outline),
        }
    }

    /// Some paint programs scale that way, which thins dark walls by half a tile.
    fn smoothed_in_linear_light(picture: &Picture) -> Option<Self> {
        let linear =
            (picture.pixels().len() <= SECOND_LOOK_PIXELS).then(|| picture.linearised())?;
        match Chooser::new(&linear, None).best() {
            Verdict { choice: Choice::Drawn(layout), doubt: None }
                if layout.guess.is_spanning
                    && layout.guess.score > LIKELY
                    && layout.size().is_playable() =>
            {
                Some(Self::drawn(&linear, *layout))
            }
            _ => None,
        }
    }

    fn without_grid(picture: &Picture, outline: &Outline) -> Result<Self, ReadError> {
        let pixels = picture.size();
        let side = if outline.is_blank() { BLANK_SIDE } else { DRAWING_SIDE };
        let period = f64::from(pixels.width.max(pixels.height)) / side;
        let tiles = |pixels: u16| ((f64::from(pixels) / period).round() as u16).max(Size::MIN_SIDE);
        let is_sliver = pixels.width.min(pixels.height) < Size::MIN_SIDE;
        let tiling = if is_sliver || outline.is_blank() && pixels.is_playable() {
            Self::a_pixel_a_tile(picture)
        } else if !pixels.is_playable() && has_pixel_sized_tiles(outline, period) {
            return Err(ReadError::TooFine(pixels));
        } else {
            Self::stretched_over(picture, Size::new(tiles(pixels.width), tiles(pixels.height)))
        };
        Ok(Self { doubt: Some(no_grid(tiling.colours.size())), ..tiling })
    }

    fn drawn(picture: &Picture, layout: Layout) -> Self {
        Self { grid: layout.found_grid(picture), colours: layout.patches.colours, doubt: None }
    }

    fn stretched_over(picture: &Picture, size: Size) -> Self {
        let period = |pixels: usize, tiles: u16| pixels as f64 / f64::from(tiles);
        let periods = [period(picture.width(), size.width), period(picture.height(), size.height)];
        Self::traced(picture, size, periods)
    }

    fn traced(picture: &Picture, size: Size, period: [f64; 2]) -> Self {
        let in_file = period.map(|period| period * picture.reduction() as f64);
        let grid = FoundGrid { style: Style::Traced, period: in_file, corner: [0.0; 2] };
        Self { colours: trace(picture, size, period), grid, doubt: None }
    }
}

fn no_grid(size: Size) -> Warning {
    Warning::general(format!(
        "no grid found, so read as {size} tiles; choose the size with --tiles WxH or --cell PIXELS"
    ))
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
fn is_curvy(picture: &Picture) -> bool {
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
