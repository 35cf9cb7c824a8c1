//! Covers the board but for pools of light, whose rims fade out in a dither.

use crate::game::{Lamp, Tile};
use crate::gfx::Canvas;
use crate::view::BoardView;

/// The width of a pool's rim, in tiles. It straddles the lamp's reach.
const RIM: f32 = 1.2;
/// How dark it must be for each of two by two dots to be covered.
const DITHER: [[f32; 2]; 2] = [[0.0, 0.67], [1.0, 0.33]];
/// From a tile's centre to its corner.
const HALF_DIAGONAL: f32 = 0.71;

/// In tiles.
struct Pool {
    x: f32,
    y: f32,
    reach: f32,
}

impl Pool {
    /// Under 0 in full light, and over 1 in full darkness.
    fn gloom(&self, x: f32, y: f32) -> f32 {
        let (dx, dy) = (x - self.x, y - self.y);
        ((dx * dx + dy * dy).sqrt() - self.reach) / RIM + 0.5
    }
}

pub fn paint(canvas: &mut Canvas, view: &BoardView, lamps: &[Lamp], phase: f32) {
    let pool = |lamp: &Lamp| {
        let from = lamp.from.filter(|from| from.distance(lamp.tile) <= 2).unwrap_or(lamp.tile);
        let along =
            |from: u16, to: u16| f32::from(from) + (f32::from(to) - f32::from(from)) * phase;
        Pool {
            x: along(from.x, lamp.tile.x),
            y: along(from.y, lamp.tile.y),
            reach: f32::from(lamp.reach) / 10.0,
        }
    };
    let pools: Vec<_> = lamps.iter().map(pool).collect();
    let (night, dots, spread) = (view.theme.night, view.grain.dots, HALF_DIAGONAL / RIM);
    let mut near = Vec::new();
    for tile @ Tile { x, y } in view.tiles_in(canvas.clip()) {
        let (square, x, y) = (view.rect(tile), f32::from(x), f32::from(y));
        near.clear();
        near.extend(pools.iter().filter(|pool| pool.gloom(x, y) < 1.0 + spread));
        if near.is_empty() {
            canvas.fill(square, night);
        } else if near.iter().all(|pool| pool.gloom(x, y) > -spread) {
            let (left, top) = (i32::from(tile.x), i32::from(tile.y));
            let shade = view.grain.sprite(|column, row| {
                let offset = |dot: i32| (dot as f32 + 0.5) / dots as f32 - 0.5;
                let limit = DITHER[((top * dots + row) % 2) as usize]
                    [((left * dots + column) % 2) as usize];
                let is_dark =
                    |pool: &&Pool| pool.gloom(x + offset(column), y + offset(row)) > limit;
                near.iter().all(is_dark).then_some(night)
            });
            canvas.blit(&shade, square.corner());
        }
    }
}
