//! A pixel buffer with a clip, and the few primitives that everything is drawn with.

use super::{Colour, Point, Rect, Sprite};

/// From this width on, copying a row is quicker than filling it.
const WORTH_COPYING: i32 = 12;

#[derive(Clone, Debug)]
pub struct Canvas {
    bounds: Rect,
    clip: Rect,
    pixels: Vec<u32>,
}

impl Canvas {
    /// A black canvas of `size`, and at least one pixel.
    pub fn new(size: Rect) -> Self {
        let bounds = Rect::sized(size.width.max(1), size.height.max(1));
        Self {
            bounds,
            clip: bounds,
            pixels: vec![0; bounds.width as usize * bounds.height as usize],
        }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Row after row of [`Colour`] values.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Lets `paint` draw only inside `area`.
    pub fn clipped(&mut self, area: Rect, paint: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(area);
        paint(self);
        self.clip = outer;
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let visible = area.intersect(self.clip);
        if visible.width < WORTH_COPYING || visible.height < 2 {
            return self.each_row(visible, |_, row| row.fill(colour.0));
        }
        self.fill(Rect { height: 1, ..visible }, colour);
        let (first, stride) = (self.offset(visible.corner()), self.bounds.width as usize);
        for row in 1..visible.height as usize {
            self.pixels.copy_within(first..first + visible.width as usize, first + row * stride);
        }
    }

    /// Fills everything in `area` but `hole`.
    pub fn fill_around(&mut self, mut area: Rect, hole: Rect, colour: Colour) {
        let above = area.cut_top((hole.y - area.y).max(0));
        let below = area.cut_bottom((area.bottom() - hole.bottom()).max(0));
        let left = area.cut_left((hole.x - area.x).max(0));
        let right = area.cut_right((area.right() - hole.right()).max(0));
        for strip in [above, below, left, right] {
            self.fill(strip, colour);
        }
    }

    /// A border just inside `area`.
    pub fn outline(&mut self, area: Rect, thickness: i32, colour: Colour) {
        self.fill_around(area, area.inset(thickness, thickness), colour);
    }

    /// Moves what is there `share` 256ths of the way to `colour`.
    pub fn tint(&mut self, area: Rect, colour: Colour, share: u32) {
        self.each_row(area, |_, row| {
            // Pixel art comes in runs of one colour.
            let (mut before, mut after) = (u32::MAX, 0);
            for pixel in row {
                if *pixel != before {
                    (before, after) = (*pixel, Colour(*pixel).towards(colour, share).0);
                }
                *pixel = after;
            }
        });
    }

    /// Lets `paint` draw inside `area` at `share` 256ths of its strength.
    pub fn faintly(&mut self, area: Rect, share: u32, paint: impl FnOnce(&mut Self)) {
        let mut before = Vec::new();
        self.each_row(area, |_, row| before.extend_from_slice(row));
        self.clipped(area, paint);
        let mut rest = before.as_slice();
        self.each_row(area, |_, row| {
            for (pixel, &under) in row.iter_mut().zip(rest) {
                if *pixel != under {
                    *pixel = Colour(under).towards(Colour(*pixel), share).0;
                }
            }
            rest = &rest[row.len()..];
        });
    }

    /// Squares of `side` pixels in alternating colours.
    pub fn chequer(&mut self, area: Rect, side: i32, colours: [Colour; 2]) {
        let squares = (area.width / side + 2).max(0) as usize;
        let mut pattern = vec![colours[0].0; squares * side as usize];
        pattern
            .chunks_exact_mut(side as usize)
            .skip(1)
            .step_by(2)
            .for_each(|run| run.fill(colours[1].0));
        self.each_row(area, |start, row| {
            let shift = start.x + start.y / side % 2 * side;
            row.copy_from_slice(&pattern[shift as usize..][..row.len()]);
        });
    }

    pub fn blit(&mut self, sprite: &Sprite, corner: Point) {
        let area = Rect::new(corner.x, corner.y, sprite.side(), sprite.side());
        let visible = area.intersect(self.clip);
        if visible.is_empty() {
            return;
        }
        if visible == area {
            let (origin, stride) = (self.offset(corner), self.bounds.width as usize);
            for (start, run) in sprite.runs() {
                let start = origin + start.y as usize * stride + start.x as usize;
                self.pixels[start..start + run.len()].copy_from_slice(run);
            }
            return;
        }
        for (start, run) in sprite.runs() {
            let strip = Rect::new(corner.x + start.x, corner.y + start.y, run.len() as i32, 1);
            self.each_row(strip, |from, row| {
                row.copy_from_slice(&run[from.x as usize..][..row.len()])
            });
        }
    }

    fn offset(&self, point: Point) -> usize {
        point.y as usize * self.bounds.width as usize + point.x as usize
    }

    /// Visits the visible part of each row, with where that part starts within `area`.
    fn each_row(&mut self, area: Rect, mut visit: impl FnMut(Point, &mut [u32])) {
        let visible = area.intersect(self.clip);
        if visible.is_empty() {
            return;
        }
        for y in visible.y..visible.bottom() {
            let start = self.offset(Point::new(visible.x, y));
            visit(
                Point::new(visible.x - area.x, y - area.y),
                &mut self.pixels[start..][..visible.width as usize],
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawing_stays_inside_the_canvas_and_the_clip() {
        let mut canvas = Canvas::new(Rect::sized(3, 2));
        canvas.fill(Rect::new(-5, -5, 6, 6), Colour(1));
        canvas.clipped(Rect::new(2, 0, 9, 9), |canvas| canvas.fill(Rect::sized(9, 9), Colour(2)));
        canvas.fill(Rect::new(1, 1, -3, 1), Colour(3));
        assert_eq!(canvas.pixels(), [1, 0, 2, 0, 0, 2]);
    }

    #[test]
    fn a_sprite_leaves_its_holes_alone() {
        let mut canvas = Canvas::new(Rect::sized(4, 2));
        canvas.chequer(canvas.bounds(), 1, [Colour(1), Colour(2)]);
        canvas.blit(
            &Sprite::from_dots(2, 2, |x, _| (x == 1).then_some(Colour(7))),
            Point::new(-1, -3),
        );
        assert_eq!(canvas.pixels(), [1, 7, 7, 2, 2, 1, 2, 1]);
    }
}
