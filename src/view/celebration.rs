//! What sets a win's panel apart from a crash's: a banner, and a medal that spins down on to it.

use std::ops::Range;
use std::time::Duration;

use super::particles::{self, Spray};
use super::trophies::{emblem, metal};
use super::{Ramp, Ui};
use crate::game::Medal;
use crate::gfx::{Canvas, Colour, Rect, Sprite};

/// In milliseconds since the panel came up. The medal waits for the snake to go down the exit.
const FALL: Range<f32> = 220.0..540.0;
const FLASH: Range<f32> = 540.0..610.0;
const BOUNCE: Range<f32> = 540.0..740.0;
const CONFETTI: Range<f32> = 540.0..1300.0;
const GLINT: Range<f32> = 840.0..1160.0;
/// In layout units.
const BANNER_HEIGHT: i32 = 17;
const RADIUS: i32 = 15;
const RIBBON_REACH: i32 = 33;
const FALL_HEIGHT: f32 = 14.0;
const BOUNCE_HEIGHT: f32 = 6.0;
/// How many times its size the medal is as it starts to fall, from near the eye.
const NEAREST: f32 = 3.4;

#[derive(Clone, Copy)]
pub struct Celebration {
    pub medal: Option<Medal>,
    /// Since the panel came up.
    pub age: Duration,
}

impl Celebration {
    /// The age at which the medal comes down.
    pub const LANDING: Duration = Duration::from_millis(FALL.end as u64);

    pub fn is_moving(self, ui: &Ui) -> bool {
        self.medal.is_some() && self.millis(ui) < CONFETTI.end
    }

    /// For the panel's border.
    pub fn colour(self, ui: &Ui) -> Colour {
        ui.theme.ink(self.ramp(ui))
    }

    /// The pixels that the medal takes above the panel.
    pub fn headroom(self, ui: &Ui) -> i32 {
        match self.medal {
            None => 0,
            Some(_) if ui.is_sideways() => (RADIUS - 5) * ui.unit,
            Some(_) => (2 * RADIUS - 1) * ui.unit,
        }
    }

    /// Dresses an empty `panel`, with `words` on a banner across its top.
    pub fn paint(self, canvas: &mut Canvas, ui: &Ui, panel: Rect, words: &str) {
        let unit = ui.unit;
        let ramp = self.ramp(ui);
        if !ui.theme.has_one_ink() {
            canvas.tint(panel.inset(unit, unit), ramp.dark, 34);
        }
        let banner = Rect { height: BANNER_HEIGHT * unit, ..panel };
        let is_struck = self.medal.is_some() && self.share_of(ui, FLASH).is_some();
        ui.plate(canvas, banner, ramp.dark);
        let face = Rect { height: banner.height - 2 * unit, ..banner };
        ui.plate(canvas, face, if is_struck { ramp.light } else { ramp.base });
        canvas.fill(Rect { height: unit, ..face.inset(2 * unit, unit) }, ramp.light);

        // A phone that is sideways has no height to spare, so there the medal is to one side.
        let is_beside = self.medal.is_some() && ui.is_sideways();
        let margin = if is_beside { 2 * RADIUS + 6 } else { 4 };
        let line = face.inset(margin * unit, 0).moved(0, unit);
        ui.pen(ui.theme.pupil).centre_fitted(canvas, line, words);
        let Some(medal) = self.medal else { return };
        if self.millis(ui) < FALL.start {
            return;
        }
        let side = (2 * RADIUS + 1) * unit;
        let x = if is_beside { panel.x + 4 * unit } else { panel.centre().x - side / 2 };
        let place = Rect::new(x, panel.y - self.headroom(ui), side, side);
        if !is_beside && self.millis(ui) >= FALL.end {
            canvas.blit_centred(&ribbon(ui), place);
        }
        // The confetti bursts from behind the panel, and leaves all words clear.
        for beside in ui.field().around(panel) {
            canvas.clipped(beside, |canvas| self.paint_confetti(canvas, ui, panel, medal));
        }
        // What flies past the words does not count as hiding them.
        canvas.lettering(|canvas| self.paint_medal(canvas, ui, place, medal));
    }

    fn paint_confetti(self, canvas: &mut Canvas, ui: &Ui, panel: Rect, medal: Medal) {
        let Some(share) = self.share_of(ui, CONFETTI) else { return };
        let ramp = self.ramp(ui);
        let [first, second, third, ..] = particles::confetti_colours(ui.theme);
        let confetti = Spray {
            from: panel.centre(),
            towards: None,
            count: 26 * (medal as i32 + 1),
            reach: 200 * ui.unit,
            sag: 60 * ui.unit,
            dot: ui.unit * 3 / 2,
            colours: &[ramp.base, first, ramp.light, second, third],
            seed: 1,
        };
        canvas.lettering(|canvas| confetti.paint(canvas, share));
    }

