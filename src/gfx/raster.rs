//! A pixel buffer, and the draw calls that change it.

use super::font::Glyph;
use super::{Colour, Point, Rect, Sprite};

/// One draw call. What it does to a pixel does not depend on `area`, so any part can be redone.
#[derive(Clone, Debug, Hash)]
pub struct Call {
    pub area: Rect,
    pub paint: Paint,
}

#[derive(Clone, Debug, Hash)]
pub enum Paint {
    Fill(Colour),
    Tint {
        colour: Colour,
        share: u32,
    },
    Chequer {
        corner: Point,
        side: i32,
        colours: [Colour; 2],
    },
    Sprite {
        corner: Point,
        sprite: Sprite,
    },
    Glyph {
        corner: Point,
        glyph: Glyph,
        scale: i32,
        colour: Colour,
    },
    /// Keeps what is there until the matching `Blend`.
    Keep,
    /// Weakens all that was drawn since `Keep` to `share` 256ths.
    Blend {
        share: u32,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Raster {
    pub pixels: Vec<u32>,
    width: usize,
    kept: Vec<u32>,
}

impl Raster {
    pub fn new(size: Rect) -> Self {
        let width = size.width as usize;
        Self { pixels: vec![0; width * size.height as usize], width, kept: Vec::new() }
    }

    /// Does `paint` to `area`, which must lie inside the buffer.
    pub fn apply(&mut self, area: Rect, paint: &Paint) {
        if area.is_empty() {
            return;
        }
        match *paint {
            Paint::Fill(colour) => self.fill(area, colour),
            Paint::Tint { colour, share } => {
                for pixel in self.rows(area).flatten() {
                    *pixel = Colour(*pixel).towards(colour, share).0;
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
            Paint::Glyph { corner, glyph, scale, colour } => {
                for run in glyph.runs(corner, scale) {
                    self.fill(run.intersect(area), colour);
                }
            }
            Paint::Keep => {
                let mut kept = std::mem::take(&mut self.kept);
                self.rows(area).for_each(|row| kept.extend_from_slice(row));
                self.kept = kept;
            }
            Paint::Blend { share } => {
                let mut kept = std::mem::take(&mut self.kept);
                let first = kept.len() - (area.width * area.height) as usize;
                for (pixel, under) in self.rows(area).flatten().zip(kept.drain(first..)) {
                    *pixel = Colour(under).towards(Colour(*pixel), share).0;
                }
                self.kept = kept;
            }
        }
    }

    fn fill(&mut self, area: Rect, colour: Colour) {
        self.rows(area).for_each(|row| row.fill(colour.0));
    }

    fn chequer(&mut self, area: Rect, corner: Point, side: i32, colours: [Colour; 2]) {
        let skipped = (area.x - corner.x) % (2 * side);
        let mut pattern = vec![colours[0].0; (area.width + 3 * side) as usize];
        for run in pattern.chunks_mut(side as usize).skip(1).step_by(2) {
            run.fill(colours[1].0);
        }
        for (y, row) in (area.y - corner.y..).zip(self.rows(area)) {
            let shift = skipped + y / side % 2 * side;
            row.copy_from_slice(&pattern[shift as usize..][..row.len()]);
        }
    }

    fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [u32]> {
        let area = if area.is_empty() { Rect::default() } else { area };
        let rows = &mut self.pixels[area.y as usize * self.width..];
        rows.chunks_mut(self.width)
            .take(area.height as usize)
            .map(move |row| &mut row[area.x as usize..area.right() as usize])
    }
}
