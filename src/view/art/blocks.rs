//! The things that fill a tile.

use super::DotScale;
use crate::gfx::Sprite;
use crate::view::Theme;

/// How many dots in from the tile's nearest side a dot is.
fn inward(dots: i32, x: i32, y: i32) -> i32 {
    x.min(y).min(dots - 1 - x.max(y))
}

/// A boulder with cut faces.
pub fn stone(theme: &Theme, dot_scale: DotScale, cracks: u8) -> Sprite {
    let ramp = theme.rock;
    let dots = dot_scale.dots;
    let last = dots - 1;
    dot_scale.sprite(|x, y| {
        let corners = [
            x + y - dots / 3,
            last - x + y - dots / 4,
            x + last - y - dots / 7,
            2 * last - x - y - dots / 6,
        ];
        let depth = corners.into_iter().fold(inward(dots, x, y), i32::min);
        let zigzag = |along: i32| (along % 4 - 2).abs() - 1;
        let cracked = [
            x == dots / 2 + zigzag(y) && y <= dots / 2,
            y == dots / 2 + zigzag(x + 1) / 2 + (dots / 2 - x) / 3 && x <= dots / 2 + 1,
            (x - y == zigzag(y) && y >= dots / 2)
                || (y == dots / 2 - 1 + zigzag(x) && x > dots / 2),
        ];
        let in_shade = y > last - dots / 4 - i32::from(x > dots / 2) || x > last - dots / 5;
        let on_top_face = x + 2 * y < dots + dots / 5 && y < dots * 2 / 5;
        Some(match depth {
            ..0 => return None,
            0 => ramp.outline,
            _ if cracked[..usize::from(cracks)].contains(&true) => theme.pupil,
            _ if in_shade => ramp.dark,
            _ if on_top_face => ramp.light,
            _ => ramp.base,
        })
    })
}

/// A frame round planks, with a brace across them, or a tick once it is `stowed`.
pub fn wooden_crate(theme: &Theme, dot_scale: DotScale, stowed: bool) -> Sprite {
    let ramp = theme.wood;
    let dots = dot_scale.dots;
    let last = dots - 1;
    let frame = (dots + 1) / 7;
    dot_scale.sprite(|x, y| {
        let brace = (x - y).abs().min((x + y - last).abs());
        let dx = x - (dots / 2 - 1);
        let dy = dots * 2 / 3 - y;
        let on_tick = dx >= -dots / 7 && (0..=dots / 12).contains(&(dy - dx.abs()));
        Some(match inward(dots, x, y) {
            0 if x % last == 0 && y % last == 0 => return None,
            0 => ramp.outline,
            1 if stowed => theme.charm.base,
            1 if x == 1 || y == 1 => ramp.light,
            depth if depth <= frame => ramp.base,
            _ if stowed && on_tick => theme.eye,
            _ if stowed => theme.pupil.towards(theme.charm.dark, 110),
            _ if brace <= dots / 13 => ramp.base,
            depth if depth == frame + 1 && x + y < last && dots > 12 => {
                ramp.dark.towards(theme.pupil, 110)
            }
            _ => ramp.dark,
        })
    })
}

/// Four corners for a crate to sit in, round a cross.
pub fn target(theme: &Theme, dot_scale: DotScale) -> Sprite {
    let dots = dot_scale.dots;
    let colour = theme.ink(theme.wood);
    dot_scale.sprite(|x, y| {
        let dx = (2 * x + 1 - dots).abs();
        let dy = (2 * y + 1 - dots).abs();
        let margin = dots / 12;
        let on_corner =
            (margin..=2 * margin).contains(&inward(dots, x, y)) && dx.min(dy) > dots / 3;
        let on_cross = dx == dy && dx <= dots / 3;
        (on_corner || on_cross).then_some(colour)
    })
}

/// A gate of bars, with a keyhole in a plate of the key's metal.
pub fn door(theme: &Theme, dot_scale: DotScale) -> Sprite {
    let gold = theme.gold;
    let iron = theme.rock;
    let dots = dot_scale.dots;
    dot_scale.sprite(|x, y| {
        let dx = (2 * x + 1 - dots).abs() / 2;
        let dy = y - dots / 2;
        let plate = (dots / 5 - dx).min(dots / 4 - dy.abs());
        let in_slot = dx == 0 && dy.abs() <= dots / 7;
        let in_bow = dots > 12 && dx == 1 && (-2..=-1).contains(&dy);
        Some(match inward(dots, x, y) {
            0 => gold.outline,
            1 if dots >= 10 && (x == 1 || y == 1) => gold.base,
            1 if dots >= 10 => gold.dark,
            _ if in_slot || in_bow => theme.pupil,
            _ if plate >= 0 && dy == -dots / 4 => gold.light,
            _ if plate >= 0 => gold.base,
            _ if dx % 2 == 0 => iron.base,
            _ => theme.pupil,
        })
    })
}

/// A chequered finishing square: dull while shut, and ringed with running lights when open.
pub fn exit(theme: &Theme, dot_scale: DotScale, open_tick: Option<u8>) -> Sprite {
    let dots = dot_scale.dots;
    let rim = 1 + dots / 12;
    let check = (dots / 5).max(1);
    let start = (dots - (dots - 2 * rim) / check * check) / 2 - check;
    let dull = theme.ink(theme.rock).towards(theme.floor[0], 90);
    dot_scale.sprite(|x, y| {
        let white = ((x - start) / check + (y - start) / check) % 2 == 0;
        let depth = inward(dots, x, y);
        let Some(tick) = open_tick else {
            let on_dotted_rim = depth == rim - 1 && (x + y) % 2 == 0;
            return (on_dotted_rim || (white && depth > rim)).then_some(dull);
        };
        let clockwise = if x > y { x + y } else { 6 * dots - x - y };
        Some(match depth {
            _ if depth < rim && (clockwise / 2 + 2 * i32::from(tick)) % 3 == 0 => theme.charm.light,
            _ if depth < rim => theme.charm.base,
            _ if white && depth > rim - i32::from(dots < 12) => theme.eye,
            _ => theme.pupil,
        })
    })
}
