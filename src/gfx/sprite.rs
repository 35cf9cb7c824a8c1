//! A square picture with holes.

use super::Colour;

/// No colour sets the top byte, so its sign bit can mark a hole.
const HOLE: u32 = 0xff00_0000;

#[derive(Clone, Debug)]
pub struct Sprite {
    side: i32,
    pixels: Vec<u32>,
}

impl Sprite {
    /// Asks `dot` for each of `dots` by `dots` colours, and makes each `scale` pixels wide.
    pub fn from_dots(
        dots: i32,
        scale: i32,
        mut dot: impl FnMut(i32, i32) -> Option<Colour>,
    ) -> Self {
        let side = (dots * scale) as usize;
        let mut pixels = vec![HOLE; side * side];
        for (y, band) in (0..).zip(pixels.chunks_exact_mut(side * scale as usize)) {
            for (x, run) in (0..).zip(band[..side].chunks_exact_mut(scale as usize)) {
                if let Some(colour) = dot(x, y) {
                    run.fill(colour.0);
                }
            }
            for copy in 1..scale as usize {
                band.copy_within(..side, copy * side);
            }
        }
        Self { side: side as i32, pixels }
    }

    pub fn side(&self) -> i32 {
        self.side
    }

    /// Lays part of row `y`, from column `x`, over `target`.
    pub(super) fn cover(&self, x: i32, y: i32, target: &mut [u32]) {
        let source = &self.pixels[(y * self.side + x) as usize..];
        for (under, &over) in target.iter_mut().zip(source) {
            // Without a branch, this loop is vectorised.
            let hole = (over.cast_signed() >> 31).cast_unsigned();
            *under = (*under & hole) | (over & !hole);
        }
    }
}
