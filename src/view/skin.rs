//! The sprites of a snake's body, computed dot by dot.
//!
//! A snake is a tube around a spine that runs through the centres of its tiles. Each dot is
//! shaded from two numbers: how far behind the head the nearest point of the spine is, and how
//! far the dot is from that point. Corners, the taper, bulges and gliding all follow from those.
//! Only exactly rounded arithmetic is used, so every platform gets the same dots.

use super::Theme;
use super::art::{DotScale, FEWEST_OUTLINED};
use super::livery::Livery;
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

/// The way that the spine crosses one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bend {
    pub entry: Heading,
    pub exit: Heading,
}

/// The nearest point of the spine to a dot.
pub struct Nearest {
    /// In dots from the tile's centre, positive towards the head.
    pub along: f32,
    pub dx: f32,
    pub dy: f32,
}

impl Nearest {
    pub fn distance(&self) -> f32 {
        (self.dx * self.dx + self.dy * self.dy).sqrt()
    }
}

impl Bend {
    /// How far a place is along the way in, which is at most 0, and along the way out.
    fn legs(self, x: f32, y: f32) -> [f32; 2] {
        let reach = |heading: Heading| x * heading.dx() as f32 + y * heading.dy() as f32;
        [reach(self.entry).min(0.0), reach(self.exit).max(0.0)]
    }

    /// How far through the tile a place is, from -0.5 to 0.5, and which way is sideways there.
    /// Unlike [`Self::nearest`], both change smoothly round a corner.
    pub fn flow(self, x: f32, y: f32) -> (f32, [f32; 2]) {
        let [before, after] = self.legs(x, y);
        let along = before + after;
        let from = self.entry.clockwise();
        let to = self.exit.clockwise();
        let blend = |from: i32, to: i32| from as f32 + (to - from) as f32 * (along + 0.5);
        (along, [blend(from.dx(), to.dx()), blend(from.dy(), to.dy())])
    }

    pub fn nearest(self, x: f32, y: f32) -> Nearest {
        let [before, after] = self.legs(x, y);
        let (along, leg) = if -before > after { (before, self.entry) } else { (after, self.exit) };
        Nearest { along, dx: x - along * leg.dx() as f32, dy: y - along * leg.dy() as f32 }
    }
}

pub struct Skin<'a> {
    pub theme: &'a Theme,
    pub shadow: Option<Colour>,
    pub dot_scale: DotScale,
    pub livery: Livery,
    /// From the centre of the head to that of the tail, in tiles.
    pub spine: f32,
    /// Where swallowed food is, in tiles behind the head.
    pub bulges: &'a [f32],
    /// How far the markings have yet to glide in this move, in tiles.
    pub marks_lag: f32,
    pub is_marked: bool,
    pub is_in_profile: bool,
}

impl Skin<'_> {
    /// Whether a tile this far behind the head looks like any other with the same bend.
    pub fn is_ordinary(&self, behind: f32) -> bool {
        let clear_of = |bulge: &f32| (behind - bulge).abs() > BULGE_REACH + 0.5;
        behind > 0.5 && behind + 0.5 < self.spine - TAPER && self.bulges.iter().all(clear_of)
    }

    /// The tile whose centre is `behind` tiles behind the head's.
    pub fn body(&self, bend: Bend, behind: f32, holed: bool) -> Sprite {
        if self.is_in_profile {
            return self.body_in_profile(bend, behind);
        }
        let dots = self.dot_scale.dots as f32;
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
        self.dot_scale.sprite(|x, y| {
            let x = x as f32 + 0.5 - dots / 2.0;
            let y = y as f32 + 0.5 - dots / 2.0;
            let nearest = nearest_to(x, y);
            let girth = girth_at(&nearest);
            let across = nearest.distance();
            if across >= girth {
                let above = nearest_to(x, y - 1.0);
                return if above.distance() < girth_at(&above) { self.shadow } else { None };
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
        let outlined = self.dot_scale.dots >= FEWEST_OUTLINED;
        match self.livery.ramp {
            ramp if outlined && depth < 1.0 => ramp.outline,
            _ if marked => self.livery.mark(),
            ramp if outlined && depth < self.dot_scale.dots as f32 / 6.0 && side > 0.5 => ramp.dark,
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
        self.youth() * side * within * (1.0 - within) * self.dot_scale.dots as f32 * 0.62
    }

    /// Half the body's width in dots, at a point of the spine.
    fn girth(&self, behind: f32) -> f32 {
        // The floor that shows beside the body, which a bulge fills.
        let gap = ((self.dot_scale.dots + 4) / 8) as f32;
        let full = (self.dot_scale.dots as f32 / 2.0 - gap) * (1.0 - 0.12 * self.youth());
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
}
