//! The sprites of a snake's head: its skull, its jaws, its eyes and its tongue.

use super::art::{DotScale, FEWEST_OUTLINED};
use super::livery::Pattern;
use super::skin::Skin;
use super::{Ramp, Theme};
use crate::game::{Heading, Tile};
use crate::gfx::{Colour, Sprite};

pub const WIDEST_GAPE: u8 = 3;
/// How far from the back of the head the jaws part, as a share of its length.
const HINGE: f32 = 0.36;
/// For each step of the gape, how far a jaw moves aside for each dot that it goes forward.
const JAW_SLOPE: f32 = 0.19;
/// How much wider full cheeks make the head.
const CHEEKS: f32 = 1.16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Calm,
    /// With its jaws this far open, from 1 to [`WIDEST_GAPE`].
    Hungry(u8),
    /// With full cheeks and smiling eyes.
    Happy,
    Dizzy,
    Squinting,
    Dead,
}

impl Face {
    /// How far the jaws are open.
    pub fn gape(self) -> u8 {
        match self {
            Self::Hungry(gape) => gape,
            _ => 0,
        }
    }
}

/// Where the pupils point. Each part is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gaze {
    pub dx: i32,
    pub dy: i32,
}

impl Gaze {
    /// The nearest of the eight directions.
    pub fn between(from: Tile, to: Tile) -> Self {
        let dx = i32::from(to.x) - i32::from(from.x);
        let dy = i32::from(to.y) - i32::from(from.y);
        let part =
            |own: i32, other: i32| if 5 * own.abs() > 2 * other.abs() { own.signum() } else { 0 };
        Self { dx: part(dx, dy), dy: part(dy, dx) }
    }
}

impl From<Heading> for Gaze {
    fn from(heading: Heading) -> Self {
        Self { dx: heading.dx(), dy: heading.dy() }
    }
}

/// Whether a head has its outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rim {
    Drawn,
    Omitted,
}

