//! The board's edge, which shows whether it kills or wraps.

use super::board::{shifted, side_strip};
use super::{BoardView, Ramp};
use crate::game::{Edges, Grid, Heading, Size, Tile, TileKind};
use crate::gfx::{Canvas, Rect};

/// In dots.
const KERB: i32 = 5;

impl BoardView {
    /// A line round the board: unbroken where the edges kill, dashed where they wrap. Where there
    /// is room the unbroken one is a kerb, and the floor's light spills out between the dashes.
    pub fn paint_edges(
        &self,
        canvas: &mut Canvas,
        room: Rect,
        kinds: &Grid<TileKind>,
        edges: Edges,
    ) {
        if self.has_sky() && edges == Edges::Solid {
            return self.paint_bounds_of_air(canvas, kinds);
        }
        let Size { width, height } = self.size;
        let across = (0..width).flat_map(|x| {
            [(Tile::new(x, 0), Heading::Up), (Tile::new(x, height - 1), Heading::Down)]
        });
        let down = (0..height).flat_map(|y| {
            [(Tile::new(0, y), Heading::Left), (Tile::new(width - 1, y), Heading::Right)]
        });
        let colours = self.colours();
        let line = self.stroke().max(2);
        let colour = if self.theme.flat { self.theme.dim } else { self.theme.ink(colours.wall) };
        let has_kerb = edges == Edges::Solid && !self.is_plain();
        let open = across.chain(down).filter(|&(tile, _)| kinds[tile] != TileKind::Wall);
        if has_kerb && open.clone().next().is_some() {
            self.paint_kerb(canvas, colours.wall);
        }
        for (tile, side) in open {
            let is_level = side.dx() == 0;
            let spare = if is_level {
                room.height - self.area.height
            } else {
                room.width - self.area.width
            };
            let is_outside = spare >= 2 * line || self.is_plain();
            if has_kerb && spare >= 2 * KERB * self.stroke() {
                continue;
            }
            let inner = side_strip(self.rect(tile), side, line);
            let strip = if is_outside { shifted(inner, side, line) } else { inner };
            if edges == Edges::Solid {
                canvas.fill(strip, colour);
                continue;
            }
            let is_roomy = is_outside && !self.is_plain();
            if is_roomy {
                let floor = colours.floor[usize::from((tile.x + tile.y) % 2 == 0)];
                canvas.fill(
                    strip.union(shifted(strip, side, line)),
                    floor.towards(self.ground(), 110),
                );
            }
            let gap = self.tile_side() * if is_roomy { 3 } else { 4 } / 10;
            let dash = if is_level { strip.inset(gap, 0) } else { strip.inset(0, gap) };
            canvas.tint(dash, colour, if is_roomy { 200 } else { 110 });
        }
    }

    /// A dotted line up the sides and along the top, where the sky goes on but a snake cannot.
    fn paint_bounds_of_air(&self, canvas: &mut Canvas, kinds: &Grid<TileKind>) {
        let dot = self.stroke();
        let gap = self.dots_in(0.35);
        for tile in self.tiles_in(canvas.clip()).filter(|&tile| !kinds[tile].is_solid()) {
            for side in [Heading::Left, Heading::Up, Heading::Right] {
                if self.size.beside(tile, side).is_none() {
                    let strip = shifted(side_strip(self.rect(tile), side, dot), side, dot);
                    let dash =
                        if side.dx() == 0 { strip.inset(gap, 0) } else { strip.inset(0, gap) };
                    canvas.tint(dash, self.theme.cue, 64);
                }
            }
        }
    }

    fn paint_kerb(&self, canvas: &mut Canvas, wall: Ramp) {
        let dot = self.stroke();
        let shades: [_; KERB as usize] =
            [wall.outline, wall.light, wall.base, wall.dark, wall.outline];
        for (out, shade) in (1..=KERB).zip(shades) {
            canvas.outline(self.area.inset(-out * dot, -out * dot), dot, shade);
        }
    }
}
