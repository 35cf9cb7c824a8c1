//! A picture cut into columns and rows, with the colour that each patch votes for.

use std::ops::Range;

use super::tones::MainTones;
use super::{Bitmap, Pixel};
use crate::game::{Grid, Heading, Size, Tile};

/// A patch's colour is taken this near its middle, as a share of its width, where smoothing has
/// blended in little of its neighbours.
const CORE: [f64; 3] = [-0.1, 0.0, 0.1];
/// A patch is checked for other colours this far from its middle: where the middles of its
/// quarters are, in case the true tiles are half the size.
const PROBES: [f64; 3] = [-0.25, 0.0, 0.25];
/// Pixels further out than this may belong to a neighbour.
const INTERIOR: f64 = 0.3;

/// The pixels of one column or row.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub start: f64,
    pub end: f64,
    /// It lies on a lattice's line rather than between two.
    pub is_line: bool,
    /// The share of it that is inside the picture.
    pub visible: f64,
}

impl Band {
    pub fn width(self) -> f64 {
        self.end - self.start
    }

    pub fn middle(self) -> f64 {
        (self.start + self.end) / 2.0
    }

    /// Whether the picture's side cuts off no more than blur or rounding would.
    pub fn is_whole(self) -> bool {
        self.visible >= 0.85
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
        let (xs, ys) = (core(&columns), core(&rows));
        let size = Size::new(columns.len() as u16, rows.len() as u16);
        let colours = Grid::from_fn(size, |tile| {
            let (xs, ys) = (xs[usize::from(tile.x)], ys[usize::from(tile.y)]);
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

    /// Whether most of the rim is unlike most of the rest.
    pub fn has_border(&self) -> bool {
        let [rim, rest] = [true, false].map(|on_rim| {
            let tiles = self.size().tiles().filter(|&tile| self.size().is_on_rim(tile) == on_rim);
            Pixel::median(&mut tiles.map(|tile| self.colours[tile]).collect::<Vec<_>>())
        });
        rim.distance(rest) > self.contrast() / 2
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

    /// The patches that hold more than one colour.
    pub fn mixed_tiles(&self, picture: &Bitmap) -> Vec<Tile> {
        let contrast = self.contrast().max(24);
        let is_mixed = |&tile: &Tile| {
            let (own, column, row) = (self.colours[tile], self.column(tile), self.row(tile));
            let change = |dx, dy| picture.at(column.pixel(dx), row.pixel(dy)).distance(own);
            // Two points must agree, so that a speck is not enough.
            let probe = |dx: f64, dy: f64| change(dx, dy).min(change(0.85 * dx, 0.85 * dy));
            let most = PROBES.into_iter().flat_map(|dy| PROBES.map(|dx| probe(dx, dy))).max();
            let exceeds = |contrast: u8| f64::from(most.unwrap_or(0)) > 0.6 * f64::from(contrast);
            // Next to a marker, smoothing changes the colour by more than the tones' contrast.
            exceeds(contrast) && self.around(tile).all(|other| exceeds(other.distance(own)))
        };
        self.size().tiles().filter(is_mixed).collect()
    }

    fn around(&self, tile: Tile) -> impl Iterator<Item = Pixel> {
        let beside = move |heading| self.size().beside(tile, heading);
        Heading::ALL.into_iter().filter_map(beside).map(|next| self.colours[next])
    }

    /// Whether colours often change by way of a blend, as they do when the patches are finer
    /// than the smoothing between the true tiles.
    pub fn is_blurred(&self) -> bool {
        let least = self.contrast() / 4;
        let (mut changes, mut blends) = (0, 0);
        for (tile, own) in self.colours.iter() {
            for way in [Heading::Right, Heading::Down] {
                let beside = |way| self.size().beside(tile, way).map(|next| self.colours[next]);
                let Some((before, after)) = beside(way.opposite()).zip(beside(way)) else {
                    continue;
                };
                let [first, second, whole] =
                    [own.distance(before), own.distance(after), before.distance(after)];
                changes += usize::from(whole > least);
                blends += usize::from(whole > least && first.max(second) < whole - whole / 5);
            }
        }
        blends > 4 + changes / 8
    }

    /// The length in pixels of all the boundaries between patches more than `least` apart.
    pub fn boundary_length(&self, least: u8) -> f64 {
        let length = |tile: Tile, heading, band: Band| {
            let next = self.size().beside(tile, heading)?;
            let differs = self.colours[tile].distance(self.colours[next]) > least;
            differs.then_some(band.width())
        };
        let sides = |tile| {
            [
                length(tile, Heading::Right, self.row(tile)),
                length(tile, Heading::Down, self.column(tile)),
            ]
        };
        self.size().tiles().flat_map(sides).flatten().sum()
    }
}
