//! Portals. Each pair has its own shape as well as its own colour.

use super::{AROUND, DotScale, Drawing, USUAL_DOTS};
use crate::gfx::Sprite;
use crate::view::Theme;

pub const PAIRS: usize = 8;

/// Rings that sink inwards with `tick`.
pub fn portal(theme: &Theme, dot_scale: DotScale, pair: usize, tick: u64) -> Sprite {
    let ramp = theme.portals[pair];
    let tick = (tick % 3) as usize;
    Sprite::cached((theme.name, dot_scale, pair, tick), || {
        let half = dot_scale.dots as f32 / 2.0;
        let rings = [ramp.base, ramp.dark, ramp.outline];
        dot_scale.sprite(|x, y| {
            let depth = depth(pair, half, x as f32 + 0.5 - half, y as f32 + 0.5 - half);
            match (depth * USUAL_DOTS as f32 / dot_scale.dots as f32).floor() as i32 {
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
pub fn badge(theme: &Theme, dot_scale: DotScale, pair: usize) -> Sprite {
    Sprite::cached((theme.name, dot_scale.scale, pair), || {
        let shape = Drawing::named(&format!("badge.{pair}"));
        let colour = theme.portals[pair].base.towards(theme.portals[pair].light, 90);
        // The shape lies a dot in from the corner, to leave room for its outline.
        let is_set = |x: i32, y: i32| shape.dot(x - 1, y - 1) == Some(b'#');
        Sprite::from_dots(shape.height() + 2, dot_scale.scale, |x, y| {
            if is_set(x, y) {
                return Some(colour);
            }
            AROUND.iter().any(|(dx, dy)| is_set(x + dx, y + dy)).then_some(theme.pupil)
        })
    })
}

/// How many dots inside its shape a dot is, given its place from the centre.
fn depth(pair: usize, half: f32, x: f32, y: f32) -> f32 {
    let dx = x.abs();
    let dy = y.abs();
    let square = half - dx.max(dy);
    let triangle = |y: f32| (half - y).min((y + half) * 0.47 + 0.9 - dx * 0.94);
    match pair {
        // A circle, a diamond, a square, a triangle, a cross and a triangle on its point.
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
            let rise = (dy - half * 0.25).max(0.0);
            half * 0.75 - (dx * dx + rise * rise).sqrt()
        }
    }
}
