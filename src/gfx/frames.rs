//! Paints only what changed since the last frame.
//!
//! A frame's draw calls are recorded, and each is hashed into the cells of a grid that it touches.
//! Only cells whose hash differs from the last frame's are painted. Whoever draws can therefore
//! draw everything every time, and never has to say what moved.

use std::cell::RefCell;

use super::raster::{Call, Raster};
use super::{Canvas, Rect, hash};

/// About how many cells span the window's shorter side, so that a large window costs no more.
const CELLS_ACROSS: i32 = 48;
const SMALLEST_CELL: i32 = 8;
/// Painting this many cells needlessly is cheaper than one more rectangle.
const SPARE_CELLS: i32 = 6;
/// Every rectangle goes through all the calls, so beyond this many one large one is quicker.
const MOST_RECTANGLES: usize = 96;
/// A whole frame is painted in this many strips, so that it never has to be in memory at once.
const STRIPS: i32 = 16;

#[derive(Debug, Default)]
pub struct Frames {
    bounds: Rect,
    strip: RefCell<Raster>,
    calls: Vec<Call>,
    /// A hash for each cell of the latest frame.
    shown: Vec<u64>,
    wanted: Vec<u64>,
    damage: Vec<Rect>,
    caret: Option<Rect>,
}

impl Frames {
    /// Takes what `paint` would draw on a new canvas of `size` as the latest frame, and returns
    /// the rectangles that changed. After a change of size that is everything.
    pub fn redraw(&mut self, size: Rect, paint: impl FnOnce(&mut Canvas)) -> &[Rect] {
        let bounds = Rect::sized(size.width.max(1), size.height.max(1));
        if bounds != self.bounds {
            *self = Self { bounds, ..Self::default() };
        }
        self.calls.clear();
        self.caret = Canvas::record(bounds, &mut self.calls, paint);
        self.hash_calls();
        self.find_damage();
        std::mem::swap(&mut self.shown, &mut self.wanted);
        &self.damage
    }

    /// Paints these areas of the latest frame, and hands `show` each strip's place and pixels.
    pub fn paint(&self, areas: &[Rect], mut show: impl FnMut(Rect, &[u32])) {
        let mut raster = self.strip.borrow_mut();
        let most_pixels = self.bounds.width * (self.bounds.height / STRIPS + 1);
        for area in areas {
            let mut rest = area.intersect(self.bounds);
            while !rest.is_empty() {
                let strip = rest.cut_top(rest.height.min(most_pixels / rest.width));
                raster.move_to(strip);
                for call in self.calls.iter().filter(|call| call.area.overlaps(strip)) {
                    raster.apply(call.area.intersect(strip), &call.paint);
                }
                show(strip, &raster.pixels);
            }
        }
    }

    /// Brings a whole frame's `pixels` up to date. They must have had every frame before it.
    #[cfg(any(test, feature = "wayland", not(target_os = "linux")))]
    pub fn update(&self, pixels: &mut Vec<u32>) {
        let width = self.bounds.width as usize;
        pixels.resize(width * self.bounds.height as usize, 0);
        self.paint(&self.damage, |strip, painted| {
            for (down, row) in painted.chunks(strip.width as usize).enumerate() {
                let y = strip.y as usize + down;
                pixels[y * width + strip.x as usize..][..row.len()].copy_from_slice(row);
            }
        });
    }

    #[cfg(any(test, feature = "wayland", not(target_os = "linux")))]
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// What the last [`Self::redraw`] returned.
    pub fn damage(&self) -> &[Rect] {
        &self.damage
    }

    /// Where text is being typed in the latest frame.
    pub fn caret(&self) -> Option<Rect> {
        self.caret
    }

    fn cell_side(&self) -> i32 {
        (self.bounds.width.min(self.bounds.height) / CELLS_ACROSS).max(SMALLEST_CELL)
    }

    /// The cells that `area` touches.
    fn cells(area: Rect, side: i32) -> Rect {
        let x = area.x / side;
        let y = area.y / side;
        Rect::new(x, y, (area.right() - 1) / side + 1 - x, (area.bottom() - 1) / side + 1 - y)
    }

    fn hash_calls(&mut self) {
        let side = self.cell_side();
        let grid = Self::cells(self.bounds, side);
        self.wanted.clear();
        self.wanted.resize((grid.width * grid.height) as usize, 0);
        for call in &self.calls {
            let cells = Self::cells(call.area, side);
            let digest = hash::of(call);
            for y in cells.y..cells.bottom() {
                let row = &mut self.wanted[(y * grid.width + cells.x) as usize..];
                for cell in &mut row[..cells.width as usize] {
                    *cell = hash::mix(*cell, digest);
                }
            }
        }
    }

