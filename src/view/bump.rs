//! A move that was refused: the snake jolts, and what is in its way is marked.

use super::BoardView;
use super::board::{shifted, side_strip};
use crate::game::{Heading, Tile};
use crate::gfx::{Canvas, Rect};

/// The jolt is over after this share of a bump.
const JOLT_SHARE: f32 = 0.16;
/// In tiles.
const JOLT_REACH: f32 = 0.2;
/// In 256ths.
const FLASH: f32 = 190.0;

#[derive(Clone, Copy)]
pub struct Bump {
    pub heading: Heading,
    /// What is in the way; `None` for a solid edge.
    pub tile: Option<Tile>,
    /// From 0 to 1.
    pub age: f32,
}

impl Bump {
    /// Where to paint the snake. It starts against the obstacle, so the key is answered at once.
    pub(super) fn jolted(&self, view: &BoardView) -> BoardView {
        let reach = view.dots_in(JOLT_REACH * self.force());
        BoardView { area: shifted(view.area, self.heading, reach), ..*view }
    }

    /// Whether the snake still has its eyes shut.
    pub(super) fn is_smarting(&self) -> bool {
        self.age < 2.0 * JOLT_SHARE
    }

    /// From 1 at the moment of the bump, to 0.
    fn force(&self) -> f32 {
        (1.0 - self.age / JOLT_SHARE).max(0.0)
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, view: &BoardView, head: Tile) {
        let dot = view.stroke();
        let Some(tile) = self.tile else {
            let edge = side_strip(view.rect(head), self.heading, 2 * dot);
            canvas.fill(edge.inset(-dot, -dot), view.theme.pupil);
            return canvas.fill(edge, view.theme.alert);
        };
        let square = view.rect(tile);
        canvas.tint(square, view.theme.alert, (FLASH * self.force()) as u32);
        for arm in corner_arms(square, dot) {
            canvas.fill(arm.inset(-dot, -dot), view.theme.pupil);
        }
        for arm in corner_arms(square, dot) {
            canvas.fill(arm, view.theme.alert);
        }
    }
}

/// The eight bars of the brackets in the corners of `square`.
fn corner_arms(square: Rect, dot: i32) -> Vec<Rect> {
    let mut arms = Vec::new();
    for side in Heading::ALL {
        let strip = side_strip(square, side, dot);
        for end in [side.clockwise(), side.clockwise().opposite()] {
            arms.push(side_strip(strip, end, square.width * 3 / 10));
        }
    }
    arms
}
