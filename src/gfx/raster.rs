//! A pixel buffer, and the draw calls that change it.

use super::font::Glyph;
use super::{Colour, Picture, Point, Rect, Sprite};

/// One draw call. What it does to a pixel does not depend on `area`, so any part can be redone.
#[derive(Clone, Debug, Hash)]
pub struct Call {
    pub area: Rect,
    pub paint: Paint,
}

impl Call {
    /// Whether one wider fill would do for both, as it does for a row of small tiles.
    pub fn is_continued_by(&self, area: Rect, paint: &Paint) -> bool {
        let next = Rect { x: self.area.right(), width: area.width, ..self.area };
        matches!((&self.paint, paint), (Paint::Fill(own), Paint::Fill(other)) if own == other)
            && area == next
    }
}

#[derive(Clone, Debug, Hash)]
pub enum Paint {
    /// One colour all over.
    Fill(Colour),
    /// Moves what is there `share` 256ths of the way to `colour`.
    Tint { colour: Colour, share: u32 },
    /// Squares that start at `corner`.
    Chequer { corner: Point, side: i32, colours: [Colour; 2] },
    /// Leaves what is under its holes.
    Sprite { corner: Point, sprite: Sprite },
    /// The shape of a sprite's part that lies `within`, grown by `reach` pixels all round.
    Rim { corner: Point, sprite: Sprite, within: Rect, reach: i32, colour: Colour },
    /// Enlarged so that `from` of its pixels span `to`.
    Picture { corner: Point, picture: Picture, from: i32, to: i32 },
    /// `corner` is where a capital's top left would be.
    Glyph { corner: Point, glyph: Glyph, scale: i32, colour: Colour },
    /// Keeps what is there until the matching `Blend`.
    Keep,
    /// Weakens all that was drawn since `Keep` to `share` 256ths.
    Blend { share: u32 },
}

#[derive(Clone, Debug, Default)]
pub struct Raster {
    pub pixels: Vec<u32>,
    /// The part of the picture that `pixels` hold.
    bounds: Rect,
    kept: Vec<Vec<u32>>,
}

impl Raster {
    pub fn new(bounds: Rect) -> Self {
        let mut raster = Self::default();
        raster.move_to(bounds);
        raster
    }

    /// Starts again, black, on another part of the picture.
    pub fn move_to(&mut self, bounds: Rect) {
        self.bounds = bounds;
        self.pixels.clear();
        self.pixels.resize(bounds.width as usize * bounds.height as usize, 0);
    }

    /// Does `paint` to `area`, which must lie inside the buffer.
    pub fn apply(&mut self, area: Rect, paint: &Paint) {
        if area.is_empty() {
            return;
        }
        match *paint {
            Paint::Fill(colour) => self.fill(area, colour),
            Paint::Tint { colour, share } => {
                for row in self.rows(area) {
                    for pixel in row {
                        *pixel = Colour(*pixel).towards(colour, share).0;
                    }
                }
            }
            Paint::Chequer { corner, side, colours } => self.chequer(area, corner, side, colours),
            Paint::Sprite { corner, ref sprite } => {
                for (run, pixels) in sprite.runs() {
                    let run = run.moved(corner.x, corner.y);
                    let visible = run.intersect(area);
                    for row in self.rows(visible) {
                        row.copy_from_slice(&pixels[(visible.x - run.x) as usize..][..row.len()]);
                    }
                }
            }
            Paint::Rim { corner, ref sprite, within, reach, colour } => {
                for (run, _) in sprite.runs() {
                    let run = run.moved(corner.x, corner.y).intersect(within);
                    if !run.is_empty() {
                        self.fill(run.inset(-reach, -reach).intersect(area), colour);
                    }
                }
            }
            Paint::Picture { corner, ref picture, from, to } => {
                self.picture(area, corner, picture, from, to);
            }
            Paint::Glyph { corner, glyph, scale, colour } => {
                for run in glyph.runs(corner, scale) {
                    self.fill(run.intersect(area), colour);
                }
            }
            Paint::Keep => {
                let mut kept = Vec::with_capacity((area.width * area.height) as usize);
                for row in self.rows(area) {
                    kept.extend_from_slice(row);
                }
                self.kept.push(kept);
            }
            Paint::Blend { share } => {
                let kept = self.kept.pop().unwrap_or_default();
                for (row, kept) in self.rows(area).zip(kept.chunks(area.width as usize)) {
                    for (pixel, &under) in row.iter_mut().zip(kept) {
                        *pixel = Colour(under).towards(Colour(*pixel), share).0;
                    }
                }
            }
        }
    }

    fn fill(&mut self, area: Rect, colour: Colour) {
        for row in self.rows(area) {
            row.fill(colour.0);
        }
    }

    fn chequer(&mut self, area: Rect, corner: Point, side: i32, colours: [Colour; 2]) {
        // One row of the pattern is made, and each row of pixels is a copy of part of it.
        let top = area.y - corner.y;
        let skipped = (area.x - corner.x) % (2 * side);
        let mut pattern = vec![colours[0].0; (area.width + 3 * side) as usize];
        for run in pattern.chunks_mut(side as usize).skip(1).step_by(2) {
            run.fill(colours[1].0);
        }
        for (y, row) in (top..top + area.height).zip(self.rows(area)) {
            let shift = skipped + y / side % 2 * side;
            row.copy_from_slice(&pattern[shift as usize..][..row.len()]);
        }
    }

    fn picture(&mut self, area: Rect, corner: Point, picture: &Picture, from: i32, to: i32) {
        let source = |offset: i32| (offset * from / to) as usize;
        let left = area.x - corner.x;
        let top = area.y - corner.y;
        let rows = (top..top + area.height).map(source).zip(self.rows(area));
        if from == to {
            for (y, row) in rows {
                row.copy_from_slice(&picture.row(y)[left as usize..][..row.len()]);
            }
            return;
        }
        let columns: Vec<_> = (left..left + area.width).map(source).collect();
        let mut above: Option<(usize, &[u32])> = None;
        for (y, row) in rows {
            match above {
                Some((same, pixels)) if same == y => row.copy_from_slice(pixels),
                _ => {
                    let pixels = picture.row(y);
                    for (pixel, &x) in row.iter_mut().zip(&columns) {
                        *pixel = pixels[x];
                    }
                }
            }
            above = Some((y, row));
        }
    }

    fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [u32]> {
        let Rect { x, y, width, .. } = self.bounds;
        let area = if area.is_empty() { Rect::default() } else { area.moved(-x, -y) };
        let rows = &mut self.pixels[area.y as usize * width as usize..];
        rows.chunks_mut(width as usize)
            .take(area.height as usize)
            .map(move |row| &mut row[area.x as usize..area.right() as usize])
    }
}
