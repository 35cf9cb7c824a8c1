//! A level's own picture as the ground of its board, for `world = "own"`.

use std::sync::{Mutex, PoisonError};

use super::{BoardView, Ui};
use crate::game::{Grid, Size, TileKind};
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
