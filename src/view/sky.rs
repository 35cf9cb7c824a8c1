//! What a side view has in place of a floor: air, with a [`Backdrop`] behind it.

use super::BoardView;
use super::art::{self, Joins, scatter};
use super::backdrop::Backdrop;
use super::board::side_strip;
use crate::game::{Grid, Heading, ItemKind, Tile, TileKind};
use crate::gfx::{Canvas, Colour, Rect, Sprite};

const PLAIN_SKY: Colour = Colour(0x9cbcdc);

impl BoardView {
    /// Whether the board has a sky. Plain squares have none.
    pub(super) fn has_sky(&self) -> bool {
        self.scenery.is_side_view() && !self.is_plain()
    }

    /// It laps at the foot of the bottom row.
    pub(super) fn waterline(&self) -> i32 {
        self.area.bottom() - self.dots_in(0.2)
    }

    /// Fills what the board leaves of `room`.
    pub(super) fn paint_sky_around(&self, canvas: &mut Canvas, room: Rect, kinds: &Grid<TileKind>) {
        let backdrop = Backdrop::of(self);
        let bottom = self.size.height - 1;
        for strip in room.around(self.area) {
            canvas.clipped(strip, |canvas| {
                backdrop.paint(canvas);
                // The walls of the bottom row go on down into the sea.
                for foot in (0..self.size.width).map(|x| Tile::new(x, bottom)) {
                    if kinds[foot] == TileKind::Wall {
                        let joins = Joins::new(|dx, _| self.has_wall(kinds, foot, dx, 0));
                        let tile = Tile::new(foot.x, bottom + 1);
                        self.stamp(canvas, &art::wall(self, self.colours(), tile, joins), tile);
                    }
                }
                backdrop.paint_shallows(canvas);
            });
        }
    }

    /// A dot at the tile's corner, to count by, and what grows from the walls above and below.
    pub(super) fn paint_air(&self, canvas: &mut Canvas, kinds: &Grid<TileKind>, tile: Tile) {
        let square = self.rect(tile);
        let dot = self.stroke();
        if tile.x > 0 && tile.y > 0 {
            canvas.tint(Rect { width: dot, height: dot, ..square }, self.theme.cue, 56);
        }
        // These are drawn to be seen on a dark floor.
        if kinds[tile].item().is_some_and(ItemKind::is_flat) {
            canvas.tint(square, self.theme.backdrop, 200);
            canvas.outline(square, dot, self.theme.dim);
        }
        let is_bare = kinds[tile] != TileKind::Spike && kinds[tile].item().is_none();
        if !is_bare || self.dot_scale.dots < 10 || !self.scenery.climate().is_green {
            return;
        }
        let shape = scatter(tile.x.into(), tile.y.into()) % 6;
        if self.has_wall(kinds, tile, 0, 1) {
            self.stamp(canvas, &self.tufts(shape), tile);
        }
        if self.has_wall(kinds, tile, 0, -1) && shape < 4 {
            self.stamp(canvas, &self.creepers(shape), tile);
        }
    }

    /// A side view in plain squares: one colour of sky, and a strip of sea.
    pub(super) fn paint_plain_sky(&self, canvas: &mut Canvas) {
        let floor = self.colours().floor[0];
        let mut area = self.area;
        canvas.fill(area, if self.theme.flat { PLAIN_SKY } else { floor });
        let sea = area.cut_bottom((self.tile_side() / 5).max(1));
        canvas.fill(sea, self.plain_shade(self.scenery.climate().sea[0]));
    }

    pub(super) fn paint_plain_turf(&self, canvas: &mut Canvas, tile: Tile) {
        let turf = side_strip(self.rect(tile), Heading::Up, self.tile_side() / 4);
        canvas.fill(turf, self.plain_shade(self.scenery.climate().turf));
    }

    /// `colour`, unless the theme has too few for it.
    fn plain_shade(&self, colour: Colour) -> Colour {
        if self.theme.scenery_walls == 0 { self.theme.wall.dark } else { colour }
    }

    /// Blades of grass along the foot of a tile. One `shape` has a flower.
    fn tufts(&self, shape: u32) -> Sprite {
        let grass = self.plain_shade(self.colours().trim);
        Sprite::cached((self.theme.name, grass, self.dot_scale, shape), || {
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

    /// A strand or two that hang from the top of a tile, too thin to be taken for spikes.
    fn creepers(&self, shape: u32) -> Sprite {
        let colours = self.colours();
        let stem = self.plain_shade(colours.trim.towards(colours.wall.outline, 90));
        Sprite::cached((stem, self.dot_scale, shape), || {
            let dots = self.dot_scale.dots;
            self.dot_scale.sprite(|x, y| {
                let is_on = |strand: i32| {
                    let chance = scatter(strand, shape as i32) as i32 & 0xffff;
                    let place = 2 + strand * dots / 2 + chance % (dots / 2 - 3);
                    let length = dots * (1 + chance / 16 % 4) / 8;
                    let leaf = [0, 1, 0, -1][y as usize % 4];
                    y < length && (x == place || x == place + leaf)
                };
                (is_on(0) || is_on(1)).then_some(stem)
            })
        })
    }
}
