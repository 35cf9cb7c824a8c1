//! A game that the autopilot plays for show, behind or beside a menu.

use std::time::Duration;

use crate::ai::rivals::Strength;
use crate::game::{Game, Map, Rules};
use crate::gfx::{Canvas, Rect};
use crate::play::{LiveRound, Round};
use crate::view::{BoardView, Scene, Ui};

/// After this it stands still, and costs nothing.
const RUNNING_TIME: Duration = Duration::from_secs(20);

pub struct Demo {
    map: Map,
    rules: Rules,
    seed: u64,
    /// `None` if the rules leave no room for a game.
    live: Option<LiveRound>,
    time_left: Duration,
}

impl Demo {
    pub fn new(map: Map, rules: Rules, seed: u64) -> Self {
        let mut demo = Self { map, rules, seed, live: None, time_left: RUNNING_TIME };
        demo.begin();
        demo
    }

    fn begin(&mut self) {
        let game = Game::new(self.map.clone(), self.rules, self.seed).ok();
        self.live = game.map(|game| LiveRound::new(Round::new(game, Strength::Easy)));
    }

    pub fn stop(&mut self) {
        self.time_left = Duration::ZERO;
    }

    pub fn is_running(&self, ui: &Ui) -> bool {
        !self.time_left.is_zero() && !ui.reduced_motion
    }

    pub fn update(&mut self, elapsed: Duration, ui: &Ui) {
        if !self.is_running(ui) {
            return;
        }
        let Some(live) = &mut self.live else { return };
        self.time_left = self.time_left.saturating_sub(elapsed);
        // Planning waits until now, so that it does not delay the window.
        if !live.round.is_on_autopilot() {
            live.set_autopilot(true);
        }
        live.advance(elapsed);
        if live.round.is_over() && !live.is_gliding() {
            self.seed += 1;
            self.begin();
        }
    }

    /// A demo that fills the window is a backdrop.
    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui, room: Rect) {
        if let Some(live) = &self.live {
            let shows_edges = room != ui.window;
            let scene = Scene { reduced_motion: ui.reduced_motion, shows_edges, ..live.scene() };
            scene.paint(canvas, room, &BoardView::fit(ui, room, live.game().board().size()));
        }
    }
}
