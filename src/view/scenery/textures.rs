//! The surface of each scenery's walls, dot by dot. A texture repeats every two tiles.

use crate::view::art::Shade::{self, *};
use crate::view::art::{AROUND, Drawing, WallSpot, scatter};

pub fn brick(spot: WallSpot) -> Shade {
    let WallSpot { x, y, dots, .. } = spot;
    let course = (dots + 1) / 3;
    let joint = if y / course % 2 == 0 { dots / 4 } else { dots * 3 / 4 };
    let in_mortar = x == joint || y == dots - 1 || (y % course == course - 1 && y < 2 * course);
    match spot.front {
        Some(_) => Dark,
        None if spot.lit => Light,
        None if dots >= 10 && in_mortar => Dim,
        None => Base,
    }
}

/// Tufts of leaves, with a flower here and there.
pub fn hedge(spot: WallSpot) -> Shade {
    let tuft = Lump::at(spot, 5);
    let from_middle = tuft.dx.abs() + tuft.dy.abs();
    let in_flower = tuft.id.is_multiple_of(11) && spot.dots >= 10 && spot.front.is_none();
    let shade = match tuft.dx + 2 * tuft.dy {
        _ if in_flower && from_middle == 1 => return Trim,
        _ if tuft.at_edge && tuft.dy >= 0 => Dark,
        ..=-3 => Light,
        -2..=-1 => Pale,
        0..=2 => Base,
        _ => Dim,
    };
    spot.shaded(shade)
}

/// Boulders fitted together, some of them mossy.
pub fn stone(spot: WallSpot) -> Shade {
    let boulder = Lump::at(spot, 3);
    let same = |dx, dy| Lump::at(spot.moved(dx, dy), 3).id == boulder.id;
    let mossy = boulder.id.is_multiple_of(4) && boulder.dy + (spot.noise() % 3) as i32 <= -1;
    spot.shaded(if boulder.at_edge {
        Deep
    } else if mossy && spot.front.is_none() {
        Trim
    } else if !same(0, -1) || spot.lit {
        Light
    } else if !same(0, 2) || !same(2, 0) {
        Dim
    } else if boulder.id.is_multiple_of(3) {
        Pale
    } else {
        Base
    })
}

/// Glinting blocks under snow, with icicles down the front.
pub fn ice(spot: WallSpot) -> Shade {
    let WallSpot { x, y, dots, .. } = spot;
    if let Some(row) = spot.front {
        let icicle = [1, 0, 3, 1, 0, 2, 0][(spot.across() % 7) as usize];
        return if row < icicle * dots / 14 { Light } else { Dark };
    }
    let drift = dots / 6 + [0, 1, 1, 0, 0, 1][(spot.across() / 2 % 6) as usize];
    let glint = x + y - dots * (3 + spot.variant()) / 6;
    let inside = x.min(y) > 1 && x.max(y) < dots - 3;
    match spot.below_top {
        Some(depth) if depth <= drift => Trim,
        Some(depth) if depth == drift + 1 => Dim,
        _ if x == dots - 1 || y == dots - 1 => Dim,
        _ if spot.lit || inside && matches!(glint, 0 | 1 | 4) => Light,
        _ if x == 0 || y == 0 => Pale,
        _ => Base,
    }
}

/// Sandstone blocks, carved or set with a turquoise.
pub fn desert(spot: WallSpot) -> Shade {
    let WallSpot { x, y, dots, .. } = spot;
    if let Some(row) = spot.front {
        return if row == 1 && spot.across() % 4 < 2 { Dim } else { Dark };
    }
    let carving = match spot.variant() {
        0 => Some(Drawing::named("carving.spiral")),
        3 => Some(Drawing::named("carving.gem")),
        _ => None,
    };
    let carved = match carving {
        Some(carving) if dots >= 12 => carving.dot(x - (dots - 5) / 2, y - (dots - 7) / 2),
        _ => None,
    };
    match carved {
        Some(b'#') => Dim,
        Some(b't') => Trim,
        _ if spot.lit => Light,
        _ if x == dots - 1 || y == dots - 1 => Dim,
        None if carving.is_none() && y == dots / 2 - 1 => Dim,
        _ if y == 0 || carving.is_none() && y == dots / 2 => Pale,
        None if spot.noise().is_multiple_of(23) => Pale,
        _ => Base,
    }
}

/// Basalt, with fire in its cracks.
pub fn volcano(spot: WallSpot) -> Shade {
    let slab = Lump::at(spot, 3);
    let same = |dx, dy| Lump::at(spot.moved(dx, dy), 3).id == slab.id;
    if slab.at_edge && (slab.id.is_multiple_of(3) || spot.lit) {
        Deep
    } else if slab.at_edge && spot.front.is_none() {
        Trim
    } else if slab.at_edge {
        Glow
    } else if spot.lit {
        spot.shaded(Light)
    } else if !same(0, -1) {
        spot.shaded(Pale)
    } else if !same(0, 2) || !same(2, 0) {
        spot.shaded(Dim)
    } else {
        spot.shaded(Base)
    }
}