    fn paint_medal(self, canvas: &mut Canvas, ui: &Ui, place: Rect, medal: Medal) {
        let mut height = 0.0;
        let mut width = 1.0;
        let mut dot = ui.unit;
        if let Some(share) = self.share_of(ui, FALL) {
            height = FALL_HEIGHT * (1.0 - share * share);
            dot += (ui.unit as f32 * (NEAREST - 1.0) * (1.0 - share * share)) as i32;
            width = particles::on_circle(share)[0].abs().max(0.2);
        } else if let Some(share) = self.share_of(ui, BOUNCE) {
            height = BOUNCE_HEIGHT * 4.0 * share * (1.0 - share);
        }
        let sprite = coin(ui, medal, dot, width, self.share_of(ui, GLINT));
        canvas.blit_centred(&sprite, place.moved(0, -(height as i32) * ui.unit));
    }

    fn ramp(self, ui: &Ui) -> Ramp {
        match self.medal {
            Some(medal) => metal(ui, medal),
            None if ui.theme.has_one_ink() => ui.theme.star,
            None => ui.theme.snakes[0].towards(ui.theme.charm, 60),
        }
    }

    fn millis(self, ui: &Ui) -> f32 {
        if ui.has_motion() { self.age.as_millis() as f32 } else { f32::INFINITY }
    }

    fn share_of(self, ui: &Ui, span: Range<f32>) -> Option<f32> {
        let millis = self.millis(ui);
        span.contains(&millis).then(|| (millis - span.start) / (span.end - span.start))
    }
}

/// The medal, turned so that it has this share of its `width`, with a `glint` that far across.
fn coin(ui: &Ui, medal: Medal, dot: i32, width: f32, glint: Option<f32>) -> Sprite {
    let ramp = metal(ui, medal);
    let emblem = emblem(medal);
    Sprite::from_dots(2 * RADIUS + 1, dot, |x, y| {
        let dx = (x - RADIUS) as f32 / width;
        let dy = (y - RADIUS) as f32;
        let depth = RADIUS as f32 + 0.5 - (dx * dx + dy * dy).sqrt();
        let is_lit = dx + dy < 0.0;
        let on_emblem = |offset: f32| ((offset + emblem.width() as f32) / 2.0).floor() as i32;
        let mark = if medal == Medal::Bronze {
            boss(dx, dy)
        } else {
            emblem.dot(on_emblem(dx), on_emblem(dy))
        };
        let is_glinting = glint.is_some_and(|share| (dx + dy + 26.0 - 52.0 * share).abs() < 3.0);
        Some(match (depth, mark) {
            (..0.0, _) => return None,
            (..1.0, _) => ramp.outline,
            _ if is_glinting => ui.theme.eye,
            (..2.0, _) if is_lit => ramp.light,
            (..4.0, _) => ramp.base,
            (..5.0, _) if !is_lit => ramp.light,
            (..5.0, _) | (_, Some(b'o')) => ramp.dark.towards(ramp.outline, 130),
            (_, Some(b'l')) => ramp.light,
            (_, Some(b'b' | b'd')) => ramp.base,
            _ => ramp.dark,
        })
    })
}

/// Bronze's shape is a disc, whose small drawing would look square at this size.
fn boss(dx: f32, dy: f32) -> Option<u8> {
    match (dx * dx + dy * dy).sqrt() {
        7.5.. => None,
        6.2.. => Some(b'o'),
        3.6.. if dx + dy < -3.0 => Some(b'l'),
        _ => Some(b'b'),
    }
}

/// Two forked tails, which slope from behind the medal down to the banner.
fn ribbon(ui: &Ui) -> Sprite {
    let ramp = ui.theme.food;
    Sprite::cached((ui.theme.name, ui.unit), || {
        Sprite::from_dots(2 * RIBBON_REACH + 1, ui.unit, |x, y| {
            let out = (x - RIBBON_REACH).abs();
            let across = y - RIBBON_REACH - out / 4;
            let from_end = RIBBON_REACH - 5 + across.abs() - out;
            match (5 - across.abs()).min(from_end) {
                ..0 => None,
                0 => Some(ramp.outline),
                _ if across == 0 => Some(ramp.light),
                _ if out < RADIUS + 2 || across > 2 => Some(ramp.dark),
                _ => Some(ramp.base),
            }
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Theme;

    fn picture(ui: &Ui, millis: u64) -> Vec<u32> {
        let mut canvas = Canvas::new(ui.window);
        let age = Duration::from_millis(millis);
        let panel = Rect::new(20, 120, 160, 60);
        Celebration { medal: Some(Medal::Gold), age }.paint(&mut canvas, ui, panel, "Clear");
        canvas.pixels().to_vec()
    }

    #[test]
    fn the_medal_comes_to_rest_where_reduced_motion_has_it_at_once() {
        let window = Rect::sized(200, 200);
        let lively = Ui::new(Theme::DEFAULT, window, false);
        let calm = Ui::new(Theme::DEFAULT, window, true);
        let top_row =
            |millis| picture(&lively, millis).iter().position(|&it| it != 0).unwrap() / 200;
        assert!(top_row(0) == 120 && top_row(220) + 40 < top_row(530));
        assert_eq!(top_row(1300), 120 - 29);
        assert!(picture(&lively, 1300) == picture(&calm, 0));

        let at =
            |millis| Celebration { medal: Some(Medal::Gold), age: Duration::from_millis(millis) };
        assert!(at(1299).is_moving(&lively) && !at(1300).is_moving(&lively));
        assert!(!at(0).is_moving(&calm));
    }
}