impl Skin<'_> {
    /// How many dots a head may reach beyond its square.
    pub fn head_margin(&self) -> i32 {
        self.dot_scale.dots / 3
    }

    /// The head, facing `heading`, with its pupils turned to `gaze`. It is to be centred on its
    /// square.
    pub fn head(&self, heading: Heading, gaze: Gaze, face: Face, rim: Rim) -> Sprite {
        if self.is_in_profile && heading.dy() == 0 {
            return self.head_in_profile(heading, gaze, face, rim);
        }
        let skin = (self.livery.ramp, self.is_serpent());
        let key = (self.theme.name, self.dot_scale, skin, heading, gaze, face, rim);
        Sprite::cached(key, || {
            let margin = self.head_margin();
            let DotScale { dots, scale } = self.dot_scale;
            Sprite::from_dots(dots + 2 * margin, scale, |x, y| {
                let x = x - margin;
                let y = y - margin;
                self.eyes(heading, gaze, face, x, y).or(self.jaws(heading, face, rim, x, y))
            })
        })
    }

    /// A dot of the head without its eyes. Open jaws are the two halves of the skull, sheared apart.
    fn jaws(&self, heading: Heading, face: Face, rim: Rim, x: i32, y: i32) -> Option<Colour> {
        let dots = self.dot_scale.dots;
        let ramp = self.livery.ramp;
        let last = dots - 1;
        let (front, side) = facing_right(heading, last, x, y);
        let across = side as f32 - last as f32 / 2.0;
        let past_hinge = (front as f32 - HINGE * dots as f32).max(0.0);
        let parting = f32::from(face.gape()) * JAW_SLOPE * past_hinge;
        let from_lip = across.abs() - parting;
        if from_lip < 0.0 {
            return self.mouth(front, across.abs(), -from_lip);
        }
        let width = if face == Face::Happy { CHEEKS } else { 1.0 };
        let shut = (from_lip / width).copysign(across);
        let (dx, dy) = if heading.dx() == 0 {
            (shut, y as f32 - last as f32 / 2.0)
        } else {
            (x as f32 - last as f32 / 2.0, shut)
        };
        let colour = skull(dots, ramp, dx, dy, Some(front), rim)?;
        let has_outline = ramp.outline != ramp.base;
        let is_lip = parting > 0.0 && from_lip < 1.0 && dots >= FEWEST_OUTLINED;
        let is_nostril = dots >= 13 && front == last - 2 && from_lip as i32 == dots / 10;
        Some(if is_lip {
            ramp.outline
        } else if !is_nostril || parting > 0.0 {
            colour
        } else if has_outline {
            ramp.dark
        } else {
            self.theme.pupil
        })
    }

    /// A dot between the jaws. Past the throat they are empty, so that food shows in them.
    fn mouth(&self, front: i32, off_middle: f32, from_jaw: f32) -> Option<Colour> {
        let dots = self.dot_scale.dots as f32;
        let along = (front as f32 + 0.5) / dots;
        let fang = (0.2 - 1.3 * (along - 0.86).abs()) * dots;
        if off_middle < dots / 14.0 && (0.55..0.85).contains(&along) {
            Some(self.theme.food.base)
        } else if along > 0.76 && from_jaw < fang && off_middle > dots / 8.0 {
            Some(self.theme.eye)
        } else if along < 0.76 {
            Some(self.theme.pupil.towards(self.theme.food.dark, 110))
        } else {
            None
        }
    }

    fn eyes(&self, heading: Heading, gaze: Gaze, face: Face, x: i32, y: i32) -> Option<Colour> {
        let dots = self.dot_scale.dots;
        let size = match dots {
            ..9 => 2,
            9..13 => 3,
            _ => dots * 2 / 7,
        };
        // Open jaws push the eyes back and apart.
        let pushed = i32::from(face.gape()) * dots / 15;
        let (front, side) = facing_right(heading, dots - 1, x, y);
        let edge = side.min(dots - 1 - side);
        let along = front - (dots * 2 / 5 - pushed);
        let inward = edge - ((dots + 1) / 7 - pushed / 2);
        if face == Face::Dead && size > 2 {
            // A cross needs a middle dot, and reads best on bare skin.
            let arm = (size - 1) / 2;
            let dx = (along - arm).abs();
            let dy = (inward - arm).abs();
            return (dx == dy && dx <= arm).then_some(self.mark_on_skin());
        }
        if !(0..size).contains(&along) || !(0..size).contains(&inward) {
            return None;
        }
        if face == Face::Happy && size > 2 && !self.is_serpent() {
            let is_corner = inward == 0 || inward == size - 1;
            let arch = size / 2 - i32::from(is_corner);
            return (along == arch).then_some(self.mark_on_skin());
        }
        // A brow that slants down to the nose.
        if self.is_serpent() && size > 2 && inward - along >= size / 2 {
            return Some(self.mark_on_skin());
        }
        let forward = if heading.dx() + heading.dy() > 0 { along } else { size - 1 - along };
        let sideways = if side == edge { inward } else { size - 1 - inward };
        let (x, y) = if heading.dx() != 0 { (forward, sideways) } else { (sideways, forward) };
        self.eye(size, x, y, gaze, face)
    }

    pub fn is_serpent(&self) -> bool {
        self.livery.pattern == Pattern::Serpent
    }

    /// The colour of a line drawn straight on the head.
    pub fn mark_on_skin(&self) -> Colour {
        let Theme { pupil, eye, .. } = *self.theme;
        let is_dark = self.livery.ramp.base.brightness() < pupil.brightness() + 150;
        if is_dark { eye } else { pupil }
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

    pub fn eye(&self, side: i32, x: i32, y: i32, gaze: Gaze, face: Face) -> Option<Colour> {
        let last = side - 1;
        let is_corner = side > 2 && x % last == 0 && y % last == 0;
        let pupil = side / 2;
        let on_pupil = |at: i32, towards: i32| {
            let first = (side - pupil) * (towards + 1) / 2;
            (first..first + pupil).contains(&at)
        };
        let in_pupil = on_pupil(x, gaze.dx) && on_pupil(y, gaze.dy);
        let on_slit = if gaze.dx == 0 { y == side / 2 } else { x == side / 2 };
        let dark = match face {
            Face::Dead => x == y || x + y == last,
            Face::Calm | Face::Hungry(_) | Face::Happy if in_pupil => true,
            _ if is_corner && side > 3 => return None,
            Face::Squinting if !on_slit => return None,
            Face::Squinting => true,
            Face::Dizzy => x % last == 0 || y % last == 0,
            Face::Calm | Face::Hungry(_) | Face::Happy => false,
        };
        let white = if self.is_serpent() { self.theme.gold.light } else { self.theme.eye };
        Some(if dark { self.theme.pupil } else { white })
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
    let middle = (dot_scale.dots - 1) as f32 / 2.0;
    dot_scale.sprite(|x, y| {
        skull(dot_scale.dots, ramp, x as f32 - middle, y as f32 - middle, None, Rim::Drawn)
    })
}

/// A rounded square, at `dx` and `dy` from its centre. Given how far to the `front` the dot is,
/// the nose is rounder than the back.
fn skull(dots: i32, ramp: Ramp, dx: f32, dy: f32, front: Option<i32>, rim: Rim) -> Option<Colour> {
    let radius = dots as f32 / 2.0;
    let at_nose = front.is_some_and(|front| front as f32 > radius);
    let flat = radius * if at_nose { 0.05 } else { 0.22 };
    let past_x = (dx.abs() - flat).max(0.0);
    let past_y = (dy.abs() - flat).max(0.0);
    let depth = radius - flat - (past_x * past_x + past_y * past_y).sqrt();
    let outlined = dots >= FEWEST_OUTLINED;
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
