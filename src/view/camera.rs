//! Chooses what part of a game's board shows, and how large.

use super::{BoardView, Scene, Ui};
use crate::game::Game;
use crate::gfx::{Point, Rect};

/// A board whose tiles would have fewer pixels a side than this is followed.
pub const SMALLEST_TILE: i32 = 12;
/// A followed board's tiles, in layout units and at the least in pixels.
const CLOSE_UP: i32 = 10;
const SMALLEST_CLOSE_UP: i32 = 15;

/// It keeps no position: where it looks follows from the scene, so it never has to catch up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Camera {
    /// Stays with a lone player on a board that is too large to show whole.
    #[default]
    Follow,
    Whole,
}

impl Camera {
    /// Whether the two cameras would show `game` differently.
    pub fn matters(ui: &Ui, room: Rect, game: &Game) -> bool {
        let whole = BoardView::fit(ui, room, game.board().size());
        game.rules().players < 2 && whole.tile_side() < SMALLEST_TILE
    }

    pub fn view(self, ui: &Ui, room: Rect, scene: &Scene) -> BoardView {
        let size = scene.game.board().size();
        if self == Self::Whole || !Self::matters(ui, room, scene.game) {
            return BoardView::fit(ui, room, size);
        }
        let side = (CLOSE_UP * ui.unit).max(SMALLEST_CLOSE_UP);
        let board = BoardView::exact(ui.theme, Point::default(), size, side).in_world(ui.world);
        let head = board.rect(scene.game.snakes()[0].head()).centre();
        let eased = head;
        // However far a portal throws the head, it stays well in view.
        let leash = Rect::new(head.x, head.y, 0, 0).inset(-room.width / 4, -room.height / 4);
        board.centred_on(leash.nearest(eased), room)
    }
}
