//! The landscape behind a side view: a sky with a low sun, mountains, and the sea.
//!
//! It all follows from where the board is, so the parts inside and outside the board meet.

use super::BoardView;
use super::art::{DotScale, scatter};
use super::scenery::Climate;
use crate::gfx::{Canvas, Colour, Point, Rect, Sprite};

const SUNLIGHT: Colour = Colour(0xfff0d0);
const BANDS: i32 = 15;
/// In dots of the backdrop: a cloud's sprite, and the plot of sky that has at most one.
const CLOUD_SIDE: i32 = 56;
const PLOT: Point = Point::new(92, 34);
/// However low the board, the sky has this many dots to darken in.
const LOWEST_SKY: i32 = 60;
/// Behind a taller board the dots grow, so that the landscape keeps its proportions.
const HIGHEST_SKY: i32 = 200;
const NARROWEST_HILL: i32 = 44;
/// In dots, from one tree to the next.
const TREES: i32 = 8;

pub struct Backdrop<'a> {
    view: &'a BoardView,
    climate: &'static Climate,
    /// In pixels.
    dot: i32,
    /// Below the board's middle, on the waterline. All places are in dots from here, `y` up.
    origin: Point,
    /// Of the part of the sky that changes colour, in dots.
    height: i32,
}

impl<'a> Backdrop<'a> {
    pub fn of(view: &'a BoardView) -> Self {
        let dot = view.stroke().max(1 + view.area.height / HIGHEST_SKY);
        let climate = view.scenery.climate();
        let origin = Point::new(view.area.centre().x, view.waterline());
        Self { view, climate, dot, origin, height: (view.area.height / dot).max(LOWEST_SKY) }
    }

    /// All that is behind the walls, as far as the canvas's clip.
    pub fn paint(&self, canvas: &mut Canvas) {
        self.paint_bands(canvas);
        self.paint_sun(canvas);
        self.paint_stars_and_clouds(canvas);
        self.paint_mountains(canvas);
        self.paint_hills(canvas);
        self.paint_sea(canvas);
    }

    /// `colour`, or in a theme with few colours its floor with `ink` 256ths of its text's.
    fn shade(&self, colour: Colour, ink: u32) -> Colour {
        let theme = self.view.theme;
        theme.floor[0].towards(theme.text, ink).towards(colour, theme.scenery_floors)
    }

    /// The pixels of that many dots across and down, from a top left corner.
    fn rect(&self, x: i32, y: i32, width: i32, height: i32) -> Rect {
        let dot = self.dot;
        Rect::new(self.origin.x + x * dot, self.origin.y - y * dot, width * dot, height * dot)
    }

    /// The leftmost and the rightmost dot that the clip reaches.
    fn columns(&self, canvas: &Canvas) -> [i32; 2] {
        [canvas.clip().x, canvas.clip().right()].map(|x| (x - self.origin.x).div_euclid(self.dot))
    }

    fn rows(&self, canvas: &Canvas) -> [i32; 2] {
        [canvas.clip().bottom(), canvas.clip().y].map(|y| (self.origin.y - y).div_euclid(self.dot))
    }

    fn band(&self, number: i32) -> Colour {
        let along = (number.clamp(0, BANDS) * 3 * 256 / BANDS) as usize;
        let from = (along / 256).min(2);
        let sky = self.climate.sky;
        self.shade(sky[from].towards(sky[from + 1], (along - from * 256) as u32), 0)
    }

    fn paint_bands(&self, canvas: &mut Canvas) {
        let [left, right] = self.columns(canvas);
        // An even dot, so that the dither of one clip meets that of the next.
        let left = left & !1;
        let width = right - left + 1;
        canvas.fill(canvas.clip(), self.band(BANDS));
        for number in 0..BANDS {
            let [foot, top] = [number, number + 1].map(|edge| edge * self.height / BANDS);
            let colours = [self.band(number), self.band(number + 1)];
            canvas.fill(self.rect(left, top, width, top - foot), colours[0]);
            canvas.chequer(self.rect(left, top, width, 2), self.dot, colours);
        }
    }

    /// The sun's middle. It sets in the first valley to the right.
    fn sun(&self) -> Point {
        Point::new(self.span(), self.height * 29 / 100)
    }

    /// From a peak to the next valley.
    fn span(&self) -> i32 {
        (self.height / 4).max(NARROWEST_HILL)
    }

