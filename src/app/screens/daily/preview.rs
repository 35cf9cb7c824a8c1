//! A picture of a game before its first move.

use crate::game::Game;
use crate::gfx::{Canvas, Rect};
use crate::options::Options;
use crate::play::MatchPlan;
use crate::ui::Context;
use crate::view::{BoardView, Scene};

pub struct Preview {
    pub game: Game,
    look: Options,
}

impl Preview {
    pub fn of(plan: MatchPlan) -> Option<Self> {
        let game = plan.game(plan.fixed_seed().unwrap_or_default()).ok()?;
        Some(Self { game, look: plan.level.map(|level| level.options).unwrap_or_default() })
    }

    pub fn paint(&self, canvas: &mut Canvas, room: Rect, cx: &Context) {
        let view = BoardView::fit(&cx.ui_with(&self.look), room, self.game.board().size());
        Scene::still(&self.game).paint(canvas, room, &view);
    }
}
