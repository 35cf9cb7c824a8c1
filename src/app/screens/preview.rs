//! A picture of a game before its first move.

use crate::game::Game;
use crate::gfx::{Canvas, Point, Rect};
use crate::level::Level;
use crate::options::Options;
use crate::play::MatchPlan;
use crate::ui::Context;
use crate::view::{BoardView, Scene};

/// In layout units: the least side of a tile in a close-up.
const CLOSE_UP: i32 = 6;

pub struct Preview {
    pub game: Game,
    look: Options,
}

impl Preview {
    pub fn of(plan: MatchPlan) -> Option<Self> {
        let game = plan.game(plan.fixed_seed().unwrap_or_default()).ok()?;
        Some(Self { game, look: plan.level.map(|level| level.options).unwrap_or_default() })
    }

    /// `None` for one that its own art shows better, that the dark would hide, or that cannot start.
    pub fn of_level(level: &Level) -> Option<Self> {
        let game = Game::new(level.map.clone(), level.options.rules(), 1).ok()?;
        if level.painting.is_some() || game.lamps().is_some() {
            return None;
        }
        Some(Self { game, look: level.options.clone() })
    }

    /// Fills `room` with the snake and what lies round it, large enough to make out.
    pub fn paint_close_up(&self, canvas: &mut Canvas, room: Rect, cx: &Context) {
        let ui = cx.ui_with(&self.look);
        let size = self.game.board().size();
        let side = BoardView::fit(&ui, room, size).tile_side().max(CLOSE_UP * ui.unit);
        let whole = Rect::sized(side * i32::from(size.width), side * i32::from(size.height));
        let board = BoardView::fit(&ui, whole, size);
        let head = board.rect(self.game.snakes()[0].head()).centre();
        let items = self.game.items().iter().map(|item| board.rect(item.tile).centre());
        let nearest = items.min_by_key(|at| (at.x - head.x).abs() + 2 * (at.y - head.y).abs());
        let nearest = nearest.unwrap_or(head);
        let between = Point::new((head.x + nearest.x) / 2, (head.y + nearest.y) / 2);
        let leash = Rect::new(head.x, head.y, 0, 0).inset(-room.width / 4, -room.height / 3);
        let view = board.centred_on(leash.nearest(between), room);
        // With room for all of the board, it adds no minimap.
        let all = room.union(view.area);
        canvas.clipped(room, |canvas| Scene::still(&self.game).paint(canvas, all, &view));
    }

    pub fn paint(&self, canvas: &mut Canvas, room: Rect, cx: &Context) {
        let view = BoardView::fit(&cx.ui_with(&self.look), room, self.game.board().size());
        Scene::still(&self.game).paint(canvas, room, &view);
    }
}
