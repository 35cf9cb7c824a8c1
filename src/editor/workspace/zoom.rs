//! The part of the level that the editor shows: all of it, or a close look at a large one.

use crate::game::{Size, Tile};
use crate::gfx::{Canvas, Point, Rect};
use crate::view::{BoardView, Ui};

/// In layout units: a zoomed tile's side, and the width of a scroll bar.
const CLOSE_UP: i32 = 8;
const BAR: i32 = 6;

#[derive(Clone, Copy)]
pub enum Zoom {
    Whole,
    Around(Tile),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScrollBar {
    Across,
    Down,
}

/// A zoom, laid out in a window.
pub struct Viewport {
    pub view: BoardView,
    /// What the board may be painted in.
    pub room: Rect,
    bars: Vec<(ScrollBar, Rect)>,
}

impl Zoom {
    pub fn viewport(self, ui: &Ui, mut room: Rect, size: Size) -> Viewport {
        let whole = BoardView::fit(ui, room, size);
        let side = (CLOSE_UP * ui.unit).max(ui.finger * 3 / 4);
        let centre = match self {
            Self::Around(centre) if whole.tile_side() < side => centre,
            _ => return Viewport { view: whole, room, bars: Vec::new() },
        };
        let down = room.cut_right(ui.target(BAR));
        let across = room.cut_bottom(ui.target(BAR));
        let view = BoardView::exact(ui.theme, Point::default(), size, side).in_scenery(ui.scenery);
        let bars = vec![
            (ScrollBar::Across, across),
            (ScrollBar::Down, Rect { height: room.height, ..down }),
        ];
        Viewport { view: view.centred_on(view.rect(centre).centre(), room), room, bars }
    }
}

impl Viewport {
    /// The part of the window where the level can be drawn on.
    pub fn visible(&self) -> Rect {
        self.view.area.intersect(self.room)
    }

    pub fn shows(&self, tile: Tile) -> bool {
        let is_whole = self.bars.is_empty();
        is_whole || self.room.contains(self.view.rect(tile).centre())
    }

    pub fn bar_at(&self, point: Point) -> Option<ScrollBar> {
        self.bars.iter().find(|(_, area)| area.contains(point)).map(|&(bar, _)| bar)
    }

    /// With the middle of `bar`'s thumb at `point`.
    pub fn scrolled(&self, bar: ScrollBar, point: Point) -> Zoom {
        let room = self.room;
        let area = self.view.area;
        let mut middle = room.centre();
        match bar {
            ScrollBar::Across => {
                middle.x = area.x + (point.x - room.x) * area.width / room.width.max(1)
            }
            ScrollBar::Down => {
                middle.y = area.y + (point.y - room.y) * area.height / room.height.max(1)
            }
        }
        Zoom::Around(self.view.nearest_tile(middle))
    }

    pub fn paint_bars(&self, canvas: &mut Canvas, ui: &Ui) {
        let area = self.view.area;
        let seen = self.visible();
        for &(bar, track) in &self.bars {
            canvas.note_target("scroll", track);
            let margin = (ui.finger / 3).max(ui.unit);
            let track = track.inset(margin, margin);
            let across = |pixels: i32| pixels * track.width / area.width;
            let down = |pixels: i32| pixels * track.height / area.height;
            let thumb = match bar {
                ScrollBar::Across => Rect {
                    x: track.x + across(seen.x - area.x),
                    width: across(seen.width),
                    ..track
                },
                ScrollBar::Down => {
                    Rect { y: track.y + down(seen.y - area.y), height: down(seen.height), ..track }
                }
            };
            canvas.fill(track, ui.theme.panel);
            canvas.fill(thumb, ui.theme.dim);
        }
    }
}