    /// It is far larger than a tile, so as never to be taken for an item.
    fn paint_sun(&self, canvas: &mut Canvas) {
        if self.view.theme.scenery_floors == 0 {
            return;
        }
        let sun = self.sun();
        let light = self.climate.sky[0].towards(SUNLIGHT, 130);
        for (hundredths, strength) in [(30, 10), (21, 16), (14, 150)] {
            let radius = self.height * hundredths / 100;
            for up in -radius..=radius {
                let half = (radius * radius + radius - up * up).isqrt();
                canvas.tint(self.rect(sun.x - half, sun.y + up, 2 * half + 1, 1), light, strength);
            }
        }
    }

    fn paint_stars_and_clouds(&self, canvas: &mut Canvas) {
        let [left, right] = self.columns(canvas).map(|x| x.div_euclid(PLOT.x));
        let [low, high] = self.rows(canvas).map(|y| y.div_euclid(PLOT.y));
        for row in (low - 1).max(0)..=high + 1 {
            for column in left - 1..=right {
                let place = |chance: u32| {
                    let x = column * PLOT.x + (chance >> 8) as i32 % PLOT.x;
                    Point::new(x, row * PLOT.y + (chance >> 16) as i32 % PLOT.y)
                };
                for number in 1..=4 {
                    let star = place(scatter(column, row + 1000 * number));
                    if star.y > self.height * 3 / 4 && self.view.theme.scenery_floors > 0 {
                        canvas.tint(self.rect(star.x, star.y, 1, 1), SUNLIGHT, 36 * number as u32);
                    }
                }
                let chance = scatter(column, row);
                let top = place(chance);
                let is_in_the_layer = (self.height * 3 / 5..self.height * 3 / 2).contains(&top.y);
                if is_in_the_layer && (column + row) % 2 == 0 {
                    let sprite = self.cloud(chance % 4, (top.y - 8) * BANDS / self.height);
                    canvas.blit(&sprite, self.rect(top.x, top.y, 0, 0).corner());
                }
            }
        }
    }

    /// A row of puffs, a little paler than the sky's `band`, and lit from below.
    fn cloud(&self, shape: u32, band: i32) -> Sprite {
        let sky = self.band(band);
        let glow = self.climate.sky[0].towards(SUNLIGHT, 60);
        let shades =
            [(36, 12), (76, 20)].map(|(share, ink)| self.shade(sky.towards(glow, share), ink));
        Sprite::cached((shades, self.dot, shape), || {
            const BASE: i32 = 14;
            let is_cloud = |x: i32, y: i32| {
                let is_in_puff = |(place, radius): (i32, i32)| {
                    let radius = radius + (scatter(place, shape as i32) % 4) as i32;
                    let dx = x - 9 - place * (8 + shape as i32 % 2);
                    // They are flatter below than above.
                    let dy = if y < BASE { (BASE - y) * 9 / 8 } else { (y - BASE) * 5 / 2 };
                    dx * dx + dy * dy < radius * radius
                };
                (0..5).zip([4, 6, 9, 6, 4]).any(is_in_puff)
            };
            DotScale { dots: CLOUD_SIDE, scale: self.dot }
                .sprite(|x, y| is_cloud(x, y).then(|| shades[usize::from(!is_cloud(x, y + 2))]))
        })
    }

    /// Each has a lit face towards the sun, and haze at its foot.
    fn paint_mountains(&self, canvas: &mut Canvas) {
        let [left, right] = self.columns(canvas);
        let sky = self.climate.sky;
        let rock = sky[1].towards(sky[3], 96);
        let shadow = self.shade(rock, 12);
        let lit = self.shade(rock.towards(sky[0], 44), 6);
        let span = self.span();
        let top = |x| {
            self.height * (40 + ridge(x + span, span, 1) / 4 + ridge(x, span / 5, 2) / 30) / 256
        };
        for x in left..=right {
            let height = top(x);
            canvas.fill(self.rect(x, height, 1, height), shadow);
            let peak = (x + span).div_euclid(2 * span) * 2 * span;
            if (x - peak) * (self.sun().x - peak) > 0 {
                let jag = (scatter(x, 5) % 4) as i32;
                let aside = (x - peak).abs();
                let valley = peak + span * (x - peak).signum();
                let foot = (top(peak) - 3 * aside).max(top(valley) - (span - aside)) - jag;
                canvas.fill(self.rect(x, height, 1, (height - foot).clamp(1, height)), lit);
            }
        }
        for layer in 1..=5 {
            let height = self.height * (5 + 3 * layer) / 100;
            let haze = self.rect(left, height, right - left + 1, height);
            canvas.tint(haze, self.shade(sky[0], 0), 11);
        }
    }

