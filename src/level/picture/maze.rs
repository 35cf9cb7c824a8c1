//! Recognises a maze from a generator, whose walls and passages have different widths.

use std::ops::Range;

use super::Pixel;
use super::lines::{Pieces, between_edges};
use super::outline::Outline;
use super::patches::{Band, Crop, Patches};
use crate::game::{Grid, Tile};

/// The fewest columns and rows inside the outer wall.
const FEWEST_BANDS: u16 = 5;
/// An outer wall is at least this solid, in spite of its entrances.
const SOLID: f64 = 0.94;
/// The shares that are drawn in a maze: hardly any cells, most posts, and about half the sides.
/// They tell it from a level of pillars or of square rooms.
const DRAWN_CELLS: f64 = 0.05;
const DRAWN_POSTS: f64 = 0.8;
const DRAWN_SIDES: Range<f64> = 0.2..0.8;
/// A maze's lines come and go along their length, as stripes and grid lines do not.
const LEAST_UNEVEN: f64 = 0.05;
/// Differences in a channel: more than noise, than a fringe of colour, and than a faint shadow.
const LEAST_CONTRAST: u8 = 16;
const MARKER_CONTRAST: u8 = 72;
const ALPHA_CONTRAST: u8 = 64;
/// A thin line that falls between two pixels still has this share of its colour.
const FAINTEST_LINE: f32 = 0.33;

pub struct Maze {
    pub patches: Patches,
    /// The tone of the spaces between the lines, and that of the lines where they are drawn.
    cell: Pixel,
    line: Pixel,
}

impl Maze {
    /// In a maze the cells are all one tone, and what lies between two of them is sometimes that
    /// and sometimes another, which reaches nearly every post.
    pub fn recognise(whole: &Patches, outline: &Outline, period: f64) -> Option<Self> {
        let frame = between_edges(whole, outline, period);
        let patches = whole.cropped(&frame);
        let size = patches.size();
        if size.width.min(size.height) < FEWEST_BANDS {
            return None;
        }
        let [cells, between, posts] = [0, 1, 2].map(|lines| -> Vec<_> {
            let inner = size.tiles().filter(|&tile| !size.is_on_rim(tile));
            inner.filter(|&tile| patches.lines_at(tile) == lines).collect()
        });
        let colours =
            |tiles: &[Tile]| -> Vec<_> { tiles.iter().map(|&t| patches.colours[t]).collect() };
        let cell = Pixel::median(&mut colours(&cells));
        let mut shades = colours(&between);
        shades.sort_by_key(|shade| shade.distance(cell));
        // Only some of the sides are drawn, so the line is among those least like a cell.
        let line = *shades.get(shades.len() * 5 / 6)?;
        let mut maze = Self { patches, cell, line };

        let contrast = cell.distance(line);
        let is_maze = contrast > LEAST_CONTRAST
            && maze.drawn_share(&cells) < DRAWN_CELLS + 2.0 / cells.len() as f64
            && maze.drawn_share(&posts) > DRAWN_POSTS
            && DRAWN_SIDES.contains(&maze.drawn_share(&between))
            && Pieces::of(&maze.patches).uneven_share(contrast) > LEAST_UNEVEN;
        if !is_maze {
            return None;
        }
        // With no margin there is no edge outside the outer wall, so the frame stops short of it.
        let lines_are_walls = maze.has_walls_on_lines();
        let widen = |range: &Range<u16>, bands: &[Band]| {
            let is_passage = |place: u16| bands[usize::from(place)].is_line != lines_are_walls;
            let before = range.start > 0 && is_passage(range.start);
            let after = usize::from(range.end) < bands.len() && is_passage(range.end - 1);
            range.start - u16::from(before)..range.end + u16::from(after)
        };
        let columns = widen(&frame.columns, &whole.columns);
        let rows = widen(&frame.rows, &whole.rows);
        maze.patches = whole.cropped(&Crop { columns, rows });
        Some(maze)
    }

    /// Every tile in one of the two tones or a marker's. Thin lines come out faint when they fall
    /// between pixels, and take a hue from a marker beside them in a JPEG.
    pub fn clean_colours(&self) -> Grid<Pixel> {
        Grid::from_fn(self.patches.size(), |tile| match self.patches.colours[tile] {
            own if self.is_marker(tile) => own,
            _ if self.is_drawn(tile) => self.line,
            _ => self.cell,
        })
    }

    /// A post counts as drawn if a line reaches it, since lines often stop at its middle.
    fn is_drawn(&self, tile: Tile) -> bool {
        let is_inked = |tile: Tile| {
            let own = self.patches.colours[tile];
            let is_nearer =
                2 * u32::from(own.distance(self.cell)) > u32::from(own.distance(self.line));
            is_nearer && own.progress(self.cell, self.line) > FAINTEST_LINE && !self.is_marker(tile)
        };
        let is_post = self.patches.lines_at(tile) == 2;
        is_inked(tile) || (is_post && self.patches.size().neighbours(tile).any(is_inked))
    }

    fn is_marker(&self, tile: Tile) -> bool {
        let has_hue = |tile| {
            let own: Pixel = self.patches.colours[tile];
            let contrast = own.distance(self.line).min(own.distance(self.cell));
            if contrast > MARKER_CONTRAST { own.marker() } else { None }
        };
        let Some(hue) = has_hue(tile) else { return false };
        let steps = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| [dx, dy]));
        let near = |[dx, dy]: [i32; 2]| self.patches.size().offset(tile, dx, dy);
        // On a line, the hue may only have spilt from a marker in a cell beside it.
        let is_source = |next| self.patches.lines_at(next) == 0 && has_hue(next) == Some(hue);
        self.patches.lines_at(tile) == 0 || !steps.filter_map(near).any(is_source)
    }

    fn drawn_share(&self, tiles: &[Tile]) -> f64 {
        tiles.iter().filter(|&&tile| self.is_drawn(tile)).count() as f64 / tiles.len() as f64
    }

    /// Dark or painted lines are walls. Light ones may be narrow passages, or the walls of a
    /// maze drawn white on black; whichever kind of band runs solidly round the outside is wall.
    fn has_walls_on_lines(&self) -> bool {
        if self.line.alpha().abs_diff(self.cell.alpha()) > ALPHA_CONTRAST {
            return self.line.alpha() > self.cell.alpha();
        } else if self.line.lightness() < self.cell.lightness() {
            return true;
        }
        let size = self.patches.size();
        let [lines, cells] = [true, false].map(|is_line| -> Vec<_> {
            let is_on_side = |&tile: &Tile| {
                let is_side_column = tile.x == 0 || tile.x == size.width - 1;
                let is_side_row = tile.y == 0 || tile.y == size.height - 1;
                (is_side_column && self.patches.column(tile).is_line == is_line)
                    || (is_side_row && self.patches.row(tile).is_line == is_line)
            };
            size.tiles().filter(is_on_side).collect()
        });
        let line_solidity = if lines.is_empty() { SOLID } else { self.drawn_share(&lines) };
        let cell_solidity = if cells.is_empty() { SOLID } else { 1.0 - self.drawn_share(&cells) };
        line_solidity > cell_solidity
    }
}
