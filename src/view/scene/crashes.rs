//! A crash: a beat of stillness, a recoil, a short shake, and a mark on what was hit.

use std::ops::Range;
use std::time::Duration;

use super::Scene;
use crate::game::{Cause, Crash, Event, Snake, Speed, Tile};
use crate::gfx::{Canvas, Point};
use crate::view::board::shifted;
use crate::view::head::Face;
use crate::view::particles::{self, Spray};
use crate::view::snake::Pose;
use crate::view::{BoardView, cues};

/// In milliseconds since the crash. Until the recoil, all is still.
const RECOIL: Range<f32> = 90.0..430.0;
const SHAKE: Range<f32> = 90.0..290.0;
const SPARKS: Range<f32> = 90.0..480.0;
const STARS: Range<f32> = 260.0..1200.0;
const WRECK_FADING: Range<f32> = 400.0..700.0;
/// In tiles: how far the nose is pressed in, thrown back, and left from what it hit.
const PRESSED: f32 = 0.15;
const THROWN: f32 = 0.55;
const RESTING: f32 = 0.28;
/// In dots, along the way of the crash. Each repaints the board, so there are few.
const JOLTS: [i32; 5] = [3, -2, 2, -1, 1];
/// In 256ths.
const WRECK_STRENGTH: f32 = 110.0;

/// A moment of one snake's crash.
#[derive(Clone, Copy)]
pub struct Impact {
    crash: Crash,
    head: Tile,
    /// Infinite once there is no more to show.
    millis: f32,
}

impl Impact {
    fn share_of(self, span: Range<f32>) -> Option<f32> {
        span.contains(&self.millis).then(|| (self.millis - span.start) / (span.end - span.start))
    }

    fn is_frozen(self) -> bool {
        self.millis < RECOIL.start
    }

    /// How far back the head is, in tiles.
    fn recoil(self) -> f32 {
        match self.share_of(RECOIL) {
            None if self.is_frozen() => -PRESSED,
            None => RESTING,
            Some(share @ ..0.3) => THROWN * (1.0 - (1.0 - share / 0.3) * (1.0 - share / 0.3)),
            Some(share) => THROWN + (RESTING - THROWN) * (share - 0.3) / 0.7,
        }
    }

    /// Turns the head to what it hit, and throws it back.
    pub fn strike(self, view: &BoardView, pose: &mut Pose) {
        if view.is_plain() {
            return;
        }
        let recoil = self.recoil();
        let is_straight = self.crash.heading == pose.body[0].heading;
        pose.facing = self.crash.heading;
        pose.gaze = self.crash.heading.into();
        if is_straight && recoil > 0.0 && pose.body.len() > 1 {
            pose.phase = 1.0 - recoil;
        } else {
            // A head that has turned can go only so far before it leaves its neck.
            pose.nudge = -recoil / 2.0;
        }
        if self.is_frozen() {
            pose.face = Face::Squinting;
            pose.livery.ramp = pose.livery.ramp.paler(view.theme.eye);
        }
    }

    /// Of what is left of a snake that has lost a life, in 256ths.
    pub fn wreck_strength(self) -> u32 {
        let is_fresh = self.millis < WRECK_FADING.start;
        let faded = self.share_of(WRECK_FADING).unwrap_or(if is_fresh { 0.0 } else { 1.0 });
        (256.0 + (WRECK_STRENGTH - 256.0) * faded) as u32
    }

    /// Where the nose met what it hit.
    fn contact(self, view: &BoardView) -> Point {
        let half = view.tile_side() / 2;
        match self.crash.tile {
            None => shifted(view.rect(self.head), self.crash.heading, half),
            Some(tile) if self.crash.cause == Cause::HeadOn && tile.distance(self.head) > 1 => {
                view.rect(tile)
            }
            Some(tile) => shifted(view.rect(tile), self.crash.heading, view.dots_in(0.2) - half),
        }
        .centre()
    }

