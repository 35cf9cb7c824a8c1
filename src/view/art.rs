//! The sprites of things that stand still: food, walls and portals.
//!
//! Food is drawn in `assets/sprites.txt` at three sizes. The rest is computed dot by dot, so it
//! is crisp at every tile size.

use super::{Ramp, Theme};
use crate::game::{FoodKind, TileKind};
use crate::gfx::{Colour, Sprite};

/// Dots a side at the usual tile size.
const USUAL_DOTS: i32 = 15;
/// Below this many pixels there is no room for art, and tiles are plain squares.
const SMALLEST_DETAILED: i32 = 7;

/// A tile's side as a number of dots, each a whole number of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grain {
    pub dots: i32,
    pub scale: i32,
}

impl Grain {
    pub fn within(pixels: i32) -> Self {
        let scale = (pixels / USUAL_DOTS).max(1);
        Self { dots: (pixels / scale).max(1), scale }
    }

    pub fn pixels(self) -> i32 {
        self.dots * self.scale
    }

    pub fn is_detailed(self) -> bool {
        self.pixels() >= SMALLEST_DETAILED
    }

    pub fn sprite(self, dot: impl FnMut(i32, i32) -> Option<Colour>) -> Sprite {
        Sprite::from_dots(self.dots, self.scale, dot)
    }
}

/// The drawing of a food that best fills `pixels`.
pub fn food(theme: &Theme, kind: FoodKind, pixels: i32) -> Sprite {
    let (name, ramp) = match kind {
        FoodKind::Plain => ("apple", theme.food),
        FoodKind::Special => ("star", theme.special),
    };
    let mut lines = include_str!("../../assets/sprites.txt").lines();
    let mut drawing = Vec::new();
    // The drawings run from large to small; the first that fills two thirds of the tile will do.
    while lines.any(|line| line == name) {
        drawing = lines.by_ref().take_while(|line| !line.is_empty()).map(str::as_bytes).collect();
        let dots = drawing.len() as i32;
        if pixels / dots * dots * 3 > pixels * 2 {
            break;
        }
    }
    let dots = drawing.len() as i32;
    Sprite::from_dots(dots, (pixels / dots).max(1), |x, y| match drawing[y as usize][x as usize] {
        b'o' => Some(ramp.outline),
        b'd' => Some(ramp.dark),
        b'b' => Some(ramp.base),
        b'l' => Some(ramp.light),
        b'g' => Some(theme.leaf),
        b's' => Some(theme.leaf.towards(ramp.dark, 150)),
        _ => None,
    })
}

/// Which of the eight tiles around a wall are walls too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joins(u16);

impl Joins {
    pub fn new(is_wall: impl Fn(i32, i32) -> bool) -> Self {
        // A diagonal shows only between two sides, and ignoring the others leaves 47 shapes.
        let joined = |dx, dy| is_wall(dx, dy) && is_wall(dx, 0) && is_wall(0, dy);
        Self((0..9).fold(0, |bits, n| bits | u16::from(joined(n % 3 - 1, n / 3 - 1)) << n))
    }

    fn has(self, dx: i32, dy: i32) -> bool {
        self.0 >> ((dy + 1) * 3 + dx + 1) & 1 == 1
    }
}

/// Brickwork with a lit top edge and a shaded front where the wall ends.
pub fn wall(ramp: Ramp, grain: Grain, joins: Joins) -> Sprite {
    let dots = grain.dots;
    let solid = |x: i32, y: i32| {
        joins.has(i32::from(x >= dots) - i32::from(x < 0), i32::from(y >= dots) - i32::from(y < 0))
    };
    let front = dots / 4;
    let course = (dots + 1) / 3;
    let mortar = ramp.base.towards(ramp.dark, 150);
    grain.sprite(|x, y| {
        let open_across = !solid(x - 1, y) || !solid(x + 1, y);
        let open_along = !solid(x, y - 1) || !solid(x, y + 1);
        let open_diagonally =
            [(-1, -1), (1, -1), (-1, 1), (1, 1)].iter().any(|(dx, dy)| !solid(x + dx, y + dy));
        let joint = if y / course % 2 == 0 { dots / 4 } else { dots * 3 / 4 };
        Some(if open_across && open_along {
            return None;
        } else if open_across || open_along || open_diagonally {
            ramp.outline
        } else if !solid(x, y + front + 1) {
            ramp.dark
        } else if !solid(x, y - 2) || !solid(x - 2, y) {
            ramp.light
        } else if dots >= 10
            && (x == joint || y == dots - 1 || (y % course == course - 1 && y < 2 * course))
        {
            mortar
        } else {
            ramp.base
        })
    })
}

/// Rings that sink inwards with `beat`: round for one pair of portals, a diamond for the other.
pub fn portal(theme: &Theme, grain: Grain, kind: TileKind, beat: u64) -> Sprite {
    let round = kind == TileKind::PortalA;
    let ramp = theme.portals[usize::from(!round)];
    let half = grain.dots as f32 / 2.0;
    grain.sprite(|x, y| {
        let (dx, dy) = ((x as f32 + 0.5 - half).abs(), (y as f32 + 0.5 - half).abs());
        let depth = if round { half - (dx * dx + dy * dy).sqrt() } else { half + 0.75 - dx - dy };
        let rings = [ramp.base, ramp.dark, ramp.outline];
        match (depth * USUAL_DOTS as f32 / grain.dots as f32).floor() as i32 {
            ..0 => None,
            0 => Some(if theme.shadow.is_some() { ramp.outline } else { ramp.base }),
            1 => Some(ramp.light),
            2 => Some(ramp.base),
            ring => Some(rings[(ring as usize + 2 - (beat % 3) as usize) % 3]),
        }
    })
}
