//! A picture cut into columns and rows, with the colour that each patch votes for.

use std::ops::Range;

use super::tones::MainTones;
use super::{Bitmap, Pixel};
use crate::game::{Grid, Size, Tile};

/// A patch's colour is taken this near its middle, as a share of its width, where smoothing has
/// blended in little of its neighbours.
const CORE: [f64; 3] = [-0.1, 0.0, 0.1];
/// A patch is checked for a pattern this far from its middle: at the middles of its quarters.
const PROBES: [f64; 3] = [-0.25, 0.0, 0.25];
/// The least difference in a channel that is a pattern, and not noise.
const FAINTEST_PATTERN: u8 = 24;
/// Pixels further out than this may belong to a neighbour.
const INTERIOR: f64 = 0.3;
const NEARLY_WHOLE: f64 = 0.85;

/// The pixels of one column or row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub start: f64,
    pub end: f64,
    /// It lies on a lattice's line rather than between two.
    pub is_line: bool,
    /// The share of it that is inside the picture.
    pub visible: f64,
}

impl Band {
    /// The place among `bands` of the one that is nearest to a position.
    pub fn place_of(bands: &[Self], at: f64) -> u16 {
        bands.partition_point(|band| band.end <= at).min(bands.len() - 1) as u16
    }

    pub fn width(self) -> f64 {
        self.end - self.start
    }

    pub fn middle(self) -> f64 {
        (self.start + self.end) / 2.0
    }

    /// Whether the picture's side cuts off no more than blur or rounding would.
    pub fn is_whole(self) -> bool {
        self.visible >= NEARLY_WHOLE
    }

    /// The pixel at `offset` widths from the middle, or the nearest one that is well inside.
    fn pixel(self, offset: f64) -> usize {
        let reach = (INTERIOR * self.width() - 0.5).max(0.0);
        (self.middle() + (offset * self.width()).clamp(-reach, reach)) as usize
    }
}

/// Some neighbouring columns and rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crop {
    pub columns: Range<u16>,
    pub rows: Range<u16>,
}

#[derive(Clone, Debug)]
pub struct Patches {
    pub columns: Vec<Band>,
    pub rows: Vec<Band>,
    pub colours: Grid<Pixel>,
}

impl Patches {
    pub fn cut(picture: &Bitmap, columns: Vec<Band>, rows: Vec<Band>) -> Self {
        let core = |bands: &[Band]| -> Vec<_> {
            bands.iter().map(|band| CORE.map(|offset| band.pixel(offset))).collect()
        };
        let column_cores = core(&columns);
        let row_cores = core(&rows);
        let size = Size::new(columns.len() as u16, rows.len() as u16);
        let colours = Grid::from_fn(size, |tile| {
            let xs = column_cores[usize::from(tile.x)];
            let ys = row_cores[usize::from(tile.y)];
            Pixel::median(ys.map(|y| xs.map(|x| picture.at(x, y))).as_flattened_mut())
        });
        Self { columns, rows, colours }
    }

    pub fn size(&self) -> Size {
        self.colours.size()
    }

    pub fn column(&self, tile: Tile) -> Band {
        self.columns[usize::from(tile.x)]
    }

    pub fn row(&self, tile: Tile) -> Band {
        self.rows[usize::from(tile.y)]
    }

    /// How many lines the patch lies on: none for a cell, and two for a post.
    pub fn lines_at(&self, tile: Tile) -> usize {
        usize::from(self.column(tile).is_line) + usize::from(self.row(tile).is_line)
    }

    /// The patch in this column and row, unless either was cut away.
    pub fn tile_of(&self, column: Band, row: Band) -> Option<Tile> {
        let tile = Tile::new(
            Band::place_of(&self.columns, column.middle()),
            Band::place_of(&self.rows, row.middle()),
        );
        if self.column(tile) == column && self.row(tile) == row { Some(tile) } else { None }
    }

    /// Whether the grid fails to fill the picture.
    pub fn has_margin(&self) -> bool {
        !self.columns.iter().chain(&self.rows).all(|band| band.is_whole())
    }

    pub fn cropped(&self, frame: &Crop) -> Self {
        self.select(
            &frame.columns.clone().collect::<Vec<_>>(),
            &frame.rows.clone().collect::<Vec<_>>(),
        )
    }

    pub fn without_lines(&self) -> Self {
        let cells = |bands: &[Band]| -> Vec<_> {
            (0..).zip(bands).filter(|(_, band)| !band.is_line).map(|(place, _)| place).collect()
        };
        self.select(&cells(&self.columns), &cells(&self.rows))
    }

    fn select(&self, xs: &[u16], ys: &[u16]) -> Self {
        let source = |tile: Tile| Tile::new(xs[usize::from(tile.x)], ys[usize::from(tile.y)]);
        let size = Size::new(xs.len() as u16, ys.len() as u16);
        Self {
            columns: xs.iter().map(|&x| self.columns[usize::from(x)]).collect(),
            rows: ys.iter().map(|&y| self.rows[usize::from(y)]).collect(),
            colours: Grid::from_fn(size, |tile| self.colours[source(tile)]),
        }
    }

    /// The distance between the two main tones; zero if there is only one.
    pub fn contrast(&self) -> u8 {
        MainTones::of(self.colours.iter().map(|(_, colour)| colour)).map_or(0, MainTones::contrast)
    }

    /// The greatest distance from a patch's colour to one beside it.
    pub fn contrast_around(&self, tile: Tile) -> u8 {
        let around = self.size().neighbours(tile);
        around.map(|next| self.colours[next].distance(self.colours[tile])).max().unwrap_or(0)
    }

    pub fn is_patterned(&self, picture: &Bitmap, tile: Tile) -> bool {
        let xs = PROBES.map(|offset| self.column(tile).pixel(offset));
        let ys = PROBES.map(|offset| self.row(tile).pixel(offset));
        let differs = |x, y| picture.at(x, y).distance(self.colours[tile]) > FAINTEST_PATTERN;
        ys.iter().any(|&y| xs.iter().any(|&x| differs(x, y)))
    }
}
