//! A level's own picture as the ground of its board, for `world = "own"`.

use std::sync::{Mutex, PoisonError};

use super::board::side_strip;
use super::{BoardView, Ui};
use crate::game::{Grid, Heading, Size, TileKind};
use crate::gfx::{Canvas, Colour, Coverage, Picture, Rect, resample};

#[derive(Debug)]
pub struct Painting {
    size: Size,
    original: Tiles,
    /// At the size that it was last shown, so that a frame only copies rows.
    scaled: Mutex<Option<Tiles>>,
}

#[derive(Clone, Debug)]
struct Tiles {
    picture: Picture,
    /// In pixels.
    side: usize,
}

impl Painting {
    /// It bounds the memory of a painting, and of its scaled copy, to 32 MiB each.
    pub const MOST_PIXELS: usize = 8 << 20;

    /// `pixels` are in reading order, with `side` of them along each tile.
    pub fn new(size: Size, side: usize, pixels: Vec<u32>) -> Self {
        let picture = Picture::new(usize::from(size.width) * side, pixels);
        Self { size, original: Tiles { picture, side }, scaled: Mutex::default() }
    }

    /// In place of [`BoardView::paint_level`].
    pub fn paint(&self, canvas: &mut Canvas, view: &BoardView, kinds: &Grid<TileKind>, tick: u64) {
        let Tiles { picture, side } = self.tiles_for(view.tile_side() as usize);
        canvas.picture(view.area, picture, side as i32, view.tile_side());
        view.with_rims(canvas, |canvas| {
            for tile in view.tiles_in(canvas.clip()).filter(|&tile| kinds[tile].is_portal()) {
                view.paint_portal(canvas, tile, kinds[tile], tick);
            }
        });
    }

    /// In place of [`super::board::thumbnail`].
    pub fn thumbnail(&self, canvas: &mut Canvas, ui: &Ui, room: Rect, kinds: &Grid<TileKind>) {
        let view = BoardView::fit(ui, room, self.size);
        if view.area.intersect(room) != view.area {
            return super::board::thumbnail(canvas, ui, room, kinds);
        }
        self.paint(canvas, &view, kinds, 0);
        view.with_rims(canvas, |canvas| view.paint_markers(canvas, kinds));
    }

    /// The original, where the canvas enlarges it just as well or a copy would be too large.
    fn tiles_for(&self, side: usize) -> Tiles {
        let original = &self.original;
        if side.is_multiple_of(original.side) || self.size.area() > Self::MOST_PIXELS / side / side
        {
            return original.clone();
        }
        let mut scaled = self.scaled.lock().unwrap_or_else(PoisonError::into_inner);
        scaled.take_if(|tiles| tiles.side != side);
        scaled.get_or_insert_with(|| self.scaled_to(side)).clone()
    }

    fn scaled_to(&self, side: usize) -> Tiles {
        let [columns, rows] = [self.size.width, self.size.height].map(usize::from).map(|tiles| {
            let mut coverage = Coverage::default();
            coverage.add(0..tiles * self.original.side, tiles * side);
            coverage
        });
        let pixels = resample(&columns, &rows, |x, y| Colour(self.original.picture.row(y)[x]));
        Tiles { picture: Picture::new(usize::from(self.size.width) * side, pixels), side }
    }
}

impl BoardView {
    /// A level for its maker. On a `painting` the walls have a line round them, to show what was
    /// read as wall. The line has two tones, so that one shows on any art.
    pub fn paint_as_read(
        &self,
        canvas: &mut Canvas,
        kinds: &Grid<TileKind>,
        painting: Option<&Painting>,
    ) {
        let Some(painting) = painting else { return self.paint_level(canvas, kinds, 0) };
        painting.paint(canvas, self, kinds, 0);
        let is_wall = |tile| kinds[tile] == TileKind::Wall;
        for (colour, depth) in [(self.theme.floor[0], 2), (self.theme.cue, 1)] {
            for wall in self.tiles_in(canvas.clip()).filter(|&tile| is_wall(tile)) {
                for side in Heading::ALL {
                    if self.size.beside(wall, side).is_some_and(|next| !is_wall(next)) {
                        canvas
                            .fill(side_strip(self.rect(wall), side, depth * self.stroke()), colour);
                    }
                }
            }
        }
    }
}
