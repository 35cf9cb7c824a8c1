//! A square picture with holes, kept as the runs of pixels between them.

use std::ops::Range;

use super::{Colour, Point};

#[derive(Clone, Debug)]
pub struct Sprite {
    side: i32,
    runs: Vec<Run>,
    pixels: Vec<u32>,
}

#[derive(Clone, Debug)]
struct Run {
    start: Point,
    pixels: Range<usize>,
}

impl Sprite {
    /// Asks `dot` for each of `dots` by `dots` colours, and makes each `scale` pixels wide.
    pub fn from_dots(
        dots: i32,
        scale: i32,
        mut dot: impl FnMut(i32, i32) -> Option<Colour>,
    ) -> Self {
        let side = dots * scale;
        let mut runs = Vec::with_capacity(2 * side as usize);
        let mut pixels = Vec::with_capacity((side * dots) as usize);
        for y in 0..dots {
            let mut first = pixels.len();
            for x in 0..=dots {
                if let Some(colour) = (x < dots).then(|| dot(x, y)).flatten() {
                    (0..scale).for_each(|_| pixels.push(colour.0));
                } else if first < pixels.len() {
                    let start = Point::new(x * scale - (pixels.len() - first) as i32, y * scale);
                    let row = |row| Run { start: start.moved(0, row), pixels: first..pixels.len() };
                    runs.extend((0..scale).map(row));
                    first = pixels.len();
                }
            }
        }
        Self { side, runs, pixels }
    }

    pub fn side(&self) -> i32 {
        self.side
    }

    /// Each run's place in the sprite, and its colours.
    pub(super) fn runs(&self) -> impl Iterator<Item = (Point, &[u32])> {
        self.runs.iter().map(|run| (run.start, &self.pixels[run.pixels.clone()]))
    }
}
