//! The part of the level that the editor shows: all of it, or a close look at a large one.

use super::toolbar;
use crate::game::{Size, Tile};
use crate::gfx::{Point, Rect};
use crate::view::{BoardView, Ui};

/// A zoomed tile's side, in layout units.
const CLOSE_UP: i32 = 8;

#[derive(Clone, Copy)]
pub enum Camera {
    Whole,
    Around(Tile),
}

impl Camera {
    pub fn view(self, ui: &Ui, size: Size) -> BoardView {
        let (room, side) = (toolbar::board_room(ui), CLOSE_UP * ui.unit);
        let whole = BoardView::fit(ui, room, size);
        let (Self::Around(centre), true) = (self, whole.tile_side() < side) else { return whole };
        let corner = |room_start: i32, room: i32, tiles: u16, centre: u16| {
            let spare = room - i32::from(tiles) * side;
            let centred = room / 2 - i32::from(centre) * side - side / 2;
            room_start + if spare >= 0 { spare / 2 } else { centred.clamp(spare, 0) }
        };
        let corner = Point::new(
            corner(room.x, room.width, size.width, centre.x),
            corner(room.y, room.height, size.height, centre.y),
        );
        BoardView::exact(ui.theme, corner, size, side)
    }

    /// The part of the window where the level can be drawn on.
    pub fn visible(self, ui: &Ui, size: Size) -> Rect {
        self.view(ui, size).area.intersect(toolbar::board_room(ui))
    }

    /// Scrolls if the cursor has left the view.
    pub fn follow(&mut self, cursor: Tile, ui: &Ui, size: Size) {
        let square = self.view(ui, size).rect(cursor);
        if matches!(self, Self::Around(_)) && self.visible(ui, size).intersect(square).is_empty() {
            *self = Self::Around(cursor);
        }
    }
}
