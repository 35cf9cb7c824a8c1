//! Small things that fly: crumbs, sparks, confetti and stars. Where each is follows from how far
//! along its flight is, so nothing is kept between frames.

use super::Theme;
use super::art::scatter;
use crate::game::Heading;
use crate::gfx::{Canvas, Colour, Point, Rect, Sprite};

/// A handful of specks thrown from one point.
pub struct Spray<'a> {
    pub from: Point,
    /// They fan out over the half circle on this side, or else all round.
    pub towards: Option<Heading>,
    pub count: i32,
    /// In pixels: how far the fastest goes, how far all have sunk by the end, and a dot's side.
    pub reach: i32,
    pub sag: i32,
    pub dot: i32,
    pub colours: &'a [Colour],
    /// Another gives another pattern.
    pub seed: i32,
}

impl Spray<'_> {
    /// `share` goes from 0 to 1, by when all are gone.
    pub fn paint(&self, canvas: &mut Canvas, share: f32) {
        let left = 1.0 - share;
        let flown = 1.0 - 0.8 * left * left * left;
        for number in 0..self.count {
            let luck = scatter(number, self.seed);
            let roll = |shift: u32| ((luck >> shift) % 64) as f32 / 64.0;
            let life = 0.6 + 0.4 * roll(0);
            if share >= life {
                continue;
            }
            let place = (number as f32 + roll(8)) / self.count as f32;
            let [x, y] = on_circle(match self.towards {
                Some(heading) => turns_to(heading) + 0.75 + place / 2.0,
                None => place,
            });
            let distance = self.reach as f32 * (0.5 + 0.5 * roll(16)) * flown;
            let sunk = self.sag as f32 * share * share;
            let snapped = |pixels: f32| pixels as i32 / self.dot * self.dot;
            let at = self.from.moved(snapped(x * distance), snapped(y * distance + sunk));
            // It tumbles, and dwindles before it goes.
            let [width, height] = match (share * 9.0) as i32 + number {
                _ if share > life - 0.12 => [1, 1],
                turn if turn % 3 == 0 => [3, 2],
                turn if turn % 3 == 1 => [2, 2],
                _ => [2, 3],
            };
            let speck =
                Rect::new(at.x - self.dot, at.y - self.dot, width * self.dot, height * self.dot);
            canvas.fill(speck, self.colours[number as usize % self.colours.len()]);
        }
    }
}

pub fn confetti_colours(theme: &Theme) -> [Colour; 5] {
    [theme.star, theme.food, theme.charm, theme.snakes[0], theme.portals[0]].map(|it| theme.ink(it))
}

fn turns_to(heading: Heading) -> f32 {
    match heading {
        Heading::Right => 0.0,
        Heading::Down => 0.25,
        Heading::Left => 0.5,
        Heading::Up => 0.75,
    }
}

/// The point of the unit circle about this many turns clockwise from the right. It is the
/// rational form, which unlike `sin` is the same on every platform.
pub fn on_circle(turns: f32) -> [f32; 2] {
    let halves = 2.0 * turns + 0.5;
    let side = if halves as i32 % 2 == 0 { 1.0 } else { -1.0 };
    let t = 2.0 * halves.fract() - 1.0;
    [side * (1.0 - t * t) / (1.0 + t * t), side * 2.0 * t / (1.0 + t * t)]
}

/// A star of eight points, which reach `radius` dots from its middle one.
pub fn flash(theme: &Theme, colour: Colour, radius: i32, dot: i32) -> Sprite {
    // How far outside the star a dot is: under 1 within it.
    let outness = |x: i32, y: i32| {
        let points = |a: f32, b: f32| (a.max(b) + 2.6 * a.min(b)) / (radius as f32 + 0.5);
        let x = x.abs() as f32;
        let y = y.abs() as f32;
        points(x, y).min(points((x + y) * 0.85, (x - y).abs() * 0.85))
    };
    Sprite::cached((theme.name, colour, radius, dot), || {
        Sprite::from_dots(2 * radius + 3, dot, |x, y| {
            let x = x - radius - 1;
            let y = y - radius - 1;
            let is_rim = Heading::ALL.iter().any(|way| outness(x + way.dx(), y + way.dy()) < 1.0);
            match outness(x, y) {
                ..0.5 => Some(theme.eye),
                ..1.0 => Some(colour),
                _ => is_rim.then_some(theme.pupil),
            }
        })
    })
}

/// A small cross of light, with arms of `arm` dots.
pub fn twinkle(canvas: &mut Canvas, at: Point, arm: i32, dot: i32, colour: Colour) {
    let middle = Rect::new(at.x, at.y, dot, dot);
    canvas.fill(middle.inset(-arm * dot, 0), colour);
    canvas.fill(middle.inset(0, -arm * dot), colour);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_circle_goes_clockwise_from_the_right() {
        for heading in Heading::ALL {
            let way = [heading.dx() as f32, heading.dy() as f32];
            assert_eq!(on_circle(turns_to(heading)), way);
            assert_eq!(on_circle(turns_to(heading) + 1.0), way);
        }
    }
}
