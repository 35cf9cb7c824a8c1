//! The sprites of a snake, computed dot by dot.
//!
//! A snake is a tube around a spine that runs through the centres of its tiles. Each dot is
//! shaded from two numbers: how far behind the head the nearest point of the spine is, and how
//! far the dot is from that point. Corners, the taper, bulges and gliding all follow from those.
//! Only exactly rounded arithmetic is used, so every platform gets the same dots.

use super::art::Grain;
use super::{Ramp, Theme};
use crate::game::Heading;
use crate::gfx::{Colour, Sprite};

/// Lengths along the spine, in tiles.
const TAPER: f32 = 1.9;
const TIP: f32 = 0.42;
/// Half a wave of a hatchling's tail.
const WRIGGLE: f32 = 0.58;
const BULGE_REACH: f32 = 0.8;
/// The radius of a hole, in tiles.
const HOLE: f32 = 0.25;
/// Where half the body is narrower than this, a marking would split it.
const THINNEST_MARKED: f32 = 0.24;

/// What tells snakes apart besides colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Diamonds,
    Bands,
    Stripe,
    Chevrons,
    Spots,
    Rails,
    Rings,
}

impl Pattern {
    pub const ALL: [Self; 7] = [
        Self::Diamonds,
        Self::Bands,
        Self::Stripe,
        Self::Chevrons,
        Self::Spots,
        Self::Rails,
        Self::Rings,
    ];

    /// `along` runs from 0 to 1 over a tile, and `across` is in tiles from the spine.
    pub fn covers(self, along: f32, across: f32) -> bool {
        let from_middle = (along - 0.5).abs();
        match self {
            Self::Diamonds => from_middle + across * 1.3 < 0.27,
            Self::Bands => from_middle < 0.14,
            Self::Stripe => across < 0.08,
            Self::Chevrons => (along + across - 0.6).abs() < 0.1,
            Self::Spots => (from_middle - 0.25).abs() < 0.1 && across < 0.11,
            Self::Rails => (across - 0.19).abs() < 0.06,
            Self::Rings => (0.015..0.055).contains(&(from_middle * from_middle + across * across)),
        }
    }
}

/// A snake's colours and markings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Livery {
    pub ramp: Ramp,
    pub pattern: Pattern,
}

impl Livery {
    pub fn of(theme: &Theme, seat: usize) -> Self {
        Self { ramp: theme.snakes[seat], pattern: Pattern::ALL[seat] }
    }

    /// The colour of the markings.
    pub fn mark(self) -> Colour {
        let is_dark = matches!(self.pattern, Pattern::Bands | Pattern::Spots | Pattern::Rings);
        if is_dark && self.ramp.dark != self.ramp.base { self.ramp.dark } else { self.ramp.light }
    }
}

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

/// The way that the spine crosses one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bend {
    pub entry: Heading,
    pub exit: Heading,
}

/// The nearest point of the spine to a dot.
struct Nearest {
    /// In dots from the tile's centre, positive towards the head.
    along: f32,
    dx: f32,
    dy: f32,
}

impl Nearest {
    fn distance(&self) -> f32 {
        (self.dx * self.dx + self.dy * self.dy).sqrt()
    }
}

impl Bend {
    /// How far through the tile a place is, from -0.5 to 0.5, and which way is sideways there.
    /// Unlike [`Self::nearest`], both change smoothly round a corner.
    fn flow(self, x: f32, y: f32) -> (f32, [f32; 2]) {
        let reach = |heading: Heading| x * heading.dx() as f32 + y * heading.dy() as f32;
        let (before, after) = (reach(self.entry).min(0.0), reach(self.exit).max(0.0));
        let (along, from, to) = (before + after, self.entry.clockwise(), self.exit.clockwise());
        let blend = |from: i32, to: i32| from as f32 + (to - from) as f32 * (along + 0.5);
        (along, [blend(from.dx(), to.dx()), blend(from.dy(), to.dy())])
    }

    fn nearest(self, x: f32, y: f32) -> Nearest {
        let reach = |heading: Heading| x * heading.dx() as f32 + y * heading.dy() as f32;
        let (before, after) = (reach(self.entry).min(0.0), reach(self.exit).max(0.0));
        let (along, leg) = if -before > after { (before, self.entry) } else { (after, self.exit) };
        Nearest { along, dx: x - along * leg.dx() as f32, dy: y - along * leg.dy() as f32 }
    }
}

