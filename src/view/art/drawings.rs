//! Reads `assets/sprites.txt`, in which each drawing is a name and then its rows.

use crate::gfx::Sprite;
use crate::view::{Ramp, Theme};

/// The drawing called `name` that best fills `pixels`.
pub fn drawing(name: &str, theme: &Theme, ramp: Ramp, pixels: i32) -> Sprite {
    let mut lines = include_str!("../../../assets/sprites.txt").lines();
    let mut rows = Vec::new();
    // The drawings run from large to small; the first that fills two thirds of the tile will do.
    while lines.any(|line| line == name) {
        rows = lines.by_ref().take_while(|line| !line.is_empty()).map(str::as_bytes).collect();
        let dots = rows.len() as i32;
        if pixels / dots * dots * 3 > pixels * 2 {
            break;
        }
    }
    from_rows(&rows, theme, ramp, pixels)
}

/// A square of letters, each a shade of `ramp` or a colour of `theme`, at the largest whole scale.
pub fn from_rows(rows: &[&[u8]], theme: &Theme, ramp: Ramp, pixels: i32) -> Sprite {
    let dots = rows.len() as i32;
    Sprite::from_dots(dots, (pixels / dots).max(1), |x, y| {
        match rows[y as usize].get(x as usize)? {
            b'o' => Some(ramp.outline),
            b'd' => Some(ramp.dark),
            b'b' => Some(ramp.base),
            b'l' => Some(ramp.light),
            b'g' => Some(theme.leaf),
            b's' => Some(theme.leaf.towards(ramp.dark, 150)),
            b'k' => Some(theme.pupil),
            b'w' => Some(theme.eye),
            b'c' => Some(theme.cue),
            b'm' => Some(theme.rock.light),
            _ => None,
        }
    })
}