/// Scallop shells in overlapping rows, and now and then a pearl.
pub fn reef(spot: WallSpot) -> Shade {
    let dots = spot.dots as f32;
    let radius = spot.dots as f32 / 2.0;
    let x = spot.across() as f32 + 0.5;
    let y = spot.down() as f32 + 0.5;
    // A shell fans upwards from its hinge, and hides the foot of those behind it.
    let from_hinge = |row: f32| {
        let shifted = x + row % 2.0 * radius;
        let dx = shifted % dots - radius;
        let dy = row * radius + radius - y;
        (dx, dy, radius + 0.4 - (dx * dx + dy * dy).sqrt())
    };
    let row = (y / radius).floor();
    let (dx, dy, depth) = from_hinge(row);
    let in_groove = spot.dots >= 10 && (dx.abs() * 2.2 / (dy.abs() + 3.0) + 0.5) as i32 % 2 == 1;
    spot.shaded(if (-1.0..0.0).contains(&depth) {
        Dark
    } else if depth < 0.0 {
        Dim
    } else if depth < 1.2 && dx.abs() < 1.6 && row == 1.0 && x < dots {
        Trim
    } else if depth < 1.2 {
        Light
    } else if in_groove {
        Base
    } else {
        Pale
    })
}

/// Riveted plates with vents and lamps, and a strip of light along the front.
pub fn station(spot: WallSpot) -> Shade {
    let WallSpot { x, y, dots, .. } = spot;
    if let Some(row) = spot.front {
        let on_strip = row == dots / 10 && (2..dots - 2).contains(&x) && x != dots / 2;
        return if on_strip { Glow } else { Dark };
    }
    let dx = x - dots / 2;
    let dy = y - (dots - 3) / 2;
    let roomy = dots >= 12;
    match spot.variant() {
        _ if spot.lit => Light,
        _ if x == dots - 1 || y == dots - 1 => Dark,
        _ if x == 0 || y == 0 => Pale,
        0 if roomy && dx.abs() <= dots / 5 && dy.abs() <= 2 && dy % 2 == 0 => Dark,
        3 if roomy && dx.abs() <= 1 && dy == 0 => Trim,
        3 if roomy && dx.abs() <= 2 && dy.abs() <= 1 => Deep,
        1 | 2 if roomy && dx.abs() == dots / 4 && dy.abs() == dots / 5 => Light,
        1 | 2 if roomy && dx.abs() == dots / 4 && (dy - 1).abs() == dots / 5 => Dim,
        _ => Base,
    }
}

/// Earth with pebbles in it.
pub fn cliffs(spot: WallSpot) -> Shade {
    let pebble = Lump::at(spot, 3);
    let size = (pebble.id % 4) as i32 * spot.dots / 8;
    let is_pebble =
        |dy: i32| pebble.dx * pebble.dx + 2 * (pebble.dy + dy) * (pebble.dy + dy) < size * 2;
    match spot.front {
        Some(row) if row > 0 || spot.across() % 2 == 0 => Dark,
        _ if is_pebble(0) && !is_pebble(-1) => Light,
        _ if is_pebble(0) || spot.lit => Pale,
        _ if is_pebble(-1) || spot.noise().is_multiple_of(19) => Dim,
        _ => Base,
    }
}

/// The pointed scales of something vast, with fire under their tips and along the foot.
pub fn lair(spot: WallSpot) -> Shade {
    if let Some(row) = spot.front {
        let flame = [0, 1, 2, 1, 0, 1][(spot.across() % 6) as usize];
        return if row > flame {
            Trim
        } else if row == flame {
            Glow
        } else {
            Deep
        };
    }
    let dots = spot.dots as f32;
    let x = (spot.across() as f32 + 0.5) / dots;
    let y = (spot.down() as f32 + 0.5) / dots * 2.0;
    // How far above the edge of a row's scales a dot is, in dots, and how far off their keel.
    let scale = |row: f32| {
        let off_keel = ((x + (row + 2.0) % 2.0 / 2.0).fract() - 0.5).abs() * 2.0;
        ((row + 1.0 - off_keel * (0.4 + 0.6 * off_keel) - y) * dots / 2.0, off_keel)
    };
    let (own, off_keel) = scale(y.floor());
    let (depth, off_keel) = if own >= 0.0 { (own, off_keel) } else { scale(y.floor() + 1.0) };
    match depth {
        _ if spot.lit => Light,
        _ if (-1.3..0.0).contains(&own) && off_keel > 0.7 => Trim,
        _ if (-1.3..0.0).contains(&own) => Deep,
        ..1.2 => Light,
        ..3.0 => Pale,
        _ if depth < dots * 0.42 => Base,
        _ => Dim,
    }
}

/// One of the rounded cells that a texture is broken into, as seen from a dot in it.
#[derive(Default)]
struct Lump {
    id: u32,
    /// From the cell's middle to the dot.
    dx: i32,
    dy: i32,
    /// Whether another cell begins just right of the dot or just below it.
    at_edge: bool,
}

impl Lump {
    /// There are `count` cells each way in two tiles, or fewer where dots are scarce.
    fn at(spot: WallSpot, count: i32) -> Self {
        let span = 2 * spot.dots;
        let count = count.min(span / 5).max(1);
        let middle = |cell: i32, nudge: u32| {
            (span * (8 * cell + 2 + (nudge % 5) as i32)).div_euclid(8 * count)
        };
        let nearest = |x: i32, y: i32| {
            let around = AROUND.map(|(columns, rows)| {
                let column = x * count / span + columns;
                let row = y * count / span + rows;
                let id = scatter(column.rem_euclid(count), row.rem_euclid(count));
                Self {
                    id,
                    dx: x - middle(column, id >> 8),
                    dy: y - middle(row, id >> 16),
                    at_edge: false,
                }
            });
            around.into_iter().min_by_key(|it| it.dx * it.dx + it.dy * it.dy).unwrap_or_default()
        };
        let x = spot.across();
        let y = spot.down();
        let own = nearest(x, y);
        Self { at_edge: nearest(x + 1, y).id != own.id || nearest(x, y + 1).id != own.id, ..own }
    }
}