    fn paint_hills(&self, canvas: &mut Canvas) {
        let [left, right] = self.columns(canvas);
        let sky = self.climate.sky;
        let colour = self.shade(sky[2].towards(sky[3], 110), 26);
        let span = self.span();
        let ground = |x| {
            self.height * (4 + swell(x, span * 3 / 2, 3) / 10 + swell(x, span / 2, 4) / 40) / 256
        };
        for x in left..=right {
            let mut top = ground(x);
            let nearest = x.div_euclid(TREES);
            for trunk in (nearest - 1..=nearest + 2).map(|number| number * TREES) {
                // Round crowns, since pointed ones would pass for spikes.
                let radius = 4 + (scatter(trunk, 6) % 4) as i32;
                let crown = radius * radius - (x - trunk) * (x - trunk);
                if self.climate.is_green && crown > 0 && swell(trunk, span, 7) > 110 {
                    top = top.max(ground(trunk) + radius / 2 + (crown + radius).isqrt());
                }
            }
            canvas.fill(self.rect(x, top, 1, top), colour);
        }
    }

    /// The colour of the water this many fifths of a tile down.
    fn water(&self, fifths: i32) -> Colour {
        let [shallow, deep] = self.climate.sea;
        self.shade(shallow.towards(deep, (fifths * 32).min(256) as u32), 56)
    }

    fn paint_sea(&self, canvas: &mut Canvas) {
        let clip = canvas.clip();
        let sea = Rect { y: self.origin.y, height: clip.bottom() - self.origin.y, ..clip };
        canvas.fill(sea, self.water(8));
    }

    /// The water in front of the walls. It hides more with depth, and all from a tile down.
    pub fn paint_shallows(&self, canvas: &mut Canvas) {
        let clip = canvas.clip();
        let step = self.view.area.bottom() - self.origin.y;
        let step = step.max(self.view.tile_side() / 5);
        for fifths in 0..8 {
            let band = Rect { y: self.origin.y + fifths * step, height: step, ..clip };
            canvas.tint(band, self.water(fifths), (176 + 20 * fifths as u32).min(256));
        }
        let foam = self.shade(self.climate.foam, 150);
        let [left, right] = self.columns(canvas).map(|x| x.div_euclid(12));
        let [deepest, _] = self.rows(canvas);
        canvas.tint(Rect { y: self.origin.y, height: self.dot, ..clip }, foam, 120);
        for column in left - 1..=right {
            canvas.fill(self.rect(column * 12, 0, 5, 1), foam);
            for row in 1..=-deepest / 7 + 1 {
                let chance = scatter(column, -row);
                if chance.is_multiple_of(2 + row as u32 / 2) {
                    let x = column * 12 + (chance >> 8) as i32 % 8;
                    let ripple = self.rect(x, 2 - 7 * row, 3 + (chance >> 16) as i32 % 5, 1);
                    canvas.tint(ripple, foam, 44);
                }
            }
        }
        self.paint_glitter(canvas, -deepest);
    }

    /// The sun's path on the water, as far as `depth`.
    fn paint_glitter(&self, canvas: &mut Canvas, depth: i32) {
        let reach = self.height / 2;
        let light = self.shade(self.climate.sky[0].towards(SUNLIGHT, 110), 100);
        for down in (2..depth.min(reach)).step_by(3) {
            let chance = scatter(down, 8);
            let half = 2 + (chance % 64) as i32 * self.height * (reach - down) / (reach * 500);
            let middle = self.sun().x + (chance >> 8) as i32 % 9 - 4;
            let strength = 110 * (reach - down) / reach;
            canvas.tint(self.rect(middle - half, -down, 2 * half, 1), light, strength as u32);
        }
    }
}

/// From 0 to 255: straight slopes between peaks and valleys that are `span` dots apart.
fn ridge(x: i32, span: i32, seed: i32) -> i32 {
    between_knots(x, span, seed, |share| share)
}

/// As [`ridge`], with rounded tops.
fn swell(x: i32, span: i32, seed: i32) -> i32 {
    between_knots(x, span, seed, |share| share * share * (768 - 2 * share) / 65_536)
}

fn between_knots(x: i32, span: i32, seed: i32, ease: fn(i32) -> i32) -> i32 {
    let knot = |number: i32| (scatter(number, seed) % 128) as i32 + (number & 1) * 128;
    let number = x.div_euclid(span);
    let share = ease(x.rem_euclid(span) * 256 / span);
    knot(number) + (knot(number + 1) - knot(number)) * share / 256
}
