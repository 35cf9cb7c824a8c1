//! What a side view has in place of a floor: a sky with clouds and hills, and a sea below.
//!
//! It all follows from where the board is, so the parts inside and outside the board meet.

use super::BoardView;
use super::art::{self, DotScale, Joins, scatter};
use super::board::{shifted, side_strip};
use crate::game::{Grid, Heading, ItemKind, Tile, TileKind};
use crate::gfx::{Canvas, Colour, Point, Rect, Sprite};

/// From the horizon up.
const SKY: [Colour; 4] = [Colour(0xa8748c), Colour(0x5f5890), Colour(0x33447c), Colour(0x1b2750)];
const FAR_HILLS: Colour = Colour(0x4a4a7e);
const NEAR_HILLS: Colour = Colour(0x2f3a66);
const CLOUD: Colour = Colour(0xd9c2dc);
const SEA: [Colour; 2] = [Colour(0x2d6296), Colour(0x14264c)];
const FOAM: Colour = Colour(0xa9d6ec);
const BANDS: i32 = 15;
/// In dots of the backdrop: a cloud's sprite, and the plot of sky that has at most one.
const CLOUD_SIDE: i32 = 56;
const PLOT: Point = Point::new(92, 34);
/// However low the board, the sky has this many dots to darken in.
const LOWEST_SKY: i32 = 60;
const NARROWEST_HILL: i32 = 56;

impl BoardView {
    /// Whether the board has a sky. Plain squares have none.
    pub(super) fn has_sky(&self) -> bool {
        self.scenery.is_side_view() && !self.is_plain()
    }

    /// It laps at the foot of the bottom row.
    pub(super) fn waterline(&self) -> i32 {
        self.area.bottom() - self.dots_in(0.2)
    }

    /// All that is behind the walls, as far as the canvas's clip.
    pub(super) fn paint_sky(&self, canvas: &mut Canvas) {
        let backdrop = Backdrop::of(self);
        backdrop.paint_bands(canvas);
        backdrop.paint_stars_and_clouds(canvas);
        backdrop.paint_hills(canvas);
        backdrop.paint_sea(canvas);
    }

    /// The water in front of the walls that stand in it.
    pub(super) fn paint_shallows(&self, canvas: &mut Canvas) {
        Backdrop::of(self).paint_shallows(canvas);
    }

    /// Fills what the board leaves of `room`.
    pub(super) fn paint_sky_around(&self, canvas: &mut Canvas, room: Rect, kinds: &Grid<TileKind>) {
        let bottom = self.size.height - 1;
        for strip in room.around(self.area) {
            canvas.clipped(strip, |canvas| {
                self.paint_sky(canvas);
                // The walls of the bottom row go on down into the sea.
                for foot in (0..self.size.width).map(|x| Tile::new(x, bottom)) {
                    if kinds[foot] == TileKind::Wall {
                        let joins = Joins::new(|dx, _| self.has_wall(kinds, foot, dx, 0));
                        let tile = Tile::new(foot.x, bottom + 1);
                        self.stamp(canvas, &art::wall(self, self.colours(), tile, joins), tile);
                    }
                }
                self.paint_shallows(canvas);
            });
        }
    }

    /// A faint square on every other tile, to count by, and what grows on the wall below.
    pub(super) fn paint_air(&self, canvas: &mut Canvas, kinds: &Grid<TileKind>, tile: Tile) {
        if (tile.x + tile.y).is_multiple_of(2) {
            canvas.tint(self.rect(tile), self.theme.cue, 7);
        }
        // These are drawn to be seen on a dark floor.
        if kinds[tile].item().is_some_and(ItemKind::is_flat) {
            canvas.tint(self.rect(tile), self.theme.backdrop, 130);
        }
        let has_ground = tile.y + 1 < self.size.height && self.has_wall(kinds, tile, 0, 1);
        if kinds[tile] == TileKind::Floor && has_ground && self.dot_scale.dots >= 10 {
            self.stamp(canvas, &self.tufts(scatter(tile.x.into(), tile.y.into()) % 6), tile);
        }
    }

    /// A dotted line up the sides and along the top, where the sky goes on but a snake cannot.
    pub(super) fn paint_bounds_of_air(&self, canvas: &mut Canvas, kinds: &Grid<TileKind>) {
        let dot = self.stroke();
        let gap = self.dots_in(0.35);
        for tile in self.tiles_in(canvas.clip()).filter(|&tile| !kinds[tile].is_solid()) {
            for side in [Heading::Left, Heading::Up, Heading::Right] {
                if self.size.beside(tile, side).is_none() {
                    let strip = shifted(side_strip(self.rect(tile), side, dot), side, dot);
                    let dash =
                        if side.dx() == 0 { strip.inset(gap, 0) } else { strip.inset(0, gap) };
                    canvas.tint(dash, self.theme.cue, 64);
                }
            }
        }
    }

