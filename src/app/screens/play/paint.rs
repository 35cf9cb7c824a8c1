//! Paints a match: the board, the strips above and below it, and what lies over them.

use super::{Play, bar, briefing, hud};
use crate::app::screens::layout;
use crate::gfx::Canvas;
use crate::ui::Context;
use crate::view::Scene;
use crate::view::hud::count_in;

impl Play {
    pub(super) fn paint_match(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let live = &self.game_match.live;
        let game = live.game();
        let count = live.count();
        let room = layout::room(&ui, game);
        let is_planning = self.shows_path && game.outcome().is_none();
        let path = if is_planning { live.round.planned_path() } else { Vec::new() };
        let labels = if self.is_ready() { briefing::seat_labels(game, cx) } else { Vec::new() };
        let waits = self.is_ready() && !ui.theme.flat && !live.round.is_stepwise();
        let pointer = if count > 0 { Some(count * 2) } else { waits.then_some(2) };
        let scene = Scene {
            painting: self.painting.as_deref(),
            path: &path,
            labels: &labels,
            pointer,
            bump: self.stepping.bump(),
            reduced_motion: ui.reduced_motion,
            ..live.scene()
        };
        let view = layout::view(cx, &scene, self.card.board_room(&self.game_match, cx));
        scene.paint(canvas, room, &view);
        let hud = hud::of(&self.game_match, &self.past_runs, !self.announcement.is_zero(), cx);
        hud.paint(canvas, &ui, ui.hud(), game);
        if let Some(tile) = self.hinted_tile() {
            view.paint_cursor(canvas, tile);
        }
        bar::paint(canvas, cx, &self.game_match, self.advice(cx));
        if let Some(card) = self.card.card(&self.game_match, cx) {
            canvas.clipped(room, |canvas| card.paint(canvas, &ui));
        }
        if count > 0 {
            count_in(canvas, &ui, view.rect(game.snakes()[0].head()), count);
        }
        if let Some(problem) = &self.reload_problem {
            ui.notice(canvas, &ui.say(problem), ui.theme.alert);
        }
    }
}
