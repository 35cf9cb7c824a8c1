//! Covers the board but for pools of light, whose rims fade out in a dither.

use crate::game::{Lamp, Tile};
use crate::gfx::{Canvas, Point, Rect};
use crate::view::BoardView;
use crate::view::art::scatter;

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
    /// Whether it lights a place up to a `gloom` of 0 at the rim's inside, or 1 at its outside.
    fn reaches(&self, x: f32, y: f32, gloom: f32) -> bool {
        let dx = x - self.x;
        let dy = y - self.y;
        let radius = self.reach + (gloom - 0.5) * RIM;
        radius > 0.0 && dx * dx + dy * dy <= radius * radius
    }
}

/// `fallen` says how far below its tile a lamp is.
pub fn paint(
    canvas: &mut Canvas,
    view: &BoardView,
    lamps: &[Lamp],
    phase: f32,
    fallen: impl Fn(Tile) -> f32,
) {
    let pool = |lamp: &Lamp| {
        let from = lamp.from.filter(|from| from.distance(lamp.tile) <= 2).unwrap_or(lamp.tile);
        let along =
            |from: u16, to: u16| f32::from(from) + (f32::from(to) - f32::from(from)) * phase;
        Pool {
            x: along(from.x, lamp.tile.x),
            y: along(from.y, lamp.tile.y) + fallen(lamp.tile),
            reach: f32::from(lamp.reach) / 10.0,
        }
    };
    let pools: Vec<_> = lamps.iter().map(pool).collect();
    let night = view.theme.night;
    let dots = view.dot_scale.dots;
    let spread = HALF_DIAGONAL / RIM;
    let offsets: Vec<_> = (0..dots).map(|dot| (dot as f32 + 0.5) / dots as f32 - 0.5).collect();
    let side = view.tile_side();
    // A sky goes on beyond the board, and so does its night.
    let area = if view.has_sky() { canvas.clip() } else { canvas.clip().intersect(view.area) };
    let span =
        |from: i32, length: i32| from.div_euclid(side)..=(from + length - 1).div_euclid(side);
    let places = span(area.y - view.area.y, area.height)
        .flat_map(|y| span(area.x - view.area.x, area.width).map(move |x| Point::new(x, y)));
    let mut near: Vec<&Pool> = Vec::new();
    for Point { x: left, y: top } in places {
        let square = Rect::new(view.area.x + left * side, view.area.y + top * side, side, side);
        let x = left as f32;
        let y = top as f32;
        near.clear();
        near.extend(pools.iter().filter(|pool| pool.reaches(x, y, 1.0 + spread)));
        if near.is_empty() {
            canvas.fill(square, night);
            if view.has_sky() && square.bottom() < view.waterline() {
                paint_star(canvas, view, square, scatter(left, top));
            }
        } else if !near.iter().any(|pool| pool.reaches(x, y, -spread)) {
            let shade = view.dot_scale.sprite(|column, row| {
                let x = x + offsets[column as usize];
                let y = y + offsets[row as usize];
                let limit = DITHER[((top * dots + row) & 1) as usize]
                    [((left * dots + column) & 1) as usize];
                (!near.iter().any(|pool| pool.reaches(x, y, limit))).then_some(night)
            });
            canvas.blit(&shade, square.corner());
        }
    }
}

/// Stars are in front of walls and air alike, so that they give nothing away.
fn paint_star(canvas: &mut Canvas, view: &BoardView, square: Rect, chance: u32) {
    if chance.is_multiple_of(3) {
        let dot = view.stroke();
        let offset = |shift: u32| ((chance >> shift) % view.dot_scale.dots as u32) as i32 * dot;
        let star = Rect::new(square.x + offset(8), square.y + offset(16), dot, dot);
        canvas.tint(star, view.theme.eye, 30 + (chance >> 26));
    }
}
