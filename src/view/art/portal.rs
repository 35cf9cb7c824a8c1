//! Portals. Each pair has its own shape as well as its own colour.

use super::{DotScale, USUAL_DOTS};
use crate::gfx::Sprite;
use crate::view::Theme;

pub const PAIRS: usize = 8;

/// Rings that sink inwards with `tick`.
pub fn portal(theme: &Theme, grain: DotScale, pair: usize, tick: u64) -> Sprite {
    let (ramp, tick) = (theme.portals[pair], (tick % 3) as usize);
    Sprite::cached((theme.name, grain, pair, tick), || {
        let half = grain.dots as f32 / 2.0;
        let rings = [ramp.base, ramp.dark, ramp.outline];
        grain.sprite(|x, y| {
            let depth = depth(pair, half, x as f32 + 0.5 - half, y as f32 + 0.5 - half);
            match (depth * USUAL_DOTS as f32 / grain.dots as f32).floor() as i32 {
                ..0 => None,
                0 => Some(if theme.shadow.is_some() { ramp.outline } else { ramp.base }),
                1 => Some(ramp.light),
                2 => Some(ramp.base),
                ring => Some(rings[(ring as usize + 2 - tick) % 3]),
            }
        })
    })
}

/// A pair's shape in miniature, to pin on other things that come in twos.
pub fn badge(theme: &Theme, grain: DotScale, pair: usize) -> Sprite {
    const SHAPES: [&str; PAIRS] = [
        ".###. ##### ##### ##### .###.",
        "..#.. .###. ##### .###. ..#..",
        "##### #...# #...# #...# #####",
        "..#.. ..#.. .###. .###. #####",
        "..#.. ..#.. ##### ..#.. ..#..",
        "##### .###. .###. ..#.. ..#..",
        "#...# ##.## ##### ##.## #...#",
        ".###. ##.## #...# #...# #...#",
    ];
    Sprite::cached((theme.name, grain.scale, pair), || {
        let inside = |at: i32| (1..=5).contains(&at);
        let is_set = |x, y| {
            inside(x) && inside(y) && SHAPES[pair].as_bytes()[(6 * y + x - 7) as usize] == b'#'
        };
        let colour = theme.portals[pair].base.towards(theme.portals[pair].light, 90);
        Sprite::from_dots(7, grain.scale, |x, y| {
            let is_near = (0..9).any(|n| is_set(x + n % 3 - 1, y + n / 3 - 1));
            is_near.then_some(if is_set(x, y) { colour } else { theme.pupil })
        })
    })
}

/// How many dots inside its shape a dot is, given its place from the centre.
fn depth(pair: usize, half: f32, x: f32, y: f32) -> f32 {
    let (dx, dy) = (x.abs(), y.abs());
    let square = half - dx.max(dy);
    let triangle = |y: f32| (half - y).min((y + half) * 0.47 + 0.9 - dx * 0.94);
    match pair {
        0 => half - (dx * dx + dy * dy).sqrt(),
        1 => half + 0.75 - dx - dy,
        2 => square - half / 8.0,
        3 => triangle(y),
        4 => square.min(half * 0.5 - dx.min(dy)),
        5 => triangle(-y),
        // An hourglass on its side, and an arch.
        6 => square.min(half * 0.35 + dx * 0.7 - dy),
        _ if y > 0.0 => square.min(half * 0.75 - dx),
        _ => {
            half * 0.75
                - (dx * dx + (dy - half * 0.25).max(0.0) * (dy - half * 0.25).max(0.0)).sqrt()
        }
    }
}
