//! Snakes that march round a panel, for a pack's ending.

use std::collections::VecDeque;
use std::time::Duration;

use super::art::DotScale;
use super::livery::Livery;
use super::snake::{self, Pose};
use super::{BoardView, Ui};
use crate::game::{Grid, Heading, Segment, Size, Tile, TileKind};
use crate::gfx::{Canvas, Rect};

const SIZE: Size = Size::new(19, 18);
const UPRIGHT: Size = Size::new(19, 26);
const SIDEWAYS: Size = Size::new(33, 19);
const MARCHERS: usize = 5;
const LENGTH: usize = 8;
const STRIDE: Duration = Duration::from_millis(140);

/// Fills the window, and returns the room in the middle.
pub fn paint(canvas: &mut Canvas, ui: &Ui, age: Duration) -> Rect {
    let view = if ui.is_touch() {
        BoardView::fit(ui, ui.window, if ui.is_upright() { UPRIGHT } else { SIDEWAYS })
    } else {
        BoardView::centred(ui, ui.window, SIZE, DotScale::within(15 * ui.unit))
    };
    let size = view.size;
    canvas.fill(ui.window, ui.theme.backdrop);
    let kind = |tile| if size.is_on_rim(tile) { TileKind::Wall } else { TileKind::Floor };
    view.paint_level(canvas, &Grid::from_fn(size, kind), 0);
    let track = track(size);
    let strides = age.div_duration_f32(STRIDE);
    for marcher in 0..MARCHERS {
        let head = strides as usize + track.len() + marcher * track.len() / MARCHERS;
        let at = |behind: usize| track[(head - behind) % track.len()];
        let body: VecDeque<_> = (0..LENGTH).map(at).collect();
        let phase = if age.is_zero() { 1.0 } else { strides.fract() };
        let behind = [Some(at(LENGTH)), Some(at(LENGTH + 1))];
        let pose = Pose {
            behind,
            is_growing: false,
            phase,
            ..Pose::at_rest(&body, Livery::of(ui.theme, marcher))
        };
        snake::paint(canvas, &view, &pose);
    }
    let margin = view.tile_side() * 37 / 15;
    let middle = view.area.inset(margin, margin);
    ui.panel(canvas, middle, ui.theme.accent);
    middle
}

/// Once round, just inside the wall.
fn track(size: Size) -> Vec<Segment> {
    let mut tile = Tile::new(1, 1);
    let mut track = Vec::new();
    for heading in Heading::ALL {
        while let Some(next) = size.beside(tile, heading).filter(|&next| !size.is_on_rim(next)) {
            tile = next;
            track.push(Segment { tile, heading });
        }
    }
    track
}