    fn paint_mark(self, canvas: &mut Canvas, view: &BoardView) {
        if view.is_plain() {
            return cues::crash_mark(canvas, view, self.head, self.crash);
        }
        let theme = view.theme;
        let dot = view.stroke();
        let contact = self.contact(view);
        if let Some(share) = self.share_of(SPARKS) {
            let sparks = Spray {
                from: contact,
                towards: Some(self.crash.heading.opposite()),
                count: 10,
                reach: view.dots_in(2.0),
                sag: view.dots_in(0.4),
                dot,
                colours: &[theme.cue, theme.ink(theme.gold), theme.ink(view.colours().wall)],
                seed: self.head.x.into(),
            };
            sparks.paint(canvas, share);
        }
        let radius = match self.share_of(SHAKE) {
            None if self.is_frozen() => 0.62,
            Some(..0.3) => 0.8,
            Some(..0.6) => 0.55,
            _ => 0.42,
        };
        // What stays must not pass for a star to eat.
        let colour = if self.millis < SHAKE.end { theme.gold.base } else { theme.alert };
        let flash = particles::flash(theme, colour, view.dots_in(radius) / dot, dot);
        canvas.blit(&flash, contact.moved(-flash.side() / 2, -flash.side() / 2));
    }

    /// They circle the head, and go out one by one.
    fn paint_stars(self, canvas: &mut Canvas, view: &BoardView) {
        let Some(share) = self.share_of(STARS) else { return };
        let head = shifted(view.rect(self.head), self.crash.heading, -view.dots_in(RESTING));
        for star in (0..3).filter(|&star| share < 1.0 - 0.08 * star as f32) {
            let [x, y] = particles::on_circle(share * 1.5 + star as f32 / 3.0);
            let at = head.centre().moved(view.dots_in(0.7 * x), view.dots_in(0.25 * y - 0.65));
            let arm = if y > 0.0 { 2 } else { 1 };
            particles::twinkle(canvas, at, arm, view.stroke(), view.theme.ink(view.theme.gold));
        }
    }
}

impl Scene<'_> {
    /// Of a snake that is dead, or has just lost a life. A fall is shown in its own way.
    pub(super) fn impact(&self, number: usize) -> Option<Impact> {
        let snake = &self.game.snakes()[number];
        let has_hit = |crash: &Crash| !crash.cause.is_fall() && crash.cause != Cause::Starved;
        let (crash, head) = crash_of(snake).filter(|(crash, _)| has_hit(crash))?;
        let millis = self.since_crash(number).map_or(f32::INFINITY, |time| time.as_millis() as f32);
        Some(Impact { crash, head, millis })
    }

    fn since_crash(&self, number: usize) -> Option<Duration> {
        let is_its_crash = |event| matches!(event, Event::Crashed { snake, .. } if snake == number);
        let &(at, _) = self.history?.events().iter().rfind(|&&(_, event)| is_its_crash(event))?;
        let later_moves = (self.game.moves() - at) as u32;
        if later_moves > 0 && self.game.rules().speed == Speed::Step {
            return None;
        }
        Some(self.move_time() * later_moves + self.since_move)
    }

    /// The board as a player's crash has jolted it. It never shakes while anyone has to steer.
    pub(super) fn shaken(&self, view: &BoardView) -> BoardView {
        let game = self.game;
        if game.outcome().is_none() && !game.awaits_key() && game.pause().is_zero() {
            return *view;
        }
        for impact in (0..game.players().len()).filter_map(|number| self.impact(number)) {
            if let Some(share) = impact.share_of(SHAKE) {
                let jolt = JOLTS[(share * JOLTS.len() as f32) as usize] * view.stroke();
                return BoardView { area: shifted(view.area, impact.crash.heading, jolt), ..*view };
            }
        }
        *view
    }

    pub(super) fn paint_crashes(&self, canvas: &mut Canvas, view: &BoardView) {
        let snakes = 0..self.game.snakes().len();
        for number in snakes.clone() {
            let Some(impact) = self.impact(number) else { continue };
            // A snake and its double crash together, though only one may have met anything.
            let seat = self.game.seat_of(number);
            let mut seatmates = snakes.clone().filter(|&other| self.game.seat_of(other) == seat);
            if self.has_hit(number) || !seatmates.any(|other| self.has_hit(other)) {
                impact.paint_mark(canvas, view);
            }
            impact.paint_stars(canvas, view);
        }
    }

    fn has_hit(&self, number: usize) -> bool {
        crash_of(&self.game.snakes()[number]).is_some_and(|(crash, head)| {
            self.game.board().landing(head, crash.heading) == crash.tile
        })
    }
}

/// With where its head was.
fn crash_of(snake: &Snake) -> Option<(Crash, Tile)> {
    match snake.wreck() {
        Some(wreck) => Some((wreck.crash, wreck.body[0].tile)),
        None => Some((snake.crash()?, snake.head())),
    }
}
