//! The colour of each tile, on the grid that the options give or that the picture has.

use std::collections::BTreeSet;

use super::choose::{Chooser, Decision, LIKELY};
use super::layout::{FoundGrid, GridStyle, Layout};
use super::meanings::Meanings;
use super::outline::{Axis, Outline};
use super::patches::Patches;
use super::trace::trace;
use super::{Bitmap, Legend, PIXEL_A_TILE_SIDE, Pixel, ReadError, retouch};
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
            _ if cell == 0 || !size.is_playable() => {
                Err(ReadError(t!("picture.bad-cell", cell = cell, size = size.to_string())))
            }
            1 => Ok(self.a_pixel_a_tile()),
            _ => Ok(self.traced(size, [period; 2])),
        }
    }

    /// Weighs the picture as it is against the grid that it has beneath any decoration. A small
    /// one is a pixel a tile as it is. The markers decide, and with none the finer reading stays.
    pub fn find(&self) -> Result<Tiling, ReadError> {
        let is_small = self.picture.width().max(self.picture.height()) <= PIXEL_A_TILE_SIDE;
        let first = if is_small { Ok(self.a_pixel_a_tile()) } else { self.as_it_is() };
        let markers = |tiling: &Tiling| Meanings::of(&tiling.colours, self.legend).whole_markers();
        let is_sure = first.as_ref().is_ok_and(|first| first.doubt.is_none() && markers(first) > 0);
        let retouch = if is_small { Bitmap::clone } else { retouch::undecorated };
        let layout = if is_sure { None } else { self.second_look(retouch) };
        let Some(layout) = layout.filter(|l| !is_small || l.guess.is_spanning) else {
            return first;
        };
        let (doubt, second) = (layout.suggestion(self.picture), self.recut(layout));
        let Ok(first) = first else { return Ok(second) };
        let [fine, coarse] = [&first, &second].map(|tiling| tiling.colours.size().area());
        let walls = |tiling: &Tiling| {
            let tones = Meanings::of(&tiling.colours, self.legend).tones;
            tiling.colours.iter().filter(|&(_, colour)| tones.is_wall(colour)).count()
        };
        // Walls two pixels thick are common enough.
        let is_close = first.doubt.is_some() || fine > coarse * if is_small { 6 } else { 2 };
        Ok(match markers(&second) {
            _ if fine == coarse || walls(&first) == walls(&second) => first,
            whole if whole >= markers(&first).max(1) => second,
            _ if is_close && markers(&first) == 0 => Tiling { doubt: Some(doubt), ..first },
            _ => first,
        })
    }

    fn as_it_is(&self) -> Result<Tiling, ReadError> {
        let chooser = Chooser::new(self.picture, self.legend, None);
        let Decision { layout, doubt } = chooser.best();
        let is_sure = doubt.is_none() && layout.as_ref().is_some_and(|l| l.guess.is_spanning);
        // Some paint programs smooth in linear light, which thins dark walls by half a tile.
        if !is_sure
            && !chooser.outline.is_sharp
            && let Some(linear) = self.second_look(retouch::linearised)
            && linear.guess.is_spanning
            && linear.guess.score > LIKELY
        {
            return Ok(if self.legend.is_empty() {
                self.drawn(linear)
            } else {
                self.recut(linear)
            });
        }
        match layout {
            Some(layout) if !layout.size().is_playable() => Err(ReadError::too_fine(layout.size())),
            Some(layout) => Ok(Tiling { doubt, ..self.drawn(layout) }),
            None if chooser.may_be_pixels() => {
                let tiling = self.a_pixel_a_tile();
                let is_drawing = !has_pixel_border(&chooser.outline)
                    && is_curvy(self.picture)
                    && Meanings::of(&tiling.colours, self.legend).whole_markers() == 0;
                let doubt = doubt.or(is_drawing.then(|| no_grid(self.picture.size())));
                Ok(Tiling { doubt, ..tiling })
            }
            None => self.without_grid(&chooser.outline),
        }
    }

    /// The grid of a retouched copy, if that leaves no doubt.
    fn second_look(&self, retouch: fn(&Bitmap) -> Bitmap) -> Option<Layout> {
        let is_affordable = self.picture.pixels().len() <= SECOND_LOOK_PIXELS;
        let copy = is_affordable.then(|| retouch(self.picture))?;
        let Decision { layout, doubt } = Chooser::new(&copy, self.legend, None).best();
        layout.filter(|layout| doubt.is_none() && layout.size().is_playable())
    }

    /// A copy's grid with the picture's own colours, except those that make up a pattern.
    fn recut(&self, mut layout: Layout) -> Tiling {
        let Patches { columns, rows, colours } = layout.patches;
        layout.patches = Patches::cut(self.picture, columns, rows);
        let (mixed, own) = (layout.patches.mixed_tiles(self.picture), &mut layout.patches.colours);
        let pattern: BTreeSet<_> = mixed.into_iter().map(|tile| own[tile]).collect();
        let colour = |tile| if pattern.contains(&own[tile]) { colours[tile] } else { own[tile] };
        *own = Grid::from_fn(own.size(), colour);
        self.drawn(layout)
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
            return Err(ReadError::too_fine(pixels));
        } else {
            self.stretched_over(Size::new(tiles(pixels.width), tiles(pixels.height)))
        };
        Ok(Tiling { doubt: Some(no_grid(tiling.colours.size())), ..tiling })
    }

    fn drawn(&self, layout: Layout) -> Tiling {
        let grid = layout.found_grid(self.picture);
        Tiling { colours: layout.patches.colours, grid, doubt: None }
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
