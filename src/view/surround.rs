//! The scenery beyond the board.
//!
//! It all follows from where the board is, so it is the same in every frame and is never repainted.

use super::art::{DotScale, Drawing, scatter};
use super::scenery::SceneryColours;
use super::{BoardView, Theme};
use crate::gfx::{Canvas, Colour, Rect, Sprite};

/// In dots: the side of a plot, on which at most one thing stands, and of a prop's sprite.
const PLOT: i32 = 27;
const PROP: i32 = 23;
/// The room's shorter side has no more dots than about this, which bounds the number of plots.
const MOST_DOTS: i32 = 250;
/// In dots. Nothing stands this near the board.
const VERGE: i32 = 6;
/// How much of its own colour a prop keeps, in 256ths.
const PROP_STRENGTH: u32 = 116;
/// In dots, and in 256ths for each step.
const SHADOW_STEPS: [i32; 3] = [2, 4, 7];
const SHADOW_STRENGTH: u32 = 34;

impl BoardView {
    /// Fills what the board leaves of `room`.
    pub(super) fn paint_surround(&self, canvas: &mut Canvas, room: Rect) {
        let ground = self.ground();
        canvas.fill_around(room, self.area, ground);
        if self.theme.flat || room.intersect(self.area) == room {
            return;
        }
        let dot = self.stroke().max(room.width.min(room.height) / MOST_DOTS);
        let style = PropStyle { theme: self.theme, colours: self.colours(), ground, dot };
        let world = self.scenery.design().name;
        let sprites = |kind: &str| -> Vec<_> {
            let drawings = Drawing::all_named(&format!("{kind}.{world}"));
            drawings.iter().map(|drawing| style.prop(drawing)).collect()
        };
        let props = sprites("prop");
        let litter = sprites("litter");
        let patches = [0, 1].map(|shape| style.patch(shape));
        let clearing = self.area.inset(-VERGE * dot, -VERGE * dot);
        let side = PLOT * dot;
        let first = |from: i32, to: i32| (to - from).div_euclid(side);
        let middle = self.area.centre();
        for row in first(middle.y, room.y) - 1..=first(middle.y, room.bottom()) {
            for column in first(middle.x, room.x) - 1..=first(middle.x, room.right()) {
                // Every other row is half a plot along, so that nothing lines up.
                let x = middle.x + column * side + (row & 1) * side / 2;
                let plot = Rect::new(x, middle.y + row * side, side, side);
                if plot.intersect(self.area) == plot {
                    continue;
                }
                let chance = scatter(column, row);
                let nudge = |shift: u32, most: u32| ((chance >> shift) % most) as i32 * dot;
                // Whole columns are raised or lowered as well, which breaks up the rows.
                let sag = (scatter(x - middle.x, 1) % 9) as i32 * dot;
                let place = plot.moved(nudge(8, 5), nudge(12, 7) + sag - 5 * dot);
                if chance.is_multiple_of(3) {
                    canvas.blit(&patches[(chance >> 4) as usize % 2], plot.corner());
                }
                let stand = Rect { width: PROP * dot, height: PROP * dot, ..place };
                // Things grow in thickets, with open ground between.
                let thickness = [2, 5, 8][scatter(column >> 1, row >> 1) as usize % 3];
                let is_mostly_seen = room.inset(4 * dot, 4 * dot).contains(stand.centre());
                let has_prop =
                    (chance >> 24) % 9 < thickness && is_mostly_seen && !stand.overlaps(clearing);
                let choice = if has_prop { &props } else { &litter };
                if let Some(sprite) = choice.get((chance >> 16) as usize % choice.len().max(1)) {
                    canvas.blit(sprite, place.corner());
                }
            }
        }
        self.paint_shadow(canvas, dot);
    }

    /// It falls down and to the right, as the walls' own does, and sets the board on the ground.
    fn paint_shadow(&self, canvas: &mut Canvas, dot: i32) {
        if self.theme.shadow.is_none() {
            return;
        }
        for step in SHADOW_STEPS.map(|dots| dots * dot) {
            for strip in self.area.inset(-step, -step).moved(step / 3, step / 2).around(self.area) {
                canvas.tint(strip, self.theme.night, SHADOW_STRENGTH);
            }
        }
    }

    /// The colour of the ground beyond the board.
    pub(super) fn ground(&self) -> Colour {
        match self.theme.surround_shade {
            Some(share) => self.colours().floor[0].towards(self.theme.night, share),
            None => self.theme.backdrop,
        }
    }
}

