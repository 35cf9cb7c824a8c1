//! A game that the autopilot plays for show, behind or beside a menu.

use std::time::Duration;

use crate::autopilot::Strength;
use crate::game::{Game, Map, Rules};
use crate::gfx::{Canvas, Rect};
use crate::play::{LiveRound, Round};
use crate::view::{BoardView, Scene, Ui};

/// After this it stands still, and costs nothing.
const RUNNING_TIME: Duration = Duration::from_secs(20);

pub struct Demo {
    live: Option<LiveRound>,
    time_left: Duration,
}

impl Demo {
    pub fn new(map: Map, rules: Rules, seed: u64) -> Self {
        let game = Game::new(map, rules, seed).ok();
        Self {
            live: game.map(|game| LiveRound::new(Round::new(game, Strength::Easy))),
            time_left: RUNNING_TIME,
        }
    }

    pub fn stop(&mut self) {
        self.time_left = Duration::ZERO;
    }

    pub fn is_running(&self, ui: &Ui) -> bool {
        !self.time_left.is_zero() && !ui.reduced_motion
    }

    pub fn update(&mut self, elapsed: Duration, ui: &Ui) {
        let is_running = self.is_running(ui);
        let Some(live) = self.live.as_mut().filter(|_| is_running) else { return };
        self.time_left = self.time_left.saturating_sub(elapsed);
        // Planning waits until now, so that it delays neither the window nor a direct game.
        if !live.round.is_on_autopilot() {
            live.set_autopilot(true);
        }
        live.advance(elapsed);
        if live.round.is_over() && !live.is_gliding() {
            let game = live.game();
            self.live = Self::new(game.board().map().clone(), *game.rules(), game.seed() + 1).live;
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui, room: Rect) {
        if let Some(live) = &self.live {
            let scene = Scene { reduced_motion: ui.reduced_motion, ..live.scene() };
            scene.paint(canvas, room, &BoardView::fit(ui, room, live.game().board().size()));
        }
    }
}
