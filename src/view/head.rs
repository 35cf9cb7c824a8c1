//! The sprites of a snake's head: its skull, its face and its tongue.

use super::Ramp;
use super::art::DotScale;
use super::skin::Skin;
use crate::game::Heading;
use crate::gfx::{Colour, Sprite};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Calm,
    Hungry,
    Dizzy,
    Squinting,
    Dead,
}

/// Whether a head has its outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rim {
    Drawn,
    Omitted,
}

impl Skin<'_> {
    /// The head, facing `heading`, with its pupils turned to `look`.
    pub fn head(&self, heading: Heading, look: Heading, face: Face, rim: Rim) -> Sprite {
        let key = (self.theme.name, self.dot_scale, self.livery.ramp, heading, look, face, rim);
        Sprite::cached(key, || self.draw_head(heading, look, face, rim))
    }

    fn draw_head(&self, heading: Heading, look: Heading, face: Face, rim: Rim) -> Sprite {
        let dots = self.dot_scale.dots;
        let eye = match dots {
            ..9 => 2,
            9..13 => 3,
            _ => dots * 2 / 7,
        };
        let eye_back = dots * 2 / 5;
        let eye_side = (dots + 1) / 7;
        let last = dots - 1;
        let ink = if self.livery.ramp.outline == self.livery.ramp.base {
            self.theme.pupil
        } else {
            self.livery.ramp.outline
        };
        self.dot_scale.sprite(|x, y| {
            // As if it faced right: `front` counts towards the nose, `edge` in from either side.
            let (front, side) = facing_right(heading, last, x, y);
            let edge = side.min(last - side);
            let skull = skull(dots, self.livery.ramp, x, y, Some(front), rim)?;
            let (in_eye_x, in_eye_y) = (front - eye_back, edge - eye_side);
            if (0..eye).contains(&in_eye_x) && (0..eye).contains(&in_eye_y) {
                let forward =
                    if heading.dx() + heading.dy() > 0 { in_eye_x } else { eye - 1 - in_eye_x };
                let sideways = if side == edge { in_eye_y } else { eye - 1 - in_eye_y };
                let (ex, ey) =
                    if heading.dx() != 0 { (forward, sideways) } else { (sideways, forward) };
                return Some(self.eye(eye, ex, ey, look, face).unwrap_or(skull));
            }
            let from_nose = last - front;
            let from_middle = last / 2 - edge;
            let in_mouth = face == Face::Hungry && from_nose + from_middle <= dots / 4;
            let is_nostril = dots >= 13 && from_nose == 2 && from_middle == dots / 10;
            let is_tongue = in_mouth && from_middle == 0 && from_nose < dots / 4;
            Some(if is_tongue {
                self.theme.food.base
            } else if in_mouth {
                ink
            } else if !is_nostril {
                skull
            } else if ink == self.livery.ramp.outline {
                self.livery.ramp.dark
            } else {
                ink
            })
        })
    }

    /// A forked tongue, on the tile that is ahead of the head.
    pub fn tongue(&self, heading: Heading) -> Sprite {
        let last = self.dot_scale.dots - 1;
        let stem = self.dot_scale.dots / 7;
        self.dot_scale.sprite(|x, y| {
            let (front, side) = facing_right(heading, last, x, y);
            let off_middle = (2 * side - last).abs() / 2;
            let on_fork = front <= stem + stem / 2 && off_middle == (front + 1 - stem).max(0);
            on_fork.then(|| self.theme.ink(self.theme.food))
        })
    }

    fn eye(&self, side: i32, x: i32, y: i32, look: Heading, face: Face) -> Option<Colour> {
        let last = side - 1;
        let is_corner = side > 2 && x % last == 0 && y % last == 0;
        let pupil = side / 2;
        let on_pupil = |at: i32, towards: i32| {
            let first = (side - pupil) * (towards + 1) / 2;
            (first..first + pupil).contains(&at)
        };
        let on_slit = if look.dx() == 0 { y == side / 2 } else { x == side / 2 };
        let dark = match face {
            Face::Dead => x == y || x + y == last,
            _ if is_corner && side > 3 => return None,
            Face::Squinting if !on_slit => return None,
            Face::Squinting => true,
            Face::Dizzy => x % last == 0 || y % last == 0,
            Face::Calm | Face::Hungry => on_pupil(x, look.dx()) && on_pupil(y, look.dy()),
        };
        Some(if dark { self.theme.pupil } else { self.theme.eye })
    }
}

/// Where a dot would be if what faces `heading` faced right.
fn facing_right(heading: Heading, last: i32, x: i32, y: i32) -> (i32, i32) {
    match heading {
        Heading::Right => (x, y),
        Heading::Left => (last - x, y),
        Heading::Down => (y, x),
        Heading::Up => (last - y, x),
    }
}

/// A head with no face or heading.
pub fn blank_head(dot_scale: DotScale, ramp: Ramp) -> Sprite {
    dot_scale.sprite(|x, y| skull(dot_scale.dots, ramp, x, y, None, Rim::Drawn))
}

/// A rounded square. Given how far to the `front` the dot is, the nose is rounder than the back.
fn skull(dots: i32, ramp: Ramp, x: i32, y: i32, front: Option<i32>, rim: Rim) -> Option<Colour> {
    let radius = dots as f32 / 2.0;
    let at_nose = front.is_some_and(|front| front as f32 > radius);
    let flat = radius * if at_nose { 0.05 } else { 0.22 };
    let (dx, dy) = (x as f32 + 0.5 - radius, y as f32 + 0.5 - radius);
    let past_x = (dx.abs() - flat).max(0.0);
    let past_y = (dy.abs() - flat).max(0.0);
    let depth = radius - flat - (past_x * past_x + past_y * past_y).sqrt();
    let outlined = dots >= 9;
    let at_neck = front.is_some_and(|front| front < dots / 4);
    if depth < 0.0 {
        None
    } else if outlined && depth < 1.0 {
        (rim == Rim::Drawn).then_some(ramp.outline)
    } else if outlined && depth < 2.0 && dx + dy > radius / 2.0 && !at_neck {
        Some(ramp.dark)
    } else {
        Some(ramp.base)
    }
}
