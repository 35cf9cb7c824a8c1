//! The serpent's lair: embers that rise faster as the race runs out, and the serpent's end.

use std::time::Duration;

use super::Scene;
use crate::game::{Body, Snake};
use crate::gfx::{Canvas, Rect};
use crate::view::art::scatter;
use crate::view::head::{Face, WIDEST_GAPE};
use crate::view::particles::{self, Spray};
use crate::view::snake::{self, Pose};
use crate::view::{BoardView, Scenery, serpent};

const EMBERS: i32 = 9;
/// An ember rises this many tiles, in this many moves.
const EMBER_RISE: f32 = 3.0;
const EMBER_MOVES: u64 = 14;
/// A beaten serpent burns from its tail to its head in this time, and each part bursts for that.
const BURNING_TIME: Duration = Duration::from_millis(750);
const BURST_TIME: Duration = Duration::from_millis(420);

impl Scene<'_> {
    pub(super) fn is_serpent(&self, view: &BoardView, number: usize) -> bool {
        view.scenery == Scenery::LAIR && !self.game.is_player(self.game.seat_of(number))
    }

    /// Under all that matters.
    pub(super) fn paint_embers(&self, canvas: &mut Canvas, view: &BoardView) {
        if view.scenery != Scenery::LAIR || self.history.is_none() || self.game.outcome().is_some()
        {
            return;
        }
        let colours = view.colours();
        let seen = view.area.intersect(canvas.clip());
        if seen.is_empty() {
            return;
        }
        let count = if serpent::is_last_stretch(self.game) { 3 * EMBERS } else { EMBERS };
        for ember in 0..count {
            let moves = self.game.moves() + 5 * ember as u64;
            let share = ((moves % EMBER_MOVES) as f32 + self.phase) / EMBER_MOVES as f32;
            let luck = scatter(ember, (moves / EMBER_MOVES) as i32);
            let sway = particles::on_circle(share + ember as f32 / 4.0)[0];
            let x = seen.x + (luck >> 16) as i32 % seen.width + view.dots_in(0.25 * sway);
            let y =
                seen.y + (luck & 0xffff) as i32 % seen.height - view.dots_in(EMBER_RISE * share);
            let side = view.stroke() * if share < 0.6 { 2 } else { 1 };
            let colour = colours.trim.towards(colours.floor[0], (200.0 * share) as u32);
            canvas.fill(Rect::new(x, y, side, side).intersect(seen), colour);
        }
    }

    /// Whether a player has just won against this serpent.
    pub(super) fn is_burning(&self, view: &BoardView, number: usize) -> bool {
        let is_beaten = self.game.winner().is_some_and(|seat| self.game.is_player(seat));
        is_beaten && self.history.is_some() && self.is_serpent(view, number)
    }

    /// Paints a serpent in `pose` as it goes up in sparks, from the tail.
    pub(super) fn paint_burning(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        serpent: &Snake,
        pose: Pose,
    ) {
        let length = serpent.length();
        let since_burst = |part: usize| {
            let due = BURNING_TIME * (length - part) as u32 / length as u32;
            self.since_arrival().checked_sub(due)
        };
        let left = (0..length).take_while(|&part| since_burst(part).is_none()).count();
        let body: Body = serpent.body().iter().take(left).copied().collect();
        if left > 0 {
            let behind = if left == length { pose.behind } else { [None; 2] };
            let face = Face::Hungry(WIDEST_GAPE);
            snake::paint(canvas, view, &Pose { body: &body, behind, face, ..pose });
        }
        let ramp = pose.livery.ramp;
        for (part, tile) in serpent.tiles().enumerate() {
            let Some(time) = since_burst(part).filter(|&time| time < BURST_TIME) else { continue };
            let share = time.div_duration_f32(BURST_TIME);
            let size = if part == 0 { 2.0 } else { 1.0 };
            let sparks = Spray {
                from: view.rect(tile).centre(),
                towards: None,
                count: (8.0 * size * size) as i32,
                reach: view.dots_in(1.7 * size),
                sag: -view.dots_in(0.8),
                dot: view.stroke(),
                colours: &[ramp.base, ramp.light, view.colours().trim],
                seed: part as i32,
            };
            sparks.paint(canvas, share);
            if share < 0.35 {
                let radius =
                    view.dots_in(if share < 0.2 { 0.8 } else { 0.45 } * size) / view.stroke();
                let flash =
                    particles::flash(view.theme, view.theme.gold.base, radius, view.stroke());
                canvas.blit_centred(&flash, view.rect(tile));
            }
        }
    }
}