    /// Blades of grass along the foot of a tile. One `shape` has a flower.
    fn tufts(&self, shape: u32) -> Sprite {
        let colours = self.colours();
        let grass = if self.theme.scenery_walls == 0 { colours.wall.dark } else { colours.trim };
        Sprite::cached((self.theme.name, self.dot_scale, shape), || {
            let dots = self.dot_scale.dots;
            self.dot_scale.sprite(|x, y| {
                let up = dots - y;
                let is_flower = shape == 0 && x == dots / 3;
                let blade = [0, 0, 0, 0, 0, 1, 1, 2][scatter(x, shape as i32) as usize % 8];
                match up {
                    3 if is_flower => Some(self.theme.cue),
                    _ if up <= blade || (is_flower && up < 3) => Some(grass),
                    _ => None,
                }
            })
        })
    }
}

struct Backdrop<'a> {
    view: &'a BoardView,
    /// In pixels.
    dot: i32,
    /// Below the board's middle, on the waterline. All places are in dots from here, `y` up.
    origin: Point,
    /// Of the part of the sky that changes colour, in dots.
    height: i32,
}

impl<'a> Backdrop<'a> {
    fn of(view: &'a BoardView) -> Self {
        let dot = view.stroke().max(if view.tile_side() >= 20 { 2 } else { 1 });
        let origin = Point::new(view.area.centre().x, view.waterline());
        Self { view, dot, origin, height: (view.area.height / dot).max(LOWEST_SKY) }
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
        self.shade(SKY[from].towards(SKY[from + 1], (along - from * 256) as u32), 0)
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
                        canvas.tint(self.rect(star.x, star.y, 1, 1), CLOUD, 30 * number as u32);
                    }
                }
                let chance = scatter(column, row);
                let top = place(chance);
                let is_in_the_layer = (self.height / 2..self.height * 3 / 2).contains(&top.y);
                if is_in_the_layer && (column + row) % 2 == 0 {
                    let sprite = self.cloud(chance % 4, (top.y - 8) * BANDS / self.height);
                    canvas.blit(&sprite, self.rect(top.x, top.y, 0, 0).corner());
                }
            }
        }
    }

    /// A row of puffs on a flat base, a little paler than the sky's `band`.
    fn cloud(&self, shape: u32, band: i32) -> Sprite {
        let sky = self.band(band);
        let shades =
            [(52, 20), (30, 12)].map(|(share, ink)| self.shade(sky.towards(CLOUD, share), ink));
        Sprite::cached((shades, self.dot, shape), || {
            const BASE: i32 = 14;
            let is_cloud = |x: i32, y: i32| {
                let is_in_puff = |(place, radius): (i32, i32)| {
                    let radius = radius + (scatter(place, shape as i32) % 4) as i32;
                    let dx = x - 9 - place * (8 + shape as i32 % 2);
                    let dy = (BASE - y) * 5 / 4 - radius / 3;
                    dx * dx + dy * dy < radius * radius
                };
                y <= BASE && (0..).zip([4, 7, 9, 6, 4]).any(is_in_puff)
            };
            DotScale { dots: CLOUD_SIDE, scale: self.dot }
                .sprite(|x, y| is_cloud(x, y).then(|| shades[usize::from(y > BASE - 3)]))
        })
    }

    fn paint_hills(&self, canvas: &mut Canvas) {
        let [left, right] = self.columns(canvas);
        let height = self.height;
        let span = (height / 3).max(NARROWEST_HILL);
        let peaks =
            |x| height * (36 + ridge(x, span, 1) / 4 + ridge(x, span * 2 / 7, 2) / 16) / 256;
        let knolls =
            |x| height * (12 + swell(x, span, 3) / 7 + swell(x, span * 2 / 5, 4) / 36) / 256;
        let ranges: [(&dyn Fn(i32) -> i32, _); 2] =
            [(&peaks, self.shade(FAR_HILLS, 14)), (&knolls, self.shade(NEAR_HILLS, 28))];
        for (top, colour) in ranges {
            for x in left..=right {
                canvas.fill(self.rect(x, top(x), 1, top(x)), colour);
            }
        }
    }

    /// The colour of the water this many tiles down, and in fifths of one.
    fn water(&self, fifths: i32) -> Colour {
        self.shade(SEA[0].towards(SEA[1], (fifths * 32).min(256) as u32), 56)
    }

    fn paint_sea(&self, canvas: &mut Canvas) {
        let clip = canvas.clip();
        let sea = Rect { y: self.origin.y, height: clip.bottom() - self.origin.y, ..clip };
        canvas.fill(sea, self.water(8));
    }

    /// It hides more with depth, and all from a tile below the board.
    fn paint_shallows(&self, canvas: &mut Canvas) {
        let clip = canvas.clip();
        let step = self.view.area.bottom() - self.origin.y;
        let step = step.max(self.view.tile_side() / 5);
        for fifths in 0..8 {
            let band = Rect { y: self.origin.y + fifths * step, height: step, ..clip };
            canvas.tint(band, self.water(fifths), (176 + 20 * fifths as u32).min(256));
        }
        let foam = self.shade(FOAM, 150);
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