    fn find_damage(&mut self) {
        let side = self.cell_side();
        let grid = Self::cells(self.bounds, side);
        let changed = |x: i32, y: i32| {
            let cell = (y * grid.width + x) as usize;
            self.shown.get(cell) != Some(&self.wanted[cell])
        };
        self.damage.clear();
        for y in 0..grid.height {
            let mut x = 0;
            while x < grid.width {
                let width = (x..grid.width).take_while(|&x| changed(x, y)).count() as i32;
                if width > 0 {
                    gather(&mut self.damage, Rect::new(x, y, width, 1));
                }
                x += width + 1;
            }
        }
        if self.damage.len() > MOST_RECTANGLES {
            self.damage = vec![self.damage.iter().copied().fold(self.damage[0], Rect::union)];
        }
        for area in &mut self.damage {
            *area = Rect::new(area.x * side, area.y * side, area.width * side, area.height * side)
                .intersect(self.bounds);
        }
    }
}

/// Adds `run` to a rectangle that it nearly completes, or else as one of its own.
fn gather(damage: &mut Vec<Rect>, run: Rect) {
    let cells = |area: Rect| area.width * area.height;
    let suits =
        |area: &&mut Rect| cells(area.union(run)) <= cells(**area) + run.width + SPARE_CELLS;
    match damage.iter_mut().rev().take(MOST_RECTANGLES).find(suits) {
        Some(area) => *area = area.union(run),
        None => damage.push(run),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::gfx::{Colour, Picture, Sprite, font};

    type Shape = (u8, i32, i32, i32, i32, u32);

    fn paint(canvas: &mut Canvas, shapes: &[Shape]) {
        let Some((&(kind, x, y, width, height, colour), rest)) = shapes.split_first() else {
            return;
        };
        let area = Rect::new(x, y, width, height);
        let colour = Colour(colour);
        let scale = 1 + x % 3;
        let (inner, later) =
            rest.split_at(if matches!(kind, 0 | 1 | 6) { rest.len().min(3) } else { 0 });
        match kind {
            0 => canvas.clipped(area, |canvas| paint(canvas, inner)),
            1 => canvas.faintly(area, 90, |canvas| paint(canvas, inner)),
            2 => canvas.fill(area, colour),
            3 => canvas.tint(area, colour, 100),
            4 => canvas.chequer(area, 1 + width % 7, [colour, Colour(7)]),
            5 => font::draw(canvas, "Ag 蛇", area.corner(), scale.max(1), colour),
            6 => canvas.rimmed(colour, 2, |canvas| paint(canvas, inner)),
            7 => {
                let picture = Picture::new(70, (colour.0 / 2..).take(70 * 70).collect());
                canvas.picture(area, picture, 2, 2 + width % 4);
            }
            _ => {
                let dot = |x, y| ((x * y + width) % 3 > 0).then_some(colour);
                canvas.blit(&Sprite::from_dots(9, scale.max(1), dot), area.corner());
            }
        }
        paint(canvas, later);
    }

    fn shape() -> impl Strategy<Value = Shape> {
        (0..9u8, -20..100, -20..80, 0..70, 0..70, 0..0x100_0000u32)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::with_cases(100)
        })]

        #[test]
        fn presenting_only_the_damage_gives_a_full_repaint(
            mut shapes in prop::collection::vec(shape(), 12),
            edits in prop::collection::vec((0..12usize, 0..12usize, shape(), 0..8), 12),
        ) {
            let (mut frames, mut size) = (Frames::default(), Rect::sized(101, 77));
            let mut screen = vec![u32::MAX; 101 * 77];
            for (first, second, shape, edit) in edits {
                match edit {
                    0 => size = Rect::sized(size.height, size.width),
                    1 | 2 => shapes.swap(first, second),
                    3 | 4 => shapes[first].1 += 1,
                    _ => shapes[first] = shape,
                }
                frames.redraw(size, |canvas| paint(canvas, &shapes));
                frames.update(&mut screen);
                let mut full = Canvas::new(size);
                paint(&mut full, &shapes);
                prop_assert!(screen == full.pixels());
            }
        }
    }

    #[test]
    fn damage_stays_close_to_what_moved() {
        let (mut frames, size) = (Frames::default(), Rect::sized(96, 96));
        let mut show = |x| {
            let shapes = [(4, 0, 0, 96, 96, 1), (2, x, 17, 10, 10, 2), (2, 70, 70, 9, 9, 3)];
            frames.redraw(size, |canvas| paint(canvas, &shapes)).to_vec()
        };
        assert_eq!(show(9), [size]);
        assert_eq!(show(9), []);
        assert_eq!(show(11), [Rect::new(8, 16, 16, 16)]);
    }
}