/// All that the surround's sprites depend on.
struct PropStyle {
    theme: &'static Theme,
    colours: SceneryColours,
    ground: Colour,
    /// In pixels.
    dot: i32,
}

impl PropStyle {
    fn key(&self) -> impl std::hash::Hash {
        (self.theme.name, self.colours, self.dot)
    }

    /// `drawing` faded into the ground.
    fn prop(&self, drawing: &Drawing) -> Sprite {
        Sprite::cached((self.key(), std::ptr::from_ref(drawing)), || {
            let Self { theme, colours, ground, .. } = *self;
            let left = (PROP - drawing.width()) / 2;
            let top = (PROP - drawing.height()) / 2;
            let is_litter = drawing.height() < 6 && drawing.width() < 8;
            let strength = if is_litter { PROP_STRENGTH / 2 } else { PROP_STRENGTH };
            // A theme whose walls are brighter than its snakes needs them fainter still.
            let strength = if theme.shadow.is_some() { strength } else { strength / 2 };
            let leaf = theme.leaf.towards(colours.wall.dark, 90);
            DotScale { dots: PROP, scale: self.dot }.sprite(|x, y| {
                let colour = match drawing.dot(x - left, y - top)? {
                    b'o' => return Some(ground.towards(colours.wall.outline, strength * 3 / 2)),
                    b'd' => colours.wall.dark,
                    b'b' => colours.wall.base,
                    b'l' => colours.wall.light,
                    b't' => colours.trim,
                    b'G' => leaf,
                    b'g' => leaf.towards(colours.wall.outline, 100),
                    b'w' => theme.wood.dark,
                    _ => return None,
                };
                Some(ground.towards(colour, strength))
            })
        })
    }

    /// A ragged patch of lighter ground.
    fn patch(&self, shape: i32) -> Sprite {
        Sprite::cached((self.key(), shape), || {
            let colour = self.ground.towards(self.colours.floor[1], 70);
            DotScale { dots: PLOT, scale: self.dot }.sprite(|x, y| {
                let ragged = (scatter(y / 2, shape) % 7) as i32 - 3;
                let dx = x - PLOT / 2 + ragged;
                let dy = (y - PLOT / 2 - 4) * (2 + shape);
                let reach = dx * dx + dy * dy;
                (reach < 70 || reach < 130 && (x + y) % 2 == 0).then_some(colour)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::{Edges, Game, Map, Mode, Rules, Size};
    use crate::gfx::Point;
    use crate::view::{Scene, Scenery};

    const ROOM: Rect = Rect::sized(330, 150);

    fn picture(theme: &'static Theme, scenery: Scenery, edges: Edges) -> (Vec<u32>, Rect) {
        let size = Size::new(6, 6);
        let game = Game::new(Map::open(size), Rules { edges, ..Mode::Classic.rules() }, 1).unwrap();
        let view = BoardView::exact(theme, Point::new(120, 30), size, 15).in_scenery(scenery);
        let mut canvas = Canvas::new(ROOM);
        Scene::still(&game).paint(&mut canvas, ROOM, &view);
        (canvas.pixels().to_vec(), view.area)
    }

    #[test]
    fn every_world_goes_on_beyond_the_board_except_in_the_classic_theme() {
        let left_of_board = |theme, scenery| -> HashSet<u32> {
            let (pixels, _) = picture(theme, scenery, Edges::Wrap);
            pixels.chunks(ROOM.width as usize).flat_map(|row| row[..100].to_vec()).collect()
        };
        for scenery in Scenery::ALL {
            assert!(left_of_board(Theme::DEFAULT, scenery).len() > 3, "{}", scenery.name());
        }
        let classic = Theme::ALL[3];
        assert_eq!(left_of_board(classic, Scenery::ALL[1]), HashSet::from([classic.backdrop.0]));
    }

    #[test]
    fn a_solid_edge_is_unbroken_and_one_that_wraps_is_dashed() {
        for theme in Theme::ALL {
            let changes = |edges| {
                let (pixels, board) = picture(theme, Scenery::default(), edges);
                let above = &pixels[((board.y - 2) * ROOM.width + board.x) as usize..][..90];
                above.windows(2).filter(|pair| pair[0] != pair[1]).count()
            };
            assert_eq!(changes(Edges::Solid), 0, "{}", theme.name);
            assert!(changes(Edges::Wrap) >= 12, "{}", theme.name);
        }
    }
}