pub struct Skin<'a> {
    pub theme: &'a Theme,
    pub shadow: Option<Colour>,
    pub grain: Grain,
    pub livery: Livery,
    /// From the centre of the head to that of the tail, in tiles.
    pub spine: f32,
    /// Where swallowed food is, in tiles behind the head.
    pub bulges: &'a [f32],
    /// How far the markings have yet to glide in this move, in tiles.
    pub marks_lag: f32,
    pub is_marked: bool,
}

impl Skin<'_> {
    /// Whether a tile this far behind the head looks like any other with the same bend.
    pub fn is_ordinary(&self, behind: f32) -> bool {
        let clear_of = |bulge: &f32| (behind - bulge).abs() > BULGE_REACH + 0.5;
        behind > 0.5 && behind + 0.5 < self.spine - TAPER && self.bulges.iter().all(clear_of)
    }

    /// The tile whose centre is `behind` tiles behind the head's.
    pub fn body(&self, bend: Bend, behind: f32, holed: bool) -> Sprite {
        let dots = self.grain.dots as f32;
        let ordinary = self.is_ordinary(behind).then(|| self.girth(behind));
        let girth_at = |nearest: &Nearest| {
            ordinary.unwrap_or_else(|| self.girth(behind - nearest.along / dots))
        };
        let lead = if self.marks_lag > 0.0 { 2.0 - self.marks_lag } else { 1.0 };
        let nearest_to = |x: f32, y: f32| {
            if self.youth() == 0.0 {
                return bend.nearest(x, y);
            }
            let (along, [side_x, side_y]) = bend.flow(x / dots, y / dots);
            let sway = self.sway(behind - along);
            bend.nearest(x - sway * side_x, y - sway * side_y)
        };
        let hole = holed.then(|| (HOLE * dots).min(self.girth(behind) - dots / 10.0));
        self.grain.sprite(|x, y| {
            let (x, y) = (x as f32 + 0.5 - dots / 2.0, y as f32 + 0.5 - dots / 2.0);
            let nearest = nearest_to(x, y);
            let (girth, across) = (girth_at(&nearest), nearest.distance());
            if across >= girth {
                let above = nearest_to(x, y - 1.0);
                return self.shadow.filter(|_| above.distance() < girth_at(&above));
            }
            match hole.map(|radius| (x * x + y * y).sqrt() - radius) {
                Some(..0.0) => return None,
                Some(..1.0) => return Some(self.livery.ramp.outline),
                _ => {}
            }
            let along = lead - nearest.along / dots;
            let marked = self.is_marked
                && girth >= THINNEST_MARKED * dots
                && self.livery.pattern.covers(along - along as i32 as f32, across / dots);
            let side = nearest.dx + nearest.dy;
            Some(self.shade(girth - across, side, marked))
        })
    }

    fn shade(&self, depth: f32, side: f32, marked: bool) -> Colour {
        let outlined = self.grain.dots >= 9;
        match self.livery.ramp {
            ramp if outlined && depth < 1.0 => ramp.outline,
            _ if marked => self.livery.mark(),
            ramp if outlined && depth < self.grain.dots as f32 / 6.0 && side > 0.5 => ramp.dark,
            ramp => ramp.base,
        }
    }

    /// From 1 for a snake of one or two tiles, to 0 for one of three. A hatchling is slim and
    /// wriggles, since a short straight taper would look like a cone.
    fn youth(&self) -> f32 {
        (2.0 - self.spine).clamp(0.0, 1.0)
    }

    /// How many dots to one side a point of the spine is.
    fn sway(&self, behind: f32) -> f32 {
        let turns = ((behind - 0.3) / WRIGGLE).max(0.0);
        let within = turns - turns as i32 as f32;
        let side = if turns as i32 % 2 == 0 { 1.0 } else { -1.0 };
        self.youth() * side * within * (1.0 - within) * self.grain.dots as f32 * 0.62
    }

    /// Half the body's width in dots, at a point of the spine.
    fn girth(&self, behind: f32) -> f32 {
        let gap = ((self.grain.dots + 4) / 8) as f32;
        let full = (self.grain.dots as f32 / 2.0 - gap) * (1.0 - 0.12 * self.youth());
        let to_tip = self.spine + TIP - behind;
        if behind < 0.0 || to_tip < 0.0 {
            return 0.0;
        }
        let thin = 1.0 - (to_tip / (TAPER + TIP).min(self.spine + TIP)).min(1.0);
        let swell = |bulge: &f32| {
            let off = (behind - bulge) / BULGE_REACH;
            (1.0 - off * off).max(0.0)
        };
        let swelling = self.bulges.iter().map(swell).fold(0.0, f32::max);
        (full - 1.0) * (1.0 - thin * thin) + 1.0 + gap * swelling
    }

    /// The head, facing `heading`, with its pupils turned to `look`.
    pub fn head(&self, heading: Heading, look: Heading, face: Face, rim: Rim) -> Sprite {
        let key = (self.theme.name, self.grain, self.livery.ramp, heading, look, face, rim);
        Sprite::cached(key, || self.draw_head(heading, look, face, rim))
    }

    fn draw_head(&self, heading: Heading, look: Heading, face: Face, rim: Rim) -> Sprite {
        let dots = self.grain.dots;
        let eye = match dots {
            ..9 => 2,
            9..13 => 3,
            _ => dots * 2 / 7,
        };
        let (eye_back, eye_side) = (dots * 2 / 5, (dots + 1) / 7);
        let last = dots - 1;
        let ink = if self.livery.ramp.outline == self.livery.ramp.base {
            self.theme.pupil
        } else {
            self.livery.ramp.outline
        };
        self.grain.sprite(|x, y| {
            // As if it faced right: `front` counts towards the nose, `edge` in from either side.
            let (front, side) = facing_right(heading, last, x, y);
            let edge = side.min(last - side);
            let skull = skull(self.grain, self.livery.ramp, x, y, Some(front), rim)?;
            let (in_eye_x, in_eye_y) = (front - eye_back, edge - eye_side);
            if (0..eye).contains(&in_eye_x) && (0..eye).contains(&in_eye_y) {
                let forward =
                    if heading.dx() + heading.dy() > 0 { in_eye_x } else { eye - 1 - in_eye_x };
                let sideways = if side == edge { in_eye_y } else { eye - 1 - in_eye_y };
                let (ex, ey) =
                    if heading.dx() != 0 { (forward, sideways) } else { (sideways, forward) };
                return Some(self.eye(eye, ex, ey, look, face).unwrap_or(skull));
            }
            let (from_nose, from_middle) = (last - front, last / 2 - edge);
            let in_mouth = face == Face::Hungry && from_nose + from_middle <= dots / 4;
            let is_nostril = dots >= 13 && from_nose == 2 && from_middle == dots / 10;
            Some(match (in_mouth, is_nostril) {
                (true, _) if from_middle == 0 && from_nose < dots / 4 => self.theme.food.base,
                (true, _) => ink,
                (_, true) if ink == self.livery.ramp.outline => self.livery.ramp.dark,
                (_, true) => ink,
                _ => skull,
            })
        })
    }

    /// A forked tongue, on the tile that is ahead of the head.
    pub fn tongue(&self, heading: Heading) -> Sprite {
        let (last, stem) = (self.grain.dots - 1, self.grain.dots / 7);
        self.grain.sprite(|x, y| {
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
        let dark = match face {
            Face::Dead => x == y || x + y == last,
            _ if is_corner && side > 3 => return None,
            Face::Squinting if (if look.dx() == 0 { y } else { x }) != side / 2 => return None,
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
pub fn blank_head(grain: Grain, ramp: Ramp) -> Sprite {
    grain.sprite(|x, y| skull(grain, ramp, x, y, None, Rim::Drawn))
}

/// A rounded square. Given how far to the `front` the dot is, the nose is rounder than the back.
fn skull(grain: Grain, ramp: Ramp, x: i32, y: i32, front: Option<i32>, rim: Rim) -> Option<Colour> {
    let radius = grain.dots as f32 / 2.0;
    let at_nose = front.is_some_and(|front| front as f32 > radius);
    let flat = radius * if at_nose { 0.05 } else { 0.22 };
    let (dx, dy) = (x as f32 + 0.5 - radius, y as f32 + 0.5 - radius);
    let (past_x, past_y) = ((dx.abs() - flat).max(0.0), (dy.abs() - flat).max(0.0));
    let depth = radius - flat - (past_x * past_x + past_y * past_y).sqrt();
    let outlined = grain.dots >= 9;
    let at_neck = front.is_some_and(|front| front < grain.dots / 4);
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
